// Once the wall is known, gives every other symbol of a table its role: options first, then what
// the file states, then convention. A symbol that none of them explains stays undecided.
import { cellAt } from '@mazeworks/core/internal';
import type { ParseError } from '../parse-error.js';
import type { Source } from '../source.js';
import { ARROWS } from './arrows.js';
import type { Occurrence } from './census.js';
import {
  COSTS,
  type Style,
  SURE_FLOORS,
  SURE_WALLS,
  TRAILS,
  USUAL_FLOORS,
  USUAL_WALLS,
} from './conventions.js';
import {
  assignLoneMarks,
  assignUsualMarks,
  isMarkSymbol,
  mayBeMark,
  unexplained,
} from './marks.js';
import { quoted, Role, Roles } from './roles.js';
import { isNumber, type SymbolTable } from './table.js';
import { assignTrails } from './trails.js';

export interface Symbols {
  readonly table: SymbolTable;
  readonly census: readonly Occurrence[];
  /** Zeros and ones are the wall and the floor. */
  readonly isBinary: boolean;
  /** The digits 1 to 9 may be entry costs. In a tile set they are names like any others. */
  readonly hasCosts: boolean;
}

export interface Legend {
  readonly roles: Roles;
  readonly style: Style;
  /** The digits that are entry costs. */
  readonly costs: readonly string[];
  /** A symbol that occurs twice: first as the start, then as the goal. */
  readonly bothEnds: string | undefined;
  readonly isFloorGuessed: boolean;
  /** As in a matrix, two open corners are the ends unless others are known. */
  readonly hasCornerEnds: boolean;
  readonly mayHideEnds: boolean;
}

export function legendWith(source: Source, symbols: Symbols, given: readonly string[]): Legend {
  const { wall, open, format } = source.options;
  const roles = new Roles(symbols.census, source);
  roles.assign(given, Role.Wall);
  const walls = roles.with(Role.Wall);
  const hasFood = assignPacMan(roles);
  // With `open` alone, whatever it does not list is wall, even a dot or a digit.
  const isFloorListed = open !== undefined && wall === undefined;
  const floor = isFloorListed ? undefined : assignFloors(source, symbols, roles);
  // No convention tells two such symbols apart, and so none tells 0 from 1.
  const isPair =
    given.length === 1 &&
    floor !== undefined &&
    [USUAL_WALLS, USUAL_FLOORS].every((it) => it.includes(given[0]) === it.includes(floor));
  const isMatrix =
    symbols.isBinary || (isPair && (isNumber(floor) || /^(true|false)$/.test(floor)));
  const isStars = walls.includes('*') && !walls.some((it) => SURE_WALLS.includes(it));
  const style = isMatrix
    ? 'matrix'
    : format === 'stars' || (isStars && format !== 'tiles')
      ? 'stars'
      : 'tiles';

  assignUsualMarks(source, roles);
  const costs = isMatrix || !symbols.hasCosts ? [] : assignCosts(roles, isFloorListed);
  const trails = isFloorListed ? [] : TRAILS[style];
  const left = (): Occurrence[] => roles.undecided.filter(({ symbol }) => !trails.includes(symbol));
  // Whatever cannot be a mark is settled first, so that it hides no mark from the next step.
  const common = left().filter((it) => !mayBeMark(it) || SURE_WALLS.includes(it.symbol));
  assignStrays(source, roles, common);
  const areEndsGiven = !!source.givenCells('start') && !!source.givenCells('goal');
  const mayBeWalls = isFloorListed && (areEndsGiven || roles.with(Role.Wall).length === 0);
  const bothEnds =
    mayBeWalls || hasRareDots(roles)
      ? undefined
      : assignLoneMarks(source, roles, trails, (it) => isAtEdge(symbols.table, it));
  const strays = left();
  const drawn = assignTrails(source, symbols.table, { roles, bothEnds }, trails);
  assignStrays(source, roles, left());

  const listed = roles.with(Role.Floor).filter((it) => open?.includes(it) && !costs.includes(it));
  if (listed.length > 1) source.omitted.push(`what tells ${quoted(listed)} apart`);

  const hasRare = strays.length > 0 || [...drawn, ...costs].some((it) => roles.count(it) <= 2);
  return {
    roles,
    style,
    costs,
    bothEnds,
    isFloorGuessed: symbols.isBinary || (floor !== undefined && !USUAL_FLOORS.includes(floor)),
    hasCornerEnds: isMatrix || isPair,
    mayHideEnds: hasFood || hasRare,
  };
}

/** Whether zeros and ones are the wall and the floor, and not marks, costs or the floor of another wall. */
export function isBinaryTable({ stated, options }: Source, census: readonly Occurrence[]): boolean {
  if (options.format === 'tiles' || options.format === 'stars') return false;
  if (options.format === 'matrix' || stated.legend.wall?.some((it) => /^[01]$/.test(it)))
    return true;
  const total = (symbols: readonly string[]): number =>
    census.reduce((sum, { symbol, count }) => sum + (symbols.includes(symbol) ? count : 0), 0);
  const [zeros, ones, usual] = [['0'], ['1'], [...SURE_WALLS, ...SURE_FLOORS]].map(total);
  const areOthersRare = census.every(
    ({ symbol, count }) => count <= 2 || /^[01]$/.test(symbol) || isMarkSymbol(symbol),
  );
  // Ones beside higher digits are the cheapest of the entry costs.
  if (zeros * ones === 0)
    return zeros + ones > 0 && areOthersRare && usual === 0 && (!ones || total(COSTS) === ones);
  const hasPath = total(TRAILS.matrix) > 0 && total(TRAILS.matrix) <= Math.max(8, zeros + ones) / 3;
  return zeros + ones > usual && (Math.min(zeros, ones) > 1 || areOthersRare || hasPath);
}

/** Pac-Man is P, ghosts are G and dots are food. Returns whether no one dot can be the goal. */
function assignPacMan(roles: Roles): boolean {
  const isPlayer = roles.count('P') > 0 && roles.get('P') === undefined && !roles.isCommon('P');
  if (!isPlayer || roles.count('S') > 0) return false;
  if (roles.count('.') !== 1 && (roles.count('%') === 0 || roles.count('.') === 0)) return false;
  roles.assign(['G'], Role.Floor);
  if (roles.count('.') === 1 && !roles.declared.has('goal')) roles.assign(['.'], Role.Goal);
  return roles.count('.') > 1;
}

/** Where no usual floor is in sight, the most common symbol that is not wall is the floor, and is returned. */
function assignFloors(
  source: Source,
  { isBinary, hasCosts }: Symbols,
  roles: Roles,
): string | undefined {
  // Among zeros and ones, a blank is a missing value.
  roles.assign(isBinary ? ['0', '1'] : SURE_FLOORS, Role.Floor);
  const { symbol = '', count = 0 } = roles.undecided.at(0) ?? {};
  const walls = roles.with(Role.Wall);
  // A search may have covered nearly all of the floor.
  const enough = TRAILS.tiles.includes(symbol) ? 1 : Math.min(count, 3);
  const hasFloor = roles.with(Role.Floor).some((it) => roles.count(it) >= enough);
  if (isBinary || hasFloor || (walls.length === 0 && !roles.declared.has('wall'))) return undefined;
  const digits = roles.undecided.filter((it) => /^\d$/.test(it.symbol) && it.count > 2);
  const isPaired = symbol === '0' || (!roles.declared.has('wall') && walls.every(isNumber));
  const isCost = hasCosts && /^\d$/.test(symbol) && (digits.length > 1 || !isPaired);
  const isWallLike = USUAL_WALLS.includes(symbol) && !USUAL_WALLS.includes(walls[0]);
  const hasOwnMeaning = isMarkSymbol(symbol) || (isWallLike && symbol !== '*');
  if (count < 2 || isCost || (hasOwnMeaning && !roles.isCommon(symbol))) return undefined;
  if (SURE_WALLS.includes(symbol) || Object.hasOwn(ARROWS, symbol)) return undefined;
  if (roles.declared.has('open') && isMarkSymbol(symbol)) return undefined;
  roles.assign([symbol], Role.Floor);
  source.assumptions.push(`${quoted([symbol])} is the floor`);
  return symbol;
}

/** Digits are entry costs, unless there are one or two and the wall, the floor or a 1 is no cost. */
function assignCosts(roles: Roles, isFloorListed: boolean): string[] {
  const digits = roles.undecided.filter(({ symbol }) => /^\d$/.test(symbol));
  const places = digits.reduce((sum, { count }) => sum + count, 0);
  const isNumbered =
    roles.get('0') === Role.Floor ||
    (roles.with(Role.Wall).some(isNumber) && !roles.declared.has('wall')) ||
    (roles.count('1') === 1 && places === 2 && roles.with(Role.Floor).length > 0);
  const areMarks = isNumbered && places <= 2 && !roles.has('start') && !roles.has('goal');
  if (!areMarks && !isFloorListed) roles.assign(COSTS, Role.Floor);
  return roles.with(Role.Floor).filter((symbol) => COSTS.includes(symbol) && symbol !== '1');
}

/** A few dots among spaces are things, as Sokoban's targets are, and as likely an end as any other symbol. */
function hasRareDots(roles: Roles): boolean {
  const dots = roles.get('.') === Role.Floor && !roles.declared.has('open') ? roles.count('.') : 0;
  return dots > 0 && dots <= 2 && (roles.count(' ') > dots || roles.count('$') === dots);
}

/** Whether a symbol stands only in the border, or in the first and the last room. */
function isAtEdge({ rows, cols, codes, alphabet }: SymbolTable, { symbol }: Occurrence): boolean {
  const code = alphabet.codeOf(symbol);
  // In a strip, everything is at the edge.
  if (Math.min(rows, cols) < 3) return false;
  return [codes.indexOf(code), codes.lastIndexOf(code)].every((tile) => {
    const { row, col } = cellAt({ rows, cols }, tile);
    const isRoom = tile === cols + 1 || tile === codes.length - cols - 2;
    return isRoom || row % (rows - 1) === 0 || col % (cols - 1) === 0;
  });
}

/** One of `wall` and `open`, given alone, says what all other symbols are. */
function assignStrays(source: Source, roles: Roles, strays: readonly Occurrence[]): void {
  const { wall, open } = source.options;
  if ((wall === undefined) === (open === undefined)) return;
  const isMissingValue = (symbol: string): boolean =>
    symbol === ' ' && roles.count('0') * roles.count('1') > 0;
  const symbols = strays.map(({ symbol }) => symbol).filter((symbol) => !isMissingValue(symbol));
  roles.assign(symbols, wall === undefined ? Role.Wall : Role.Floor);
  if (wall === undefined || symbols.length === 0) return;
  source.assumptions.push(`${quoted(symbols)} is floor, since it is not named as wall`);
  source.omitted.push(`the symbol ${quoted(symbols)}`);
}

export function refusalOf({ options }: Source, { roles }: Legend): ParseError {
  const [walls, floors] = [Role.Wall, Role.Floor].map((role) => roles.with(role));
  return unexplained(roles, (symbols) => {
    const asWall = { wall: roles.spell([...walls, ...symbols]) };
    if (walls.length === 0) return [{ open: roles.spell([...floors, ...symbols]) }, asWall];
    const listed = options.open === undefined ? symbols : [...floors, ...symbols];
    return [{ wall: roles.spell(walls), open: roles.spell(listed) }, asWall];
  });
}

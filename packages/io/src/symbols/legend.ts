// The one step that gives each symbol of a table its role: options first, then what the file
// states, then convention and structure. A symbol that none of them explains is refused.
import type { ParseError } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Occurrence } from './census.js';
import { LIKELY_WALLS, type Style, SURE_FLOORS, SURE_WALLS, TRAILS } from './conventions.js';
import {
  assignRareMarks,
  assignUsualMarks,
  isMarkSymbol,
  mayBeMark,
  unexplained,
} from './marks.js';
import { quoted, Role, Roles } from './roles.js';
import { isLattice, ringOf } from './structure.js';
import { isNumber, type SymbolTable } from './table.js';
import { chooseWalls, type Question } from './walls.js';

export interface Legend {
  readonly roles: Roles;
  readonly style: Style;
  /** The digits that are entry costs. */
  readonly costs: readonly string[];
  /** A symbol that occurs twice: first as the start, then as the goal. */
  readonly bothEnds: string | undefined;
  /** As in a matrix, two open corners are the ends unless others are known. */
  readonly hasCornerEnds: boolean;
  readonly mayHideEnds: boolean;
}

const COSTS = Array.from('123456789');

/** Without `hasCosts`, digits are names like any others, as a tile set's numbers are. */
export function decideLegend(
  source: Source,
  table: SymbolTable,
  census: Occurrence[],
  hasCosts: boolean,
): Legend {
  const { wall, open, format } = source.options;
  const roles = new Roles(census, source);
  const isBinary = format !== 'tiles' && format !== 'stars' && isBinaryTable(source, roles);
  let isByShape = false;
  if (format === 'stars' && (wall ?? open) === undefined) roles.assign(['*'], Role.Wall);
  else if (!roles.declared.has('wall') && open === undefined) {
    const choice = chooseWalls({ source, table, roles, isBinary, hasCosts });
    roles.assign(choice.walls, Role.Wall);
    isByShape = choice.isByShape ?? false;
  }
  const walls = roles.with(Role.Wall);
  const isNumeric =
    walls.length > 0 && walls.every((it) => isNumber(it) || /^(true|false)$/.test(it));
  const isStars =
    format === 'stars' ||
    (roles.get('*') === Role.Wall && !walls.some((it) => SURE_WALLS.includes(it)));
  const style =
    isBinary || (isByShape && isNumeric)
      ? 'matrix'
      : isStars && format !== 'tiles'
        ? 'stars'
        : 'tiles';

  const mayHideEnds = assignPacMan(roles);
  // With `open` alone, whatever it does not list is wall, even a dot or a digit.
  const isFloorListed = open !== undefined && wall === undefined;
  if (!isFloorListed)
    assignFloors({ source, table, roles, isBinary, hasCosts: hasCosts && style !== 'matrix' });
  assignUsualMarks(source, roles);
  const costs = style === 'matrix' || !hasCosts ? [] : assignCosts(roles, isFloorListed);
  const trails = isFloorListed ? [] : TRAILS[style];
  const left = (): Occurrence[] => roles.undecided.filter(({ symbol }) => !trails.includes(symbol));
  // Whatever cannot be a mark is settled first, so that it hides no mark from the next step.
  assignStrays(
    source,
    roles,
    left().filter((it) => !mayBeMark(it) || SURE_WALLS.includes(it.symbol)),
  );
  const areEndsGiven = !!source.givenCells('start') && !!source.givenCells('goal');
  const mayBeWalls = isFloorListed && (areEndsGiven || roles.with(Role.Wall).length === 0);
  const hasDoors = (): boolean => hasFewGaps(table, roles);
  const bothEnds = mayBeWalls ? undefined : assignRareMarks(source, roles, { trails, hasDoors });
  const strays = left();
  const drawn = roles.assign(trails, Role.Floor);
  if (drawn.length > 0)
    source.assumptions.push(`${quoted(drawn)} is an earlier search, and so floor`);
  assignStrays(source, roles, strays);
  if (roles.undecided.length > 0) throw refusal(source, roles);

  const hasRare =
    strays.length > 0 || [...drawn, ...costs].some((symbol) => roles.count(symbol) <= 2);
  const hasCornerEnds = style === 'matrix' || isByShape;
  return { roles, style, costs, bothEnds, hasCornerEnds, mayHideEnds: mayHideEnds || hasRare };
}

/** Whether zeros and ones are the wall and the floor, and not marks, costs or the floor of another wall. */
function isBinaryTable({ stated, options }: Source, roles: Roles): boolean {
  if (options.format === 'matrix' || stated.legend.wall?.some((it) => /^[01]$/.test(it)))
    return true;
  const total = (symbols: readonly string[]): number =>
    symbols.reduce((sum, symbol) => sum + roles.count(symbol), 0);
  const [zeros, ones] = [total(['0']), total(['1'])];
  const others = roles.census.filter(
    ({ symbol }) => !/^[01]$/.test(symbol) && !isMarkSymbol(symbol),
  );
  const areOthersRare = others.every(({ count }) => count <= 2);
  const usual = total([...SURE_WALLS, ...SURE_FLOORS]);
  if (zeros === 0 || ones === 0) {
    // Ones beside higher digits are the cheapest of the entry costs.
    return (
      zeros + ones > 0 && areOthersRare && usual === 0 && (ones === 0 || total(COSTS) === ones)
    );
  }
  const hasPath = total(TRAILS.matrix) > 0 && !TRAILS.matrix.some((it) => roles.isCommon(it));
  return zeros + ones > usual && (Math.min(zeros, ones) > 1 || areOthersRare || hasPath);
}

/** Pac-Man is P, ghosts are G and dots are food. Returns whether no one dot can be the goal. */
function assignPacMan(roles: Roles): boolean {
  const isUndecided = (symbol: string): boolean =>
    roles.count(symbol) > 0 && roles.get(symbol) === undefined;
  if (!isUndecided('P') || roles.isCommon('P') || roles.count('S') > 0) return false;
  if (roles.count('.') !== 1 && (roles.count('%') === 0 || roles.count('.') === 0)) return false;
  roles.assign(['G'], Role.Floor);
  if (roles.count('.') === 1 && !roles.declared.has('goal')) roles.assign(['.'], Role.Goal);
  return roles.count('.') > 1;
}

function assignFloors({ source, table, roles, isBinary, hasCosts }: Question): void {
  // Among zeros and ones, a blank is a missing value.
  if (isBinary) {
    roles.assign(['0', '1'], Role.Floor);
    return;
  }
  roles.assign(SURE_FLOORS, Role.Floor);
  // Where no usual floor is in sight, the most common symbol that is not wall is the floor.
  const [commonest] = roles.undecided;
  const floors = roles.with(Role.Floor);
  if (
    roles.undecided.length === 0 ||
    floors.some((it) => roles.count(it) > 2 || roles.count(it) >= commonest.count)
  )
    return;
  const { symbol, count } = commonest;
  if (roles.declared.has('open') && isMarkSymbol(symbol)) return;
  const digits = roles.undecided.filter((it) => /^\d$/.test(it.symbol) && it.count > 2);
  const isCost = hasCosts && /^\d$/.test(symbol) && (symbol !== '0' || digits.length > 1);
  const isMark = isMarkSymbol(symbol) ? !roles.isCommon(symbol) : count === 1;
  const hasWall = roles.with(Role.Wall).length > 0 || roles.declared.has('wall');
  const isWallLike = [...SURE_WALLS, ...LIKELY_WALLS].includes(symbol) && !'*■⬛'.includes(symbol);
  const isDoubtful = isWallLike && roles.get('*') !== Role.Wall && !isLattice(table);
  if (isCost || isMark || isDoubtful || !hasWall) return;
  roles.assign([symbol], Role.Floor);
  source.assumptions.push(`${quoted([symbol])} is the floor`);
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

/** The border is closed but for a door or two. */
function hasFewGaps(table: SymbolTable, roles: Roles): boolean {
  const isFloor = table.alphabet.table((symbol) => Number(roles.get(symbol) === Role.Floor));
  const border = ringOf(table);
  const gaps = border.filter((tile) => isFloor[table.codes[tile]]).length;
  return gaps > 0 && gaps <= 2 && border.length > 8;
}

/** One of `wall` and `open`, given alone, says what all other symbols are. */
function assignStrays(source: Source, roles: Roles, strays: readonly Occurrence[]): void {
  const { wall, open } = source.options;
  if ((wall === undefined) === (open === undefined)) return;
  const isMissingValue = (symbol: string): boolean =>
    symbol === ' ' && roles.count('0') * roles.count('1') > 0;
  const symbols = strays.map(({ symbol }) => symbol).filter((symbol) => !isMissingValue(symbol));
  roles.assign(symbols, wall === undefined ? Role.Wall : Role.Floor);
  if (wall !== undefined && symbols.length > 0)
    source.assumptions.push(`${quoted(symbols)} is floor, since it is not named as wall`);
}

function refusal({ options }: Source, roles: Roles): ParseError {
  const [walls, floors] = [Role.Wall, Role.Floor].map((role) => roles.with(role));
  return unexplained(roles, (symbols) => {
    const asWall = { wall: roles.spell([...walls, ...symbols]) };
    if (walls.length === 0) return [{ open: roles.spell([...floors, ...symbols]) }, asWall];
    const listed = options.open === undefined ? symbols : [...floors, ...symbols];
    return [{ wall: roles.spell(walls), open: roles.spell(listed) }, asWall];
  });
}

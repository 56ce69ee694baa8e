// Decides which symbol is the wall, where neither the caller nor the file has said.
import type { Cell } from '@mazeworks/core';
import { cellAt, contains, indexOf, neighbor } from '@mazeworks/core/internal';
import { checkedIndexOf } from '@mazeworks/core/internal/checks';
import { statedEnds } from '../ends/stated.js';
import { ambiguous, malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import { LIKELY_FLOORS, LIKELY_WALLS, SURE_FLOORS, SURE_WALLS } from './conventions.js';
import { isMarkSymbol, mayBeMark } from './marks.js';
import { quoted, Role, type Roles } from './roles.js';
import { areJoined, frameOf, hasJoinedRooms, isLattice } from './structure.js';
import type { SymbolTable } from './table.js';

interface Clue {
  readonly wall: string;
  readonly reason: string;
}

export interface Question {
  readonly source: Source;
  readonly table: SymbolTable;
  readonly roles: Roles;
  /** Zeros and ones make up the table. */
  readonly isBinary: boolean;
  /** The digits 1 to 9 may be entry costs. */
  readonly hasCosts: boolean;
}

interface Choice {
  readonly walls: string[];
  /** No convention told the two symbols apart. */
  readonly isByShape?: true;
}

/** These are wall in so many files that it goes without saying. */
const OBVIOUS_WALLS = ['*', '■', '⬛'];

export function chooseWalls(question: Question): Choice {
  const { source, roles, isBinary, hasCosts } = question;
  const symbols = roles.undecided
    .map(({ symbol }) => symbol)
    .filter((symbol) => !isMarkSymbol(symbol) || roles.isCommon(symbol));
  if (!isBinary && symbols.some((symbol) => SURE_WALLS.includes(symbol)))
    return { walls: [...SURE_WALLS, '■', '⬛'] };
  const said = ({ wall, reason }: Clue): Choice => {
    source.assumptions.push(`${named(wall)} is the wall, since ${reason}`);
    return { walls: [wall] };
  };
  const byShape = (pair: string[]): Choice => ({ ...said(weigh(question, pair)), isByShape: true });
  const isFloor = (symbol: string): boolean =>
    roles.get(symbol) === Role.Floor || [...SURE_FLOORS, ...LIKELY_FLOORS].includes(symbol);

  // Marks occur once or twice, so they are no candidates while other symbols are more common.
  const common = symbols.filter((symbol) => roles.count(symbol) > 2);
  const likely =
    LIKELY_WALLS.find((it) => it !== 'x' && common.includes(it)) ??
    LIKELY_WALLS.find((it) => symbols.includes(it));
  const outer = outerWall(question, common, likely);
  if (outer) return said(outer);
  if (isBinary) return roles.declared.has('open') ? { walls: ['0', '1'] } : byShape(['0', '1']);
  // With no floor in sight, X is as likely the wall and * the floor.
  if (likely === '*' && common.includes('X') && !symbols.some(isFloor)) return byShape(['*', 'X']);
  if (likely)
    return OBVIOUS_WALLS.includes(likely)
      ? { walls: [likely] }
      : said({ wall: likely, reason: 'it usually is' });

  const pair = roles.census
    .map(({ symbol }) => symbol)
    .filter((it) => common.includes(it) || roles.get(it) === Role.Floor || SURE_FLOORS.includes(it))
    .slice(0, 2);
  const others = pair.filter((symbol) => !isFloor(symbol));
  const areCosts =
    hasCosts && others.every((it) => (others.length === 2 ? /^[1-9]$/ : /^[2-9]$/).test(it));
  if (common.length > 2 || pair.length < 2 || others.length === 0 || areCosts || others[0] === 'o')
    return { walls: [] };
  return others.length === 2
    ? byShape(others)
    : said({ wall: others[0], reason: 'the other symbol is floor' });
}

/** The corner's symbol, if it forms a lattice or the border, which outweighs a mere likelihood. */
function outerWall(
  { table, roles, isBinary, hasCosts }: Question,
  common: string[],
  likely?: string,
): Clue | undefined {
  const wall = table.alphabet.symbol(table.codes[0]);
  const isCost = hasCosts && /^[1-9]$/.test(wall) && common.length > 2;
  const isSettled =
    (isBinary && /^[01]$/.test(wall)) || (wall === likely && OBVIOUS_WALLS.includes(wall));
  if (!common.includes(wall) || ' .'.includes(wall) || isCost || isSettled) return undefined;
  if (isLattice(table)) return { wall, reason: 'it forms a lattice' };
  // Black is as often the floor of a game, where another colour makes the border.
  const isBlack = likely === '■' || likely === '⬛';
  const hasRival =
    likely !== wall && likely === roles.census.find((it) => it.symbol !== wall)?.symbol;
  const mayBeFloor = [...SURE_FLOORS, ...LIKELY_FLOORS].includes(wall);
  if ((!isBlack && (hasRival || mayBeFloor)) || frameOf(table) !== 'sure') return undefined;
  if (!mayBeFloor || !likely) return { wall, reason: 'it forms the border' };
  const cause = `${named(wall)} forms the border, but ${named(likely)} is usually the wall`;
  throw ambiguous(cause, table.positionOf?.(table.codes[0]), [{ wall }, { wall: likely }]);
}

function named(symbol: string): string {
  return /^[\w*@-]+$/.test(symbol) ? symbol : quoted([symbol]);
}

/** Weighs the evidence for which of two symbols is the wall. All that there is must agree. */
function weigh(question: Question, pair: string[]): Clue {
  const { source, table, roles } = question;
  const absent = pair.filter((symbol) => roles.count(symbol) === 0).at(-1);
  if (absent !== undefined && !isLattice(table)) return { wall: absent, reason: 'it never occurs' };

  const symbolAt = (cell: Cell): string => table.alphabet.symbol(table.codes[indexOf(table, cell)]);
  const floorIs = (symbol: string, reason: string): Clue[] =>
    pair.includes(symbol) ? [{ wall: pair[1 - pair.indexOf(symbol)], reason }] : [];
  const { clues: ofShape, doubt } = cluesOfShape(table, pair, roles);
  const given = (['start', 'goal'] as const).flatMap((end) => {
    const cells = source.givenCells(end) ?? [];
    for (const cell of cells) checkedIndexOf(table, cell, end);
    return cells;
  });
  const stated = statedEnds(source, table, (cells) => {
    const under = new Set(cells.map(symbolAt).filter((symbol) => pair.includes(symbol)));
    return under.size <= 1 && !ofShape.some(({ wall }) => under.has(wall));
  });
  const ends = new Set([...given, ...stated.starts, ...stated.goals].map(symbolAt));
  const ofEnds = [...ends].flatMap((symbol) =>
    floorIs(symbol, `an end stands on a ${named(symbol)}`),
  );
  const clues = [...ofEnds, ...ofShape];
  // A mark may be walled in, so this only speaks where the shape is silent or weak.
  if (ofEnds.length === 0 && !isLattice(table)) {
    for (const around of symbolsAroundMarks(table, roles, pair))
      clues.push(...floorIs(around, `a mark has only ${named(around)} beside it`));
  }

  const marks = roles.census.filter(({ symbol }) => !pair.includes(symbol));
  if (
    clues.length === 1 &&
    /corner/.test(clues[0].reason) &&
    marks.length === 2 &&
    marks.every(({ count }) => count === 1)
  ) {
    // Two corners are too little to answer "no path" on.
    const joins = (wall: string): boolean =>
      areJoined(
        table,
        table.alphabet.codeOf(wall),
        marks.map(({ first }) => first()),
      );
    const other = pair[1 - pair.indexOf(clues[0].wall)];
    if (!joins(clues[0].wall) && joins(other))
      clues.push({ wall: other, reason: `only ${named(clues[0].wall)}s join the marks` });
  }

  const rival = clues.find(({ wall }) => wall !== clues[0].wall);
  if (clues.length > 0 && !rival) return clues[0];
  const spoilt = roles.undecided.find(
    (it) => !pair.includes(it.symbol) && it.count <= 2 && !mayBeMark(it),
  );
  if (spoilt)
    throw malformed(`found ${quoted([spoilt.symbol])} among the values`, spoilt.position());
  const cause = rival
    ? `an end is on a wall, or else the other symbol is the wall (${clues[0].reason}, but ${rival.reason})`
    : `either ${pair.map(named).join(' or ')} could be the wall (${doubt})`;
  const corner = table.positionOf?.(table.codes[0]);
  throw ambiguous(
    cause,
    corner,
    pair.map((wall) => ({ wall })),
  );
}

/** The writer of a matrix asks this too, to know whether it must name its wall. */
export function cluesOfShape(
  table: SymbolTable,
  pair: readonly string[],
  roles?: Roles,
): { clues: Clue[]; doubt?: string } {
  const [first, last] = [0, table.codes.length - 1].map((at) =>
    table.alphabet.symbol(table.codes[at]),
  );
  const marks = roles?.census.filter(({ symbol }) => !pair.includes(symbol)).length ?? 0;
  if (pair.includes(first) && isLattice(table) && (marks > 0 || hasJoinedRooms(table)))
    return { clues: [{ wall: first, reason: `the ${named(first)}s form a lattice` }] };
  // With one end marked in a corner, the opposite corner is the other.
  const corners = marks === 1 ? [first, last].filter((it) => pair.includes(it)) : [first, last];
  const [corner] = corners;
  if (!pair.includes(corner) || corners.some((it) => it !== corner))
    return { clues: [], doubt: 'the two corners do not show the floor' };
  const frame = frameOf(table);
  if (frame === 'sure') return { clues: [{ wall: corner, reason: 'it forms the border' }] };
  if (frame === 'maybe')
    return { clues: [], doubt: `the border of ${named(corner)}s may be a wall or a way round` };
  const reason = `${corners.length === 1 ? 'the corner across from the mark is' : 'both corners are'} ${named(corner)}`;
  return { clues: [{ wall: pair[1 - pair.indexOf(corner)], reason }] };
}

/** For each lone mark that has only one of the pair beside it, that one. */
function symbolsAroundMarks(table: SymbolTable, roles: Roles, pair: string[]): string[] {
  return roles.census
    .filter(({ symbol, count }) => count === 1 && !pair.includes(symbol))
    .flatMap(({ first }) => {
      const around = [0, 1, 2, 3]
        .map((heading) => neighbor(cellAt(table, first()), heading))
        .filter((cell) => contains(table, cell))
        .map((cell) => table.alphabet.symbol(table.codes[indexOf(table, cell)]));
      return around.length > 2 && new Set(around).size === 1 ? around.slice(0, 1) : [];
    });
}

// The evidence for which symbol is the wall. A reading must lead by `CLEAR_LEAD` to be taken.
import type { Cell } from '@mazeworks/core';
import { contains, Heading, indexOf, neighbor } from '@mazeworks/core/internal';
import { ARROWS } from './arrows.js';
import type { Candidate } from './candidate.js';
import { COSTS, PLAIN_WALLS, SURE_FLOORS, USUAL_FLOORS, USUAL_WALLS } from './conventions.js';
import { isMarkSymbol } from './marks.js';
import { cornersOf, countOpen, isLattice, isScattered, reach } from './structure.js';

export const CLEAR_LEAD = 4;
/** A reading that trails by less than this is still plausible. */
export const SAFE_LEAD = 9;
/** After such a lead no more clues are asked, which spares a huge maze its searches. */
export const FINAL_LEAD = 30;

interface Clue {
  readonly weight: number;
  /** Why the winner is the wall, if the clue holds for it alone or, with a weight below 0, for its rival alone. */
  readonly reason?: string;
  readonly holds: (reading: Candidate) => boolean;
}

/** The shorter side in tiles from which an unwalled maze is never a closed ring, or never runs along nearly all of its border. */
export const SIDE_RULING_OUT = { ring: 9, perfect: 19, any: 63 };
const SIDE_OF_AN_EXERCISE = 5;
const MOST_DOOR_TILES = 6;

/**
 * A lattice with one door, read with its symbols swapped, is a perfect maze without an outer wall.
 * So is one whose two doors are not joined. Unless it is large, the weights leave both as ties.
 */
export const CLUES: Readonly<Record<string, Clue>> = {
  vastLattice: {
    weight: FINAL_LEAD,
    reason: 'it forms a lattice',
    holds: (it) => isLongLattice(it, SIDE_RULING_OUT.any) && !isScattered(it.mask()),
  },
  endOnWall: {
    weight: -5,
    reason: 'the ends stand on the other symbol',
    holds: (it) => !it.ends(),
  },
  lattice: {
    weight: 3,
    reason: 'it forms a lattice',
    holds: (it) => isLattice(it.mask(), 0) && it.isJoined(),
  },
  largeLattice: {
    weight: 6,
    holds: (it) => isLongLattice(it, SIDE_RULING_OUT.perfect) && it.isJoined(),
  },
  // Each wall that touches the border of an unwalled maze looks like a door to a pocket of its own.
  pockets: { weight: -9, holds: hasPockets },
  unwalledLattice: {
    weight: 10,
    reason: 'it forms a lattice without an outer wall',
    holds: (it) => isLattice(it.mask(), 1) && it.isJoined(),
  },
  marksInRooms: { weight: 10, reason: 'it forms a lattice', holds: hasMarksInRooms },
  frame: { weight: 3, reason: 'it forms the border', holds: (it) => it.frame() === 'sure' },
  border: { weight: 6, reason: 'it forms the border', holds: (it) => !!it.frame() },
  // Open ground with rock along some of its edge is, read the other way, a ragged border.
  raggedBorder: { weight: -6, holds: hasRaggedBorder },
  sealed: {
    weight: 5,
    holds: (it) => doorsInWall(it)?.length === 0 && shorterSide(it) >= SIDE_RULING_OUT.ring,
  },
  fewDoors: { weight: 5, holds: (it) => (doorsInWall(it)?.length ?? Infinity) <= 2 },
  doorsAcross: { weight: 4, holds: hasDoorsAcross },
  absent: {
    weight: 5,
    reason: 'it never occurs',
    holds: ({ walls, legend }) => walls.length > 0 && legend.roles.count(walls[0]) === 0,
  },
  openCorners: {
    weight: 5,
    reason: 'the other symbol is in both corners',
    holds: ({ legend, mask }) =>
      legend.hasCornerEnds && cornersOf(mask()).every((open, at) => open || at % 3),
  },
  usualWall: {
    weight: 6,
    reason: 'it usually is',
    holds: ({ walls, legend }) =>
      USUAL_WALLS.includes(walls[0]) && legend.roles.count(walls[0]) > 1,
  },
  plainWall: {
    weight: 4,
    reason: 'the other symbol is floor',
    holds: ({ walls, legend }) =>
      [...PLAIN_WALLS, '1'].includes(walls[0]) && SURE_FLOORS.some((it) => legend.roles.count(it)),
  },
  allExplained: {
    weight: 5,
    reason: 'the other symbol is floor',
    holds: ({ legend }) => legend.roles.undecided.length === 0 && !legend.isFloorGuessed,
  },
  markWalledIn: { weight: -1, reason: 'the other symbol surrounds a mark', holds: hasWalledInMark },
  scatteredFloor: {
    weight: -3,
    reason: 'it lies in loose blocks',
    holds: (it) => isScattered(it.mask()),
  },
  path: {
    weight: 2,
    reason: 'the other symbol joins the ends',
    holds: (it) => !!it.hasPath() && !hasGuessedEnds(it),
  },
  one: { weight: 1, holds: ({ walls, legend }) => legend.style === 'matrix' && walls[0] === '1' },
  // A textbook's matrix has so few walls that its floor often looks like a border with doors.
  blockedDoors: {
    weight: -4,
    holds: (it) =>
      it.walls[0] === '0' &&
      shorterSide(it) <= SIDE_OF_AN_EXERCISE &&
      it.ends()?.start.origin === 'opening' &&
      it.hasPath() === false,
  },
  usualFloor: { weight: -2, holds: ({ walls }) => USUAL_FLOORS.includes(walls[0]) },
  arrow: { weight: -5, holds: ({ walls }) => Object.hasOwn(ARROWS, walls[0]) },
  cost: {
    weight: -9,
    holds: ({ walls, symbols, legend }) =>
      symbols.hasCosts &&
      !symbols.isBinary &&
      COSTS.includes(walls[0]) &&
      (COSTS.some((digit) => digit !== '1' && legend.roles.count(digit) > 2) ||
        symbols.census.every(({ symbol }) => COSTS.includes(symbol) || isMarkSymbol(symbol))),
  },
};

function marksOf({ marks }: Candidate): Cell[] {
  return [...marks().starts, ...marks().goals];
}

/** A mark is floor in either reading, so it spoils the lattice in which it would be a post. */
function hasMarksInRooms(reading: Candidate): boolean {
  const [mask, marks] = [reading.mask(), marksOf(reading)];
  const isDoor = (cell: Cell): boolean =>
    !!reading.doors()?.some(({ row, col }) => row === cell.row && col === cell.col);
  const fits = (post: 0 | 1): boolean =>
    isLattice(mask, post) &&
    marks.every((it) => (it.row % 2 !== post && it.col % 2 !== post) || isDoor(it));
  return marks.length > 0 && (fits(0) || fits(1));
}

/** Undefined unless the border is plainly an outer wall. */
function doorsInWall({ frame, doors }: Candidate): Cell[] | undefined {
  return frame() === 'sure' ? doors() : undefined;
}

function shorterSide({ symbols: { table } }: Candidate): number {
  return Math.min(table.rows, table.cols);
}

function isLongLattice(reading: Candidate, side: number): boolean {
  const { mask, doors } = reading;
  return shorterSide(reading) >= side && isLattice(mask(), 0) && (doors()?.length ?? Infinity) <= 2;
}

/** The first cell inside a wall, or a gap in what may be no wall. A path between such ends proves nothing. */
function hasGuessedEnds({ doors, ends, frame }: Candidate): boolean {
  const origin = ends()?.start.origin;
  return origin === 'opening' ? frame() === 'maybe' : origin === 'default' && !!doors();
}

/** More regions than the two into which one blocked passage cuts a maze. */
function hasPockets({ mask, doors, isJoined }: Candidate): boolean {
  const gaps = doors() ?? [];
  if (gaps.length < 2 || !isLattice(mask(), 0) || isJoined()) return false;
  return gaps.length > 2 || reach(mask(), gaps) < countOpen(mask());
}

/** More than two openings, with many tiles in all, in a border that holds no lattice. */
function hasRaggedBorder({ mask, doors, frame }: Candidate): boolean {
  const gaps = frame() ? (doors() ?? []) : [];
  if (gaps.length <= MOST_DOOR_TILES || isLattice(mask(), 0)) return false;
  const taken = new Set(gaps.map((cell) => indexOf(mask(), cell)));
  const follows = (cell: Cell): boolean =>
    [Heading.North, Heading.West]
      .map((heading) => neighbor(cell, heading))
      .some((it) => contains(mask(), it) && taken.has(indexOf(mask(), it)));
  return gaps.filter((cell) => !follows(cell)).length > 2;
}

function hasDoorsAcross(reading: Candidate): boolean {
  const doors = doorsInWall(reading);
  if (doors?.length !== 2) return false;
  const [[first, second], { rows, cols }] = [doors, reading.mask()];
  return (
    Math.abs(first.row - second.row) === rows - 1 || Math.abs(first.col - second.col) === cols - 1
  );
}

function hasWalledInMark(reading: Candidate): boolean {
  const grid = reading.grid();
  return marksOf(reading).some(
    (mark) =>
      grid.neighbors(mark).length === 0 &&
      [0, 1, 2, 3].filter((heading) => contains(grid, neighbor(mark, heading))).length > 2,
  );
}

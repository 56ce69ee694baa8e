import type { Point } from '@mazeworks/any-angle';
import type { Cell, Grid } from '@mazeworks/core';
import { unsupported } from '../contenders/errors.js';
import type { Columns } from '../results/schema.js';
import { type Random, seededRandom } from './random.js';
import type { Ends } from './workload.js';

/** How many starts to try for one pair before giving up. */
const MOST_TRIES = 1000;
const MOST_MISSES = 1e7;

type Size = Pick<Grid, 'rows' | 'cols'>;

interface Choices {
  readonly fits: (cell: Cell) => boolean;
  /** The goals that a start may have. Without it, any other cell that fits. */
  readonly apart?: (start: Cell) => Cell[];
}

/** By rejection sampling. So many misses would all but prove that nothing fits. */
export function randomOpenCell({ rows, cols }: Size, below: Random, fits: Choices['fits']): Cell {
  for (let tries = Math.min(40 * rows * cols, MOST_MISSES); tries > 0; tries--) {
    const cell = { row: below(rows), col: below(cols) };
    if (fits(cell)) return cell;
  }
  throw unsupported('the maze has no open cell where the unit fits');
}

/** Pairs of different cells, drawn evenly. */
export function randomPairs(
  size: Size,
  length: number,
  seed: number,
  { fits, apart }: Choices,
): Ends[] {
  const below = seededRandom(seed, 'pairs');
  return Array.from({ length }, () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const start = randomOpenCell(size, below, fits);
      const choices = apart?.(start).filter(fits) ?? [randomOpenCell(size, below, fits)];
      const goal = choices.at(below(choices.length));
      if (goal && (goal.row !== start.row || goal.col !== start.col))
        return { starts: [start], goals: [goal] };
    }
    throw unsupported(`no two open cells were found${apart ? ' so many moves apart' : ''}`);
  });
}

/** Where a path at any angle begins or ends, as in the competition. */
export function cornerOf({ row, col }: Cell): Point {
  return { x: col, y: row };
}

/** The first start and goal of each query. */
export function columnsOf(queries: readonly Ends[]): Columns {
  return {
    startRow: queries.map(({ starts }) => starts[0].row),
    startCol: queries.map(({ starts }) => starts[0].col),
    goalRow: queries.map(({ goals }) => goals[0].row),
    goalCol: queries.map(({ goals }) => goals[0].col),
  };
}

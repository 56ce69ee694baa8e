import type { Cell, Grid } from '@mazeworks/core';
import { unsupported } from '../contenders/errors.js';
import { seededRandom } from './random.js';
import type { Reference } from './reference.js';
import type { Ends } from './workload.js';

/** How many starts to try for one pair before giving up. */
const MOST_TRIES = 1000;

/** Two different cells drawn evenly from the open ones, or a cell and another `apart` moves from it. */
export function randomPairs(
  grid: Grid,
  reference: Reference,
  { pairs, apart, seed }: { pairs: number; apart?: number; seed: number },
): Ends[] {
  const below = seededRandom(seed, 'pairs');
  const openCell = (): Cell => {
    // Rejection sampling. So many misses would all but prove that nothing is open.
    for (let tries = 40 * grid.rows * grid.cols; tries > 0; tries--) {
      const cell = { row: below(grid.rows), col: below(grid.cols) };
      if (grid.isOpen(cell)) return cell;
    }
    throw unsupported('the maze has no open cell');
  };
  return Array.from({ length: pairs }, () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const start = openCell();
      const choices = apart === undefined ? [openCell()] : reference.cellsAt(start, apart);
      const goal = choices.at(below(choices.length));
      if (goal && (goal.row !== start.row || goal.col !== start.col))
        return { starts: [start], goals: [goal] };
    }
    throw unsupported(`no two open cells were found${apart ? ` ${apart} moves apart` : ''}`);
  });
}

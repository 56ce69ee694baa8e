import type { Solver } from '../search/solver.js';
import { BestFirst } from './support/best-first.js';
import { TwoStacks } from './support/two-stacks.js';

/**
 * A*: visits cells in order of their cost so far plus an estimate of the cost to come. The estimate
 * is scaled by the grid's least weight and so is never too high, which makes the path a cheapest one.
 * O(n log n) at worst; nine bytes a cell.
 */
export const astar: Solver = {
  name: 'astar',
  summary: 'Visits cells in order of their cost so far plus an estimate of the rest.',
  shortest: true,
  complete: true,
  weights: true,
  diagonals: true,
  begin: (query) =>
    TwoStacks.suits(query)
      ? new TwoStacks(query)
      : new BestFirst(query, { cost: true, estimate: true }),
};

import type { Solver } from '../search/solver.js';
import { BestFirst } from './support/best-first.js';

/**
 * Greedy best-first search: visits whichever waiting cell looks closest to a goal. Quick on open
 * ground, but its path may be long. O(n log n) at worst; nine bytes a cell.
 */
export const greedy: Solver = {
  name: 'greedy',
  summary: 'Visits whichever waiting cell looks closest to the goal.',
  shortest: false,
  complete: true,
  diagonals: true,
  begin: (query) => new BestFirst(query, { cost: false, estimate: true }),
};

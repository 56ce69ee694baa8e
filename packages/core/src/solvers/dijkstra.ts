import { hasUnitCosts } from '../search/query.js';
import type { Solver } from '../search/solver.js';
import { BreadthFirst } from './bfs.js';
import { BestFirst } from './support/best-first.js';

/**
 * Dijkstra's algorithm: visits cells in order of their cost from the start, so the first goal it
 * meets is a cheapest one. O(n log n) at worst; nine bytes a cell. Where all moves cost the same,
 * that order is breadth-first, and a plain queue serves.
 */
export const dijkstra: Solver = {
  name: 'dijkstra',
  summary: 'Visits cells in order of their cost from the start.',
  shortest: true,
  complete: true,
  weights: true,
  diagonals: true,
  begin: (query) =>
    hasUnitCosts(query)
      ? new BreadthFirst(query)
      : new BestFirst(query, { cost: true, estimate: false }),
};

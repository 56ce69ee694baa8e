import { hasUnitCosts } from '../search/query.js';
import type { Solver } from '../search/solver.js';
import { BreadthFirst } from './bfs.js';
import { BestFirst } from './support/best-first.js';

/** `auto` without its bulk search, which is half the weight of a small bundle. */
export const plainAuto: Solver = {
  name: 'auto',
  summary: 'Picks the fastest method that guarantees a shortest path.',
  shortest: true,
  complete: true,
  weights: true,
  diagonals: true,
  begin: (query) =>
    hasUnitCosts(query)
      ? new BreadthFirst(query)
      : new BestFirst(query, { cost: true, estimate: true }),
};

import type { Solver } from '../search/solver.js';
import { BreadthFirst } from './bfs.js';

/** The default. It promises a shortest path, but not which one, nor the order of its steps. */
export const auto: Solver = {
  name: 'auto',
  summary: 'Picks the fastest method that guarantees a shortest path.',
  shortest: true,
  complete: true,
  begin: (query) => new BreadthFirst(query),
};

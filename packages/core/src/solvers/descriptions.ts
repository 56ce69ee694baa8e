// What is said of the solvers that both entries of the package offer.
import type { Description } from '../search/strategy.js';

export const AUTO: Description = {
  name: 'auto',
  summary: 'Picks the fastest method that guarantees a shortest path.',
  shortest: true,
};

export const BFS: Description = {
  name: 'bfs',
  summary: 'Visits cells in order of their distance from the start.',
  shortest: true,
};

export const ASTAR: Description = {
  name: 'astar',
  summary: 'Visits cells in order of their cost so far plus an estimate of the rest.',
  shortest: true,
};

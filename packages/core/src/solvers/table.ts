import { auto } from './auto.js';
import { bidirectional } from './bidirectional.js';
import { astar, bfs, dijkstra, greedy, jps } from './classic.js';
import { deadEndFill } from './dead-end-fill.js';
import { dfs } from './dfs.js';
import { iddfs } from './iddfs.js';
import { tremaux } from './tremaux.js';
import { leftHand, rightHand } from './wall-follower.js';

/** Every solver by name. */
export const solvers = {
  auto,
  bfs,
  bidirectional,
  dfs,
  iddfs,
  astar,
  dijkstra,
  greedy,
  jps,
  'left-hand': leftHand,
  'right-hand': rightHand,
  tremaux,
  'dead-end-fill': deadEndFill,
} as const;

export type SolverName = keyof typeof solvers;

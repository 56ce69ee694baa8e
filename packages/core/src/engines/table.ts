import type { Engine } from '../search/engine.js';
import { compiledBestFirst } from './best-first/engine.js';
import { onDerivedGrid } from './derived/engine.js';
import { bitboard, corridor, dial } from './bitboard/bulk-search.js';
import { aStar, breadthFirst, greedyBestFirst, uniformCost } from './general/engines.js';
import { sealedEnd } from './general/sealed-end.js';
import { compiledJumps } from './jump-points/compiled-jumps.js';
import { jumpPoints } from './jump-points/jump-point-search.js';
import { denseAStar, denseDijkstra, denseGreedy } from './marking/dense-best-first.js';
import { denseBfs } from './marking/dense-bfs.js';
import { stackAStar } from './marking/stack-astar.js';
import { turningAStar } from './marking/turning-astar.js';
import { bidirectionalAStar } from './pooled/bidirectional-astar.js';
import { freeGround } from './striped/free-ground.js';
import { stripedBfs } from './striped/striped-bfs.js';
import { stripedFlood } from './striped/striped-flood.js';

/** A named solver takes the first of its own that suits, so the most specialised come first. */
const DIRECT: readonly Engine[] = [
  sealedEnd,
  bitboard,
  dial,
  corridor,
  compiledJumps,
  jumpPoints,
  bidirectionalAStar,
  freeGround,
  stripedFlood,
  compiledBestFirst,
  stripedBfs,
  denseBfs,
  stackAStar,
  turningAStar,
  breadthFirst,
  denseDijkstra,
  denseAStar,
  denseGreedy,
  uniformCost,
  aStar,
  greedyBestFirst,
];

export const ENGINES: readonly Engine[] = [/* @__PURE__ */ onDerivedGrid(DIRECT), ...DIRECT];

/** Those that take a solver's steps. */
export function enginesOf(solver: string): Engine[] {
  return DIRECT.filter(({ solvers }) => solvers?.includes(solver));
}

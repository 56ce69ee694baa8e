export { type ParallelOptions, ParallelSolver } from './parallel-solver.js';
export { generateTiledRows } from './tiled-rows.js';

// For @mazeworks/parallel, which supplies the threads.
export { runTask, type Task, type WorkerPool } from '../engines/bitboard/threaded-search.js';
export type { Request } from '../search/request.js';
export { ThreadedSolver } from '../solvers/threaded.js';

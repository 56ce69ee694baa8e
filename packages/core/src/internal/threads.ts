// For @mazeworks/parallel, which supplies the threads.
export {
  runTask,
  type Task,
  ThreadedSearch,
  type WorkerPool,
} from '../engines/bitboard/threaded-search.js';
export { checkRequest, type Request } from '../search/query.js';
export { beginSearch } from '../solvers/solve.js';

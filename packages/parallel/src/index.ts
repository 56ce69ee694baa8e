export { type ParallelOptions, ParallelSolver } from './parallel-solver.js';

// For the tests and the benchmarks, which run each engine alone.
export { ENGINES } from '../engines/table.js';
export { runToEnd } from '../search/answer.js';
export { Attempts } from '../search/attempts.js';
export { type Engine, supports, takes } from '../search/engine.js';
export { Problem, type Purpose } from '../search/problem.js';
export { readProblem } from '../search/request.js';
export { Scratch } from '../search/scratch.js';
export { solverWith } from '../search/strategy.js';

// What Piscina may run, by name.
export { share } from './maze.js';
export { profile } from './profile.js';
export { solversOf } from './solvers.js';
export { time } from './timing.js';

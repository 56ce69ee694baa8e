// A bundler cannot drop a default, so a page gets the bulk search only by importing `auto`.
export { plainAuto as defaultSolver } from './plain-auto.js';

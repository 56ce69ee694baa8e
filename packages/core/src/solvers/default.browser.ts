// A bundler cannot drop a default, so a page gets the bulk search only by importing `auto`.
export { lightAuto as defaultSolver } from './light-auto.js';

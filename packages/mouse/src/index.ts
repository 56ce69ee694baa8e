export type { Ends } from './course.js';
export type { Knowledge } from './display.js';
export { explore, type ExploreResult, type MouseStep } from './explore.js';
export { mouseCommands } from './mouse.js';
export type { Statistics } from './scoreboard.js';
export { Simulator } from './simulator.js';

export { easystar as easystarjs } from '../adapters/easystar.js';
export { l1Path as 'l1-path-finder' } from '../adapters/l1.js';
export { mazeworks as Mazeworks } from '../adapters/mazeworks.js';
export { pathfindingBfs as 'PathFinding.js BFS' } from '../adapters/pathfinding.js';

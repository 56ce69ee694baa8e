export { pathfindingJps as 'PathFinding.js JPS' } from '../adapters/pathfinding.js';

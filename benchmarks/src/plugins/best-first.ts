export {
  pathfindingAstar as 'PathFinding.js A*',
  pathfindingDijkstra as 'PathFinding.js Dijkstra',
} from '../adapters/pathfinding.js';

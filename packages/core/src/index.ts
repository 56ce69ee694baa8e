export { type Adjacency, adjacencyList } from './analysis/adjacency.js';
export { type Analysis, analyze } from './analysis/analyze.js';
export { checkPath, type PathCheck } from './analysis/check-path.js';
export {
  type DistanceField,
  distanceField,
  type ExitDistance,
  exitDistances,
} from './analysis/distances.js';
export { countShortestPaths, shortestPaths } from './analysis/shortest-paths.js';
export { simplePaths } from './analysis/simple-paths.js';
export { MazeError, type MazeErrorCode } from './errors.js';
export { borderGoals } from './grid/border.js';
export type { Cell } from './grid/cell.js';
export type { Direction, Side } from './grid/directions.js';
export { Grid, type GridKind } from './grid/grid.js';
export type { Maze, Opening, StreamedMaze } from './grid/maze.js';
export type { DiagonalRule, MoveOptions } from './grid/moves.js';
export { type PathIndex, prepare } from './prepared/path-index.js';
export type { SliceOptions } from './run.js';
export type { Heuristic } from './search/estimate.js';
export type { Path } from './search/path.js';
export type { RouteOptions, SolveOptions } from './search/query.js';
export type { NoPathResult, PathResult, Route, SolveResult } from './search/result.js';
export { search, type Search, solve, type Step } from './search/search.js';
export { Searcher } from './search/searcher.js';
export type { Query, Solver, SolverState, StepAction } from './search/solver.js';
export { astar } from './solvers/astar.js';
export { auto } from './solvers/auto.js';
export { bfs } from './solvers/bfs.js';
export { bidirectional } from './solvers/bidirectional.js';
export { deadEndFill } from './solvers/dead-end-fill.js';
export { dfs } from './solvers/dfs.js';
export { dijkstra } from './solvers/dijkstra.js';
export { greedy } from './solvers/greedy.js';
export { iddfs } from './solvers/iddfs.js';
export { jps } from './solvers/jps.js';
export { type SolverName, solvers } from './solvers/table.js';
export { tremaux } from './solvers/tremaux.js';
export { leftHand, rightHand } from './solvers/wall-follower.js';

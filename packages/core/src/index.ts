export { type Adjacency, adjacencyList } from './analysis/adjacency.js';
export { type Analysis, analyze } from './analysis/analyze.js';
export { checkPath, type PathCheck } from './analysis/check-path.js';
export {
  type DistanceField,
  distanceField,
  type DistanceOptions,
  type ExitDistance,
  exitDistances,
} from './analysis/distances.js';
export { type FarthestCells, farthestCells, type FarthestOptions } from './analysis/farthest.js';
export { type FlowField, flowField, type FlowOptions } from './analysis/flow-field.js';
export { countShortestPaths, shortestPaths } from './analysis/shortest-paths.js';
export { simplePaths } from './analysis/simple-paths.js';
export { lineOfSight, smooth } from './analysis/smooth.js';
export { MazeError, type MazeErrorCode } from './errors/maze-error.js';
export { borderGoals } from './grid/border.js';
export { Grid } from './grid/grid.js';
export type { Opening } from './grid/maze.js';
export { gridFromShared, type SharedGrid, shareGrid } from './grid/share.js';
export type { GridKind } from './grid/storage.js';
export type { Jump, Path } from './paths/path.js';
export type { PathRequest } from './planner/path-request.js';
export { Planner } from './planner/planner.js';
export type { PlannerPort } from './planner/port.js';
export { servePlanners } from './planner/serve.js';
export { WorkerPlanner } from './planner/worker-planner.js';
export type { PathIndex } from './prepared/path-index.js';
export { loadIndex, prepare, prepareAsync, type PrepareOptions } from './prepared/prepare.js';
export { type DiagonalRule, diagonalRules, type MoveOptions } from './rules/diagonal.js';
export type { Maze, StreamedMaze } from './rules/maze.js';
export type { OneWay } from './rules/one-way.js';
export type { Portal } from './rules/portals.js';
export type { MovementRules } from './rules/table.js';
export type { TimeLimit } from './search/deadline.js';
export { plainResult } from './search/plain-result.js';
export type { RouteOptions, SolveOptions } from './search/request.js';
export type { NoPathResult, PathResult, Route, SolveResult } from './search/result.js';
export { Run, type SliceOptions } from './search/run.js';
export type { Search } from './search/search.js';
export type { Query, Solver, SolverState, Step, StepAction } from './search/solver.js';
export { auto } from './solvers/auto.js';
export { bidirectional } from './solvers/bidirectional.js';
export { astar, bfs, dijkstra, greedy, jps } from './solvers/classic.js';
export { deadEndFill } from './solvers/dead-end-fill.js';
export { dfs } from './solvers/dfs.js';
export { explain, type ExplainedSearch, type SearchNode } from './solvers/explain.js';
export { iddfs } from './solvers/iddfs.js';
export { Searcher } from './solvers/searcher.js';
export {
  searchStates,
  solveStates,
  type StateResult,
  type StateSearch,
  type StateStep,
} from './solvers/solve-states.js';
export { search, solve } from './solvers/solve.js';
export { type SolverName, solvers } from './solvers/table.js';
export { tremaux } from './solvers/tremaux.js';
export { leftHand, rightHand } from './solvers/wall-follower.js';
export { type Heuristic, heuristics } from './space/heuristics.js';
export type { StateOptions } from './space/puzzle-space.js';
export type { Cell } from './topology/cell.js';
export type { ShapeName } from './topology/shapes/shape.js';
export { shapes } from './topology/shapes/table.js';
export type { Direction, Side } from './topology/square.js';

// `@mazeworks/core/small`: the two plain algorithms on a grid's space, and nothing that would make a bundle large.
import { BestFirst } from './algorithms/best-first.js';
import { BreadthFirst } from './algorithms/breadth-first.js';
import { MazeError } from './errors/maze-error.js';
import { cannotHonour, checkOptions, type OptionRules } from './errors/options.js';
import * as is from './errors/rules.js';
import { anyStorageOf, type BaseGrid, needsSquares } from './grid/base-grid.js';
import { checkEnds } from './grid/checks.js';
import type { Grid } from './grid/grid.js';
import { tracePath } from './paths/path-builder.js';
import type { CompactPath } from './paths/path.js';
import { blocked } from './rules/blocked.js';
import { diagonal, OTHER_MOVE_NAMES } from './rules/diagonal.js';
import { assertNotAborted, checkTotal, LIMITS, maxCostOf } from './search/limits.js';
import type { SolveOptions } from './search/request.js';
import type { SolveResult } from './search/result.js';
import type { Query, Solver, SolverState } from './search/solver.js';
import { ASTAR, BFS } from './solvers/descriptions.js';
import { spaceOf } from './space/grid-space.js';
import { cellAt, indexOf } from './topology/cell.js';

export { MazeError };
export { BaseGrid as Grid } from './grid/base-grid.js';

export type SmallOptions = Pick<
  SolveOptions,
  'start' | 'goal' | 'solver' | 'diagonal' | 'blocked' | 'maxCost' | 'signal'
>;

type SmallQuery = Omit<Query, 'reuse'>;

/** Breadth-first search, for straight moves without weights. */
export const bfs: Solver = {
  ...BFS,
  complete: true,
  shapes: true,
  begin: (query) => begin(query, false),
};

/** A*, for any weights and diagonals. */
export const astar: Solver = {
  ...bfs,
  ...ASTAR,
  weights: true,
  diagonals: true,
  begin: (query) => begin(query, true),
};

const OPTIONS: OptionRules = {
  start: is.anything,
  goal: is.anything,
  solver: ['the bfs or astar of core/small', (it) => it === bfs || it === astar],
  ...LIMITS,
  ...diagonal.options,
  ...blocked.options,
};

/** Finds a path from a start to a goal. The solver defaults to `astar`. */
export function solve(grid: BaseGrid, options: SmallOptions): SolveResult;
export function solve(grid: Grid, options: SmallOptions): SolveResult {
  const { weights, shaped } = anyStorageOf(grid);
  checkOptions('core/small', options, OPTIONS, OTHER_MOVE_NAMES);
  assertNotAborted(options.signal);
  const solver = options.solver || astar;
  const rule = diagonal.read(options, grid) ?? false;
  if (rule && shaped) throw needsSquares('diagonal', grid);
  if (solver === bfs && (weights ?? rule))
    throw cannotHonour('bfs', weights ? 'weights' : 'diagonal');
  const starts = checkEnds(grid, options.start, 'start');
  if (starts.length === 0) throw new MazeError('invalid-start', 'a search needs a start');
  const goals = checkEnds(grid, options.goal, 'goal');
  const query = {
    grid,
    starts,
    goals,
    diagonal: rule,
    heuristic: rule ? 'octile' : 'manhattan',
  } as const;
  const state = begin(query, solver === astar, options);
  if (state.status === 'running') state.advance(Infinity);
  const path = state.status === 'found' ? state.path() : null;
  return {
    status: state.status,
    moves: path && path.length - 1,
    cost: path && checkTotal(path.costWith(spaceOf(grid).costs)),
    path,
    visited: state.visited,
    solver: solver.name,
    engine: solver === bfs ? 'breadth-first' : 'a-star',
  } as SolveResult;
}

function begin(
  { grid, starts, goals, diagonal: rule, heuristic }: SmallQuery,
  isInformed: boolean,
  options: Partial<SmallOptions> = {},
): Omit<SolverState, 'path'> & { path(): CompactPath } {
  let space = spaceOf(grid);
  const cells = options.blocked && blocked.read(options, grid);
  if (cells) space = blocked.apply(space, cells);
  if (rule) space = diagonal.apply(space, rule);
  const ends = new Set(goals.map((goal) => indexOf(grid, goal)));
  const task = {
    space,
    starts: starts.map((start) => [indexOf(grid, start), 0] as const),
    isGoal: (cell: number) => ends.has(cell),
    maxCost: maxCostOf(options),
  };
  const search = isInformed
    ? new BestFirst(task, {
        estimate: space.estimateTo([...ends], heuristic),
        countsMoves: space.costs.least === 0,
      })
    : new BreadthFirst(task);
  return Object.assign(search, {
    lastStep: () => ({ action: 'visit', cell: cellAt(grid, search.current) }) as const,
    path: () => tracePath(space.topology, search.tree, search.current),
  });
}

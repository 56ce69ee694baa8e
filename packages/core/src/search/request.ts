// From a caller's options to a problem. They are checked and copied at the time of the call.
import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { checkOptions, type OptionRules, type OtherNames } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { checkEnds } from '../grid/checks.js';
import { anyStorageOf, type Grid, needsSquares } from '../grid/grid.js';
import { watchGrid } from '../grid/watch.js';
import { OTHER_MOVE_NAMES } from '../rules/diagonal.js';
import { MOVEMENT, type MovementRules, readRules } from '../rules/table.js';
import { type Heuristic, heuristics } from '../space/heuristics.js';
import { type Cell, cellList, checkedIndexOf } from '../topology/cell.js';
import { Bit } from '../topology/square.js';
import { assertNotAborted, LIMITS, type Limits, maxCostOf } from './limits.js';
import { Problem, type Question } from './problem.js';
import type { Solver } from './solver.js';

export interface RouteOptions extends MovementRules {
  /** With several starts, the path leaves from whichever serves best. */
  readonly start: Cell | readonly Cell[];
  /** With several goals, any one ends the search. With none, it explores and finds no path. */
  readonly goal: Cell | readonly Cell[];
}

export interface SolveOptions extends RouteOptions, Limits {
  /** Defaults to `auto`. */
  readonly solver?: Solver;
  /** Defaults to `manhattan`, or with diagonals to `octile`. */
  readonly heuristic?: Heuristic;
  /** Without a path, go to the reachable cell closest to a goal. A goal may then be a wall. */
  readonly nearest?: boolean;
  /** Allows a path that is dearer than the cheapest by this share, such as 0.2, where that is quicker. */
  readonly tolerance?: number;
  /** Gives up after visiting so many cells. With `nearest`, the path then leads to the closest so far. */
  readonly maxVisited?: number;
}

/** Everything that a search needs of its caller. */
export interface Request {
  readonly problem: Problem;
  readonly solver?: Solver;
  /** With `nearest`: all of the caller's goals, where the problem has only the open ones. */
  readonly nearestTo?: readonly Cell[];
  readonly maxVisited?: number;
  /** Throws once the grid is edited or the signal is aborted. */
  readonly assertLive?: () => void;
}

/** More would gain nothing, and could make an estimate overflow. */
const MOST_TOLERANCE = 10;

export const ENDS: OptionRules = { start: is.anything, goal: is.anything };
/** How a path is found, which has no bearing on what is done with it afterwards. */
export const METHOD: OptionRules = {
  solver: [
    'a solver such as bfs or solvers[name]',
    (value) => typeof (value as Partial<Solver>).begin === 'function',
  ],
  heuristic: /* @__PURE__ */ is.oneOf(heuristics),
  tolerance: is.cost,
  maxVisited: /* @__PURE__ */ is.whole(1),
};
export const ROUTE: OptionRules = /* @__PURE__ */ (() => ({ ...ENDS, ...MOVEMENT, ...LIMITS }))();
export const SOLVE: OptionRules = /* @__PURE__ */ (() => ({
  ...ROUTE,
  ...METHOD,
  nearest: is.flag,
}))();

export const OTHER_NAMES: OtherNames = {
  ...OTHER_MOVE_NAMES,
  start: /^(from|source|origin)$/,
  goal: /^(to|end|target|destination)$/,
  solver: /^(algorithm|finder)$/,
  nearest: /^closest$/,
};

/** For a function of a grid that takes the options in `rules`. */
export function checkQueryOptions(
  who: string,
  grid: Grid,
  options: object,
  rules: OptionRules,
  otherNames = OTHER_NAMES,
): void {
  anyStorageOf(grid);
  checkOptions(who, options, rules, otherNames);
}

/** For options that `checkQueryOptions` has passed. */
export function readProblem(
  grid: Grid,
  options: Omit<SolveOptions, 'start' | 'goal'>,
  { start, goal }: Pick<SolveOptions, 'start' | 'goal'>,
  more?: Pick<Question, 'purpose' | 'scratch'>,
): Problem {
  if (options.heuristic && anyStorageOf(grid).shaped) throw needsSquares('heuristic', grid);
  const starts = checkEnds(grid, start, 'start');
  if (starts.length === 0) throw new MazeError('invalid-start', 'a search needs a start');
  const isOpen = (cell: Cell): boolean =>
    !(anyStorageOf(grid).cells[checkedIndexOf(grid, cell, 'goal')] & Bit.Solid);
  return new Problem({
    grid,
    starts,
    goals: checkEnds(grid, options.nearest ? cellList(goal).filter(isOpen) : goal, 'goal'),
    rules: readRules(grid, options),
    heuristic: options.heuristic || undefined,
    maxCost: maxCostOf(options),
    tolerance: Math.min(options.tolerance || 0, MOST_TOLERANCE),
    purpose: more?.purpose,
    scratch: more?.scratch,
  });
}

export function checkRequest(
  who: string,
  grid: Grid,
  options: SolveOptions,
  more?: Pick<Question, 'purpose' | 'scratch'>,
  rules = SOLVE,
): Request {
  const assertUnchanged = watchGrid(grid, 'during the search: start a new one');
  checkArgument('options', options, ['{ start, goal }', is.object[1]]);
  checkQueryOptions(who, grid, options, rules);
  const { signal, nearest } = options;
  return {
    problem: readProblem(grid, options, options, more),
    solver: options.solver || undefined,
    nearestTo: nearest ? cellList(options.goal).map(({ row, col }) => ({ row, col })) : undefined,
    maxVisited: options.maxVisited === Infinity ? undefined : options.maxVisited,
    assertLive() {
      assertUnchanged();
      assertNotAborted(signal);
    },
  };
}

import { invalidOption, MazeError } from '../errors.js';
import { type Cell, cellList, checkedIndexOf, describeCell } from '../grid/cell.js';
import { Bit } from '../grid/directions.js';
import { type Grid, type GridStorage, storageOf } from '../grid/grid.js';
import { checkDiagonal, type MoveOptions } from '../grid/moves.js';
import { type Heuristic, HEURISTICS } from './estimate.js';
import type { Query, Solver } from './solver.js';

export interface RouteOptions extends MoveOptions {
  /** With several starts, the path leaves from whichever serves best. */
  readonly start: Cell | readonly Cell[];
  /** With several goals, any one ends the search. With none, it explores and finds no path. */
  readonly goal: Cell | readonly Cell[];
}

export interface SolveOptions extends RouteOptions {
  /** Defaults to `auto`. In a browser bundle, name it to get its bulk search of large grids. */
  readonly solver?: Solver;
  /** Defaults to `manhattan`, or with diagonals to `octile`. */
  readonly heuristic?: Heuristic;
  /** Without a path, go to the reachable cell closest to a goal. A goal may then be a wall. */
  readonly nearest?: boolean;
}

export function checkQuery(
  grid: Grid,
  options: SolveOptions,
  reuse: Query['reuse'] = (create) => create(grid),
): Query {
  if (Object(options) !== options) throw invalidOption('options', '{ start, goal }', options);
  const starts = checkEnds(grid, options.start, 'start');
  if (starts.length === 0) throw new MazeError('invalid-start', 'a search needs a start');
  const isReachable = (goal: Cell): boolean =>
    !options.nearest || !(storageOf(grid).cells[checkedIndexOf(grid, goal, 'goal')] & Bit.Solid);
  const goals = checkEnds(grid, cellList(options.goal).filter(isReachable), 'goal');
  const diagonal = checkDiagonal(options);
  const { heuristic = diagonal ? 'octile' : 'manhattan' } = options;
  if (!HEURISTICS.includes(heuristic)) {
    throw invalidOption('heuristic', `one of ${HEURISTICS.join(', ')}`, heuristic);
  }
  return { grid, starts, goals, diagonal, heuristic, reuse };
}

/** Refuses a question that the solver would answer wrongly. */
export function checkSolver(solver: Solver, { grid, diagonal, heuristic }: Query): void {
  if (typeof solver.begin !== 'function') {
    throw invalidOption('solver', 'a solver such as bfs or solvers[name]', solver);
  }
  const refuse = (reason: string): never => {
    throw new MazeError('unsupported', `${solver.name} ${reason}: use auto, astar or dijkstra`);
  };
  if (grid.weighted && !solver.weights) refuse('ignores weights, and this grid has them');
  if (diagonal && !solver.diagonals) refuse('does not move diagonally');
  if (grid.kind === 'walls' && solver.tilesOnly)
    refuse('needs tiles, and this grid has thin walls');
  if (diagonal && heuristic === 'manhattan' && solver.shortest) {
    throw invalidOption(
      'with diagonals, which manhattan overestimates, the heuristic',
      'octile or euclidean',
      heuristic,
    );
  }
}

/** Copies of the ends, each once, all of them open cells. */
export function checkEnds(
  grid: Grid,
  ends: Cell | readonly Cell[],
  role: 'start' | 'goal',
): Cell[] {
  const storage = storageOf(grid);
  const distinct = new Map<number, Cell>();
  for (const end of cellList(ends)) {
    distinct.set(openIndexOf(storage, end, role), { row: end.row, col: end.col });
  }
  return [...distinct.values()];
}

export function openIndexOf(storage: GridStorage, end: Cell, role: 'start' | 'goal'): number {
  const index = checkedIndexOf(storage, end, role);
  if (!(storage.cells[index] & Bit.Solid)) return index;
  throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(end)} is on a wall`);
}

/** Whether every move costs 1, so that counting moves is enough. */
export function hasUnitCosts({ grid, diagonal }: Query): boolean {
  return !grid.weighted && !diagonal;
}

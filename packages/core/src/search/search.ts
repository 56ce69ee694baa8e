import { invalidOption, MazeError } from '../errors.js';
import { type Cell, indexOf } from '../grid/cell.js';
import { type Direction, directionsOf, Bit } from '../grid/directions.js';
import { type Grid, type GridStorage, storageOf } from '../grid/grid.js';
import { Run } from '../run.js';
import { auto } from '../solvers/auto.js';
import { CompactPath } from './path.js';
import { checkQuery, type SolveOptions } from './query.js';
import type { SolveResult } from './result.js';
import type { Solver, SolverState, StepAction } from './solver.js';

export interface Step {
  readonly action: StepAction;
  readonly cell: Cell;
  /** Every move that the maze allows from `cell`. */
  readonly moves: readonly Direction[];
}

/** A search in progress. */
export class Search extends Run<Step, SolveResult> {
  readonly #storage: GridStorage;
  readonly #revision: number;
  readonly #solver: Solver;
  readonly #state: SolverState;

  constructor(grid: Grid, options: SolveOptions) {
    super();
    const { solver = auto } = options;
    if (typeof solver.begin !== 'function') {
      throw invalidOption('solver', 'a solver such as bfs or solvers[name]', solver);
    }
    this.#storage = storageOf(grid);
    this.#revision = this.#storage.revision;
    this.#solver = solver;
    this.#state = solver.begin(checkQuery(grid, options));
  }

  /** How many cells the search has examined so far. */
  get visited(): number {
    return this.#state.visited;
  }

  protected get finished(): boolean {
    return this.#state.status !== 'running';
  }

  protected work(budget: number): number {
    if (this.#storage.revision !== this.#revision) {
      throw new MazeError('grid-changed', 'the grid was edited during the search: start a new one');
    }
    return this.#state.advance(budget);
  }

  protected lastStep(): Step {
    const { action, cell } = this.#state.lastStep();
    const exits = this.#storage.cells[indexOf(this.#storage, cell)] & Bit.Exits;
    return { action, cell, moves: directionsOf(exits) };
  }

  protected conclude(): SolveResult {
    const { status, visited } = this.#state;
    const solver = this.#solver.name;
    if (status === 'unreachable' || status === 'gave-up') {
      return { status, moves: null, cost: null, path: null, visited, solver };
    }
    const path = CompactPath.from(this.#state.path());
    const moves = path.length - 1;
    return { status: 'found', moves, cost: moves, path, visited, solver };
  }
}

/** Sets up a search to take step by step. */
export function search(grid: Grid, options: SolveOptions): Search {
  return new Search(grid, options);
}

/** Finds a path from a start to a goal. */
export function solve(grid: Grid, options: SolveOptions): SolveResult {
  return search(grid, options).finish();
}

import { invalidOption, MazeError } from '../errors.js';
import { type Cell, cellList, indexOf } from '../grid/cell.js';
import { type Direction, directionsOf } from '../grid/directions.js';
import { type Grid, type GridStorage, storageOf } from '../grid/grid.js';
import { Moves } from '../grid/moves.js';
import { Run, type SliceOptions } from '../run.js';
import { defaultSolver } from '../solvers/default.js';
import { hurry } from './hurry.js';
import { NearestFallback } from './nearest.js';
import { CompactPath } from './path.js';
import { checkQuery, checkSolver, hasUnitCosts, type SolveOptions } from './query.js';
import type { SolveResult } from './result.js';
import type { Query, Solver, SolverState, StepAction } from './solver.js';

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
  readonly #query: Query;
  readonly #state: SolverState;
  #moves: Moves | undefined;

  /** @internal */
  constructor(grid: Grid, options: SolveOptions, reuse?: Query['reuse']) {
    super();
    const query = (this.#query = checkQuery(grid, options, reuse));
    const solver = (this.#solver = options.solver ?? defaultSolver);
    checkSolver(solver, query);
    this.#storage = storageOf(grid);
    this.#revision = this.#storage.revision;
    this.#state = options.nearest
      ? new NearestFallback(solver, query, cellList(options.goal))
      : solver.begin(query);
    if (Object(this.#state) !== this.#state)
      throw invalidOption(`what ${solver.name}'s begin returns`, 'a state', this.#state);
  }

  /** How many cells the search has examined so far. */
  get visited(): number {
    return this.#state.visited;
  }

  override finish(): SolveResult {
    hurry(this.#state);
    return super.finish();
  }

  override finishAsync(options?: SliceOptions): Promise<SolveResult> {
    hurry(this.#state);
    return super.finishAsync(options);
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
    const { grid, diagonal } = this.#query;
    const { action, cell } = this.#state.lastStep();
    this.#moves ??= new Moves(grid, diagonal);
    return { action, cell, moves: directionsOf(this.#moves.from(indexOf(grid, cell))) };
  }

  protected conclude(): SolveResult {
    const state = this.#state;
    const { status, visited } = state;
    const solver = this.#solver.name;
    if (status === 'unreachable' || status === 'gave-up') {
      return { status, moves: null, cost: null, path: null, visited, solver };
    }
    if (status !== 'found')
      throw invalidOption(`the final status of ${solver}`, 'found, unreachable or gave-up', status);
    const path = CompactPath.from(state.path());
    const moves = path.length - 1;
    const cost = hasUnitCosts(this.#query) ? moves : path.costOn(this.#storage);
    const isPartial = state instanceof NearestFallback && state.fellBack;
    return { status: isPartial ? 'partial' : 'found', moves, cost, path, visited, solver };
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

// A `Solver` as an engine. It may be anybody's, so a broken promise becomes an error that names it.
import { describeValue, invalidOption } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { topologyOf } from '../space/grid-space.js';
import { type Cell, contains, describeCell, indexOf, isCell } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import type { Engine, EngineState } from './engine.js';
import type { Entry, Explainable } from './explainable.js';
import { PathBuilder } from '../paths/path-builder.js';
import { CompactPath } from '../paths/path.js';
import type { Feature, Problem } from './problem.js';
import type { Solver, SolverState } from './solver.js';

const STATUSES = ['running', 'found', 'unreachable', 'gave-up'];

/** It has the features that a `Query` can state, as far as the solver's flags claim them. */
export function engineOf(solver: Solver): Engine {
  const features: Feature[] = ['severalEnds', 'noGoal', 'heuristic', 'explain'];
  if (solver.shapes) features.push('shape');
  if (!solver.tilesOnly) features.push('thinWalls');
  if (solver.weights) features.push('weights', 'wideWeights', 'freeGround');
  if (solver.diagonals) features.push('diagonal', 'cut-corners', 'squeeze');
  return { name: solver.name, features, begin: (problem) => new CheckedState(solver, problem) };
}

class CheckedState implements EngineState {
  readonly #name: string;
  readonly #problem: Problem;
  readonly #state: SolverState & Explainable;

  constructor(solver: Solver, problem: Problem) {
    this.#name = solver.name;
    this.#problem = problem;
    const state = (this.#state = solver.begin(problem));
    if (Object(state) !== state) throw this.#broken('begin returns', 'a state', state);
  }

  get status(): SolverState['status'] {
    const { status } = this.#state;
    if (STATUSES.includes(status)) return status;
    throw this.#broken('state gives as its status', 'found, unreachable or gave-up', status);
  }

  get visited(): number {
    return this.#state.visited;
  }

  skipSteps(): void {
    this.#state.skipSteps?.();
  }

  /** A state that stays `running` without a step would be asked again for ever. */
  advance(budget: number): number {
    const taken = this.#having('advance').advance(budget);
    if (typeof taken === 'number' && taken > 0) return taken;
    if (this.status !== 'running') return 0;
    throw this.#broken('advance returns while it is running', 'a count of 1 or more steps', taken);
  }

  lastStep(): ReturnType<SolverState['lastStep']> {
    const step = this.#having('lastStep').lastStep();
    if (isCell((step as typeof step | undefined)?.cell))
      return { action: step.action, cell: step.cell };
    throw this.#broken('lastStep returns', '{ action, cell }', step);
  }

  path(): CompactPath {
    const cells = this.#having('path').path();
    return cells instanceof CompactPath ? cells : compact(cells, topologyOf(this.#problem.grid));
  }

  entryOf(cell: number): Entry | undefined {
    return this.#state.entryOf?.(cell);
  }

  waiting(): Iterable<Entry> {
    return this.#state.waiting?.() ?? [];
  }

  get reason(): string | undefined {
    return this.#state.reason;
  }

  #having(method: keyof SolverState): SolverState {
    if (typeof this.#state[method] === 'function') return this.#state;
    throw new MazeError('invalid-option', `the state of ${this.#name} has no ${method} function`);
  }

  #broken(what: string, expected: string, value: unknown): MazeError {
    return invalidOption(`what ${this.#name}'s ${what}`, expected, value);
  }
}

function compact(cells: Iterable<Cell>, topology: Topology): CompactPath {
  const invalid = (message: string): MazeError => new MazeError('invalid-path', message);
  if (!(Symbol.iterator in Object(cells)))
    throw invalid(`a path must list cells, not be ${describeValue(cells)}`);
  const path = new PathBuilder();
  let start: Cell | undefined;
  let end: Cell | undefined;
  for (const given of cells) {
    if (!isCell(given))
      throw invalid('each cell of a path must be { row, col } with whole numbers');
    const cell = { row: given.row, col: given.col };
    if (!contains(topology, cell))
      throw invalid(`the path leaves the grid at ${describeCell(cell)}`);
    if (end) {
      const heading = topology.headingBetween(end, cell);
      if (heading < 0)
        throw invalid(`the path jumps from ${describeCell(end)} to ${describeCell(cell)}`);
      path.write(heading);
    }
    start ??= cell;
    end = cell;
  }
  if (!start || !end) throw invalid('the path has no cells');
  return path.take(topology, indexOf(topology, start), indexOf(topology, end));
}

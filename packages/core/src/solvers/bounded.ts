import type { CompactPath } from '../paths/path.js';
import type { Answering } from '../search/attempts.js';
import type { EngineState } from '../search/engine.js';
import type { Entry } from '../search/explainable.js';
import type { Request } from '../search/request.js';
import type { Solver } from '../search/solver.js';
import { beginAttempts } from '../search/strategy.js';
import type { Distance } from '../space/heuristics.js';
import type { Cell } from '../topology/cell.js';
import { distanceToTargets } from './closest-cells.js';

/** Gives any search the `maxVisited` option. It never skips steps, since an engine that works in bulk visits far more. */
export class Bounded implements Answering {
  status: EngineState['status'];
  readonly #request: Request;
  readonly #solver: Solver;
  readonly #search: Answering;
  readonly #most: number;
  /** With `nearest`. A path must pass its `via` cells, so then no cell on the way will do. */
  readonly #distanceOf: Distance | undefined;
  #closest: Cell;
  #least = Infinity;
  /** The search that has the path. */
  #finder: Answering;

  constructor(request: Request, solver: Solver, search: Answering, most: number) {
    const { problem, nearestTo } = (this.#request = request);
    this.#solver = solver;
    this.#finder = this.#search = search;
    this.#most = most;
    this.#closest = problem.starts[0];
    this.status = search.status;
    if (nearestTo?.length && !problem.rules.via)
      this.#distanceOf = distanceToTargets(problem, nearestTo);
  }

  get visited(): number {
    return Math.min(this.#search.visited, this.#most);
  }

  get engine(): string {
    return this.#search.engine;
  }

  get cost(): number | undefined {
    return this.#finder.cost;
  }

  advance(budget: number): number {
    const search = this.#search;
    const taken = search.advance(
      this.#distanceOf ? 1 : Math.max(1, Math.min(budget, this.#most - search.visited)),
    );
    if (this.#distanceOf) {
      const { cell } = search.lastStep();
      const distance = this.#distanceOf(cell.row, cell.col, this.#least);
      if (distance < this.#least) [this.#least, this.#closest] = [distance, cell];
    }
    this.status = search.status;
    if (this.status === 'running' && search.visited >= this.#most)
      this.status = this.#distanceOf ? this.#findClosest() : 'gave-up';
    return taken;
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    return this.#search.lastStep();
  }

  path(): CompactPath {
    return this.#finder.path();
  }

  entryOf(cell: number): Entry | undefined {
    return this.#search.entryOf?.(cell);
  }

  waiting(): Iterable<Entry> {
    return this.#search.waiting?.() ?? [];
  }

  get reason(): string | undefined {
    return this.#search.reason;
  }

  /** A search for a cell that was visited goes over the same ground, unless that visit came from the goal's side. */
  #findClosest(): EngineState['status'] {
    const { problem } = this.#request;
    const limit = 2 * this.#most;
    for (const goal of [this.#closest, problem.starts[0]]) {
      const finder = (this.#finder = beginAttempts(this.#solver, problem.with({ goals: [goal] })));
      while (finder.status === 'running' && finder.visited < limit)
        finder.advance(limit - finder.visited);
      if (finder.status === 'found') return 'found';
    }
    return 'gave-up';
  }
}

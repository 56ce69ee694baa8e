import { beginGeneral } from '../engines/general/engines.js';
import { MazeError } from '../errors/maze-error.js';
import type { Answering } from '../search/attempts.js';
import type { EngineState } from '../search/engine.js';
import type { CompactPath } from '../paths/path.js';
import type { Problem } from '../search/problem.js';
import type { Solver } from '../search/solver.js';
import { beginAttempts } from '../search/strategy.js';
import { type Cell, cellAt } from '../topology/cell.js';
import { closestCandidates, distanceToTargets } from './closest-cells.js';

/**
 * Gives any solver the `nearest` option. Where it proves that there is no path, it runs again with the closest
 * cells as its goals: first those that a look around suggests, and failing that those that a flood reaches.
 */
export class Nearest implements Answering {
  readonly #solver: Solver;
  readonly #problem: Problem;
  /** The caller's goals, walls included. Empty once the flood has begun. */
  #targets: readonly Cell[];
  #closest: Cell[] = [];
  #hasLookedAround = false;
  #flood: EngineState | undefined;
  #search: Answering;
  /** The one of those two that took the last step. */
  #latest: EngineState;
  #visitedBefore = 0;
  #skipsSteps = false;

  constructor(solver: Solver, problem: Problem, targets: readonly Cell[]) {
    if (problem.rules.via?.inBestOrder)
      throw new MazeError('unsupported', 'nearest needs the via cells in a given order');
    this.#solver = solver;
    this.#problem = problem;
    this.#targets = targets;
    this.#latest = this.#search = beginAttempts(solver, problem);
    this.#moveOn(problem.goals.length === 0);
  }

  get status(): EngineState['status'] {
    return (this.#flood ?? this.#search).status;
  }

  get visited(): number {
    return Math.max(this.#visitedBefore, (this.#flood ?? this.#search).visited);
  }

  get engine(): string {
    return this.#search.engine;
  }

  get cost(): number | undefined {
    return this.#search.cost;
  }

  skipSteps(): void {
    this.#skipsSteps = true;
    this.#search.skipSteps?.();
  }

  advance(budget: number): number {
    const taken = (this.#latest = this.#flood ?? this.#search).advance(budget);
    this.#moveOn();
    return taken === 0 && this.status === 'running' ? this.advance(budget) : taken;
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    const step = this.#latest.lastStep();
    return 'engine' in this.#latest ? step : { ...step, action: 'mark' };
  }

  path(): CompactPath {
    return this.#search.path();
  }

  #moveOn(isHopeless = false): void {
    if (this.status !== 'unreachable' && !isHopeless) return;
    this.#visitedBefore = this.visited;
    if (!this.#hasLookedAround) this.#closest = closestCandidates(this.#problem, this.#targets);
    this.#hasLookedAround = true;
    if (this.#closest.length > 0) {
      const problem = this.#problem.with({ goals: this.#closest.splice(0) });
      this.#flood = undefined;
      this.#search = beginAttempts(this.#solver, problem);
      if (this.#skipsSteps) this.skipSteps();
      this.#moveOn();
    } else if (this.#targets.length > 0) this.#beginFlood();
  }

  #beginFlood(): void {
    const { grid, space, rules, maxCost } = this.#problem;
    const distanceOf = distanceToTargets(this.#problem, this.#targets);
    const ties = new Set<number>();
    let least = Infinity;
    const isGoal = (state: number): boolean => {
      const index = state >> space.facingBits;
      const cell = cellAt(grid, index);
      const distance = distanceOf(cell.row, cell.col, least);
      if (distance < least) {
        least = distance;
        this.#closest = [];
        ties.clear();
      }
      if (distance === least && !ties.has(index)) {
        ties.add(index);
        this.#closest.push(cell);
      }
      return false;
    };
    // Costs matter only to a limit, and to the way through `via` cells.
    const order = rules.via || maxCost < Infinity ? 'cost' : 'moves';
    this.#targets = [];
    this.#flood = beginGeneral(this.#problem.with({ goals: [] }), order, { isGoal });
  }
}

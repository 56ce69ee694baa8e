import { MinHeap } from '../collections/min-heap.js';
import { REPAIRING, Repairing } from '../engines/general/repairing.js';
import type { CompactPath } from '../paths/path.js';
import type { Answering } from '../search/attempts.js';
import type { Problem } from '../search/problem.js';
import { distanceToTargets } from '../solvers/closest-cells.js';
import { type Cell, cellAt, indexOf } from '../topology/cell.js';
import { type TerrainEstimate, terrainEstimateOf } from './terrain-estimate.js';

/** A search without edits takes under two steps for each state. Past this many, the repairs are winning. */
const MOST_STEPS_A_STATE = 6;
const SPARE_STEPS = 1024;

/** A* for one request, which goes on across edits. */
export class RepairedPath implements Answering {
  readonly engine = REPAIRING;
  status: Answering['status'] = 'running';
  readonly #goals: readonly Cell[];
  readonly #takesNearest: boolean;
  #problem: Problem;
  #terrain: TerrainEstimate | undefined;
  /** It begins once its estimate is ready. */
  #repairing: Repairing | undefined;
  /** With `nearest`: the cells that were visited, by their distance from a goal. */
  readonly #nearby = new MinHeap();
  #end = -1;

  /** A wall may cover some of the `goals` now, and be gone before the search ends. */
  constructor(problem: Problem, goals: readonly Cell[], takesNearest: boolean) {
    this.#problem = problem;
    this.#goals = goals;
    this.#takesNearest = takesNearest;
    if (goals.length === problem.goals.length && !takesNearest)
      this.#terrain = terrainEstimateOf(problem);
  }

  get visited(): number {
    return this.#repairing?.search.held ?? 0;
  }

  get cost(): number | undefined {
    return this.#problem.space.undo ? undefined : this.#repairing?.costOf(this.#end);
  }

  /** False if it does not gain on the edits. It begins again if one has made its estimate too high. */
  follow(problem: Problem, edited: readonly number[]): boolean {
    const { steps = 0, held = 0 } = this.#repairing?.search ?? {};
    const isLighter = problem.space.costs.least < this.#problem.space.costs.least;
    if (isLighter || steps > SPARE_STEPS + MOST_STEPS_A_STATE * held) return false;
    this.#problem = problem;
    if (this.#terrain?.holds() === false) this.#terrain = this.#repairing = undefined;
    this.#repairing?.follow(problem, edited);
    return true;
  }

  advance(budget: number): number {
    if (!this.#repairing) {
      const piece = this.#terrain?.work.next();
      if (!piece || piece.done) this.#begin(piece?.value);
      return 1;
    }
    const { search } = this.#repairing;
    const taken = search.advance(budget);
    if (!search.isDone) return taken;
    if (this.#end < 0) this.#end = this.#nearest(this.#repairing);
    this.status = this.#end < 0 ? 'unreachable' : 'found';
    return taken;
  }

  lastStep(): ReturnType<Answering['lastStep']> {
    return { action: 'mark', cell: this.#problem.starts[0] };
  }

  path(): CompactPath {
    return (this.#repairing as Repairing).pathTo(this.#end);
  }

  #begin(byTerrain: ((cell: number) => number) | undefined): void {
    const [problem, goals] = [this.#problem, this.#goals];
    const { grid, space, rules, maxCost, diagonal } = problem;
    const { facingBits } = space;
    const cells = new Set(goals.map((goal) => indexOf(grid, goal)));
    const distanceOf = this.#takesNearest && cells.size > 0 && distanceToTargets(problem, goals);
    // An edit may open a portal, which would lower the estimate. And a limit must not hide the nearest cell.
    const isBlind = rules.portals ?? (this.#takesNearest && maxCost < Infinity);
    const estimate = byTerrain ?? space.estimateTo([...cells], diagonal ? 'octile' : 'manhattan');
    this.#repairing = new Repairing(problem, {
      estimate: isBlind ? undefined : (state) => estimate(state >> facingBits),
      isGoal: (state) => {
        const cell = state >> facingBits;
        if (distanceOf) {
          const { row, col } = cellAt(grid, cell);
          this.#nearby.push(cell, distanceOf(row, col));
        }
        if (cells.has(cell)) this.#end = cell;
        return this.#end >= 0;
      },
    });
  }

  /** Of the closest cells that can still be reached, the cheapest. */
  #nearest(repairing: Repairing): number {
    const nearby = this.#nearby;
    let [best, least, closest] = [-1, Infinity, Infinity];
    while (nearby.size > 0 && nearby.keys[0] <= closest) {
      const [distance, cell] = [nearby.keys[0], nearby.pop()];
      const cost = repairing.costOf(cell);
      if (cost < least) [best, least, closest] = [cell, cost, distance];
    }
    return best;
  }
}

import { BucketQueue } from '../../collections/bucket-queue.js';
import { type Grid, storageOf } from '../../grid/grid.js';
import { quarterTurns } from '../../rules/turn-cost.js';
import type { Engine, EngineState } from '../../search/engine.js';
import { type PathBuilder, tracePath } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import type { Cell } from '../../topology/cell.js';
import {
  COL_STEP,
  DIRECTIONS,
  firstHeading,
  indexSteps,
  movesToward,
  ROW_STEP,
} from '../../topology/square.js';
import { Mark, MarkingSearch } from './marking-search.js';

/** An entry of the open list holds a cell, a heading and the heading before it. */
const MOST_CELLS = 2 ** 27;
/** The queue steps over as many empty buckets for each turn of the path. */
const MOST_TURN_COST = 2 ** 11;

const enum Flag {
  Headings = 15,
  /** The cell was first visited heading east or west. */
  Across = Mark.FlagA,
}

export const turningAStar: Engine = {
  name: 'turning-a-star',
  features: ['turnCost', 'thinWalls', 'blocked', 'unitSize', 'oneWay'],
  fits({ grid, rules }) {
    const cost = rules.turnCost?.cost;
    const isWhole = cost !== undefined && Number.isInteger(cost) && cost <= MOST_TURN_COST;
    return isWhole && grid.rows * grid.cols <= MOST_CELLS;
  },
  solvers: ['auto', 'astar'],
  estimate: (_, forecast) =>
    forecast.setUp(createScratch, 3000 + forecast.cells / 4) + 120 * forecast.guidedVisits,
  begin: (problem) => new TurningAStar(problem),
};

/**
 * A* with a cost for turns, for one pair of ends. The estimate adds the turns that open ground would need.
 * A cell's marks have a bit for each heading on which it was visited, and a state's cost is its key less the estimate.
 * Dominance pruning drops an arrival that is no cheaper than making the first arrival and turning on the spot.
 */
class TurningAStar extends MarkingSearch {
  cost = 0;
  readonly #goal: Cell;
  readonly #turnCost: number;
  /** The grid's bytes, where no other rule changes the exits. */
  readonly #exits: Uint8Array | undefined;
  /** For each cell and heading, two bits: the heading before the move that led there. */
  readonly #before: Uint8Array;
  /** The cost of each cell's first visit, modulo 2^32. Only differences are used. */
  readonly #firstCosts: Int32Array;
  readonly #openList: BucketQueue;
  /** What the turns cost that a unit must still make, by its heading and the moves that lead toward the goal. */
  readonly #turnsToGo: Int32Array;
  #heading = 0;
  #next: number;

  constructor(problem: Problem) {
    super(problem);
    const { space, starts, goals, rules } = problem;
    const turnCost = (this.#turnCost = rules.turnCost?.cost ?? 0);
    this.#goal = goals[0];
    this.#exits = Object.keys(rules).length === 1 ? storageOf(this.grid).cells : undefined;
    ({ before: this.#before, firstCosts: this.#firstCosts } = problem.reuse(createScratch));
    this.#openList = new BucketQueue(4 * turnCost + 2);
    this.#turnsToGo = new Int32Array(64).map((_, entry) => {
      const [toward, heading] = [entry >> 2, entry & 3];
      if (toward & (1 << (heading ^ 2))) return 2 * turnCost;
      return toward & ~(1 << heading) ? turnCost : 0;
    });
    const [down, across] = [goals[0].row - starts[0].row, goals[0].col - starts[0].col];
    const states = space.startsAt(this.starts[0]);
    const keys = states.map((state) => this.#estimate(down, across, state & 3));
    this.#openList.reset(Math.min(...keys));
    for (const [at, state] of states.entries()) this.#openList.push(state << 2, keys[at]);
    this.#next = this.#openList.pop();
  }

  advance(budget: number): number {
    const { marks } = this;
    const steps = indexSteps(this.grid.cols);
    const { cols } = this.grid;
    const { exitsOf } = this.space;
    const goal = this.#goal;
    const turnCost = this.#turnCost;
    const exits = this.#exits;
    const openList = this.#openList;
    const before = this.#before;
    const firstCosts = this.#firstCosts;
    const [start] = this.starts;
    let next = this.#next;
    let taken = 0;
    do {
      taken++;
      const cell = (this.cell = next >> 4);
      const heading = (this.#heading = (next >> 2) & 3);
      const mark = marks[cell];
      const isFirst = (mark & Flag.Headings) === 0;
      this.mark(cell, (1 << heading) | (isFirst ? (heading & 1) * Flag.Across : 0));
      before[cell] = (before[cell] & ~(3 << (2 * heading))) | ((next & 3) << (2 * heading));
      if (mark & Mark.Goal) break;
      const row = (cell / cols) | 0;
      const down = goal.row - row;
      const across = goal.col - (cell - row * cols);
      const cost = openList.key - this.#estimate(down, across, heading);
      if (isFirst) firstCosts[cell] = cost;
      let open = exits ? exits[cell] : exitsOf(cell);
      // Turning about after a move is never cheaper than turning before it.
      if (cell !== start) open &= ~(1 << (heading ^ 2));
      for (; open !== 0; open &= open - 1) {
        const onward = firstHeading(open);
        const neighbor = cell + steps[onward];
        if (neighbor === start) continue;
        const turns = cell === start ? quarterTurns(heading, onward) : (heading ^ onward) & 1;
        const onwardCost = cost + 1 + turns * turnCost;
        const known = marks[neighbor];
        const margin = (((known >> 4) ^ onward) & 1) * turnCost;
        if (known & Flag.Headings && ((onwardCost - firstCosts[neighbor]) | 0) >= margin) continue;
        const rest = this.#estimate(down - ROW_STEP[onward], across - COL_STEP[onward], onward);
        openList.push((neighbor << 4) | (onward << 2) | heading, onwardCost + rest);
      }
      do next = openList.size > 0 ? openList.pop() : -1;
      while (next >= 0 && marks[next >> 4] & (1 << ((next >> 2) & 3)));
    } while (taken < budget && next >= 0);

    this.#next = next;
    this.visited += taken;
    if (marks[this.cell] & Mark.Goal) {
      this.status = 'found';
      this.cost = openList.key;
    } else if (next < 0) this.status = 'unreachable';
    return taken;
  }

  override lastStep(): ReturnType<EngineState['lastStep']> {
    return { ...super.lastStep(), heading: DIRECTIONS[this.#heading] };
  }

  override path(): CompactPath {
    return tracePath(this.topology, this, (this.cell << 2) | this.#heading, (state) => state >> 2);
  }

  override stepBack(state: number, path: PathBuilder): number {
    const [cell, heading] = [state >> 2, state & 3];
    if (cell === this.starts[0]) return -1;
    path.write(heading ^ 2);
    return (
      (this.topology.next(cell, heading ^ 2) << 2) | ((this.#before[cell] >> (2 * heading)) & 3)
    );
  }

  #estimate(down: number, across: number, heading: number): number {
    const turns = this.#turnsToGo[(movesToward(down, across) << 2) | heading];
    return Math.abs(down) + Math.abs(across) + turns;
  }
}

function createScratch({
  rows,
  cols,
}: Grid): Updatable & { before: Uint8Array; firstCosts: Int32Array } {
  return {
    before: new Uint8Array(rows * cols),
    firstCosts: new Int32Array(rows * cols),
    [UPDATE]: null,
  };
}

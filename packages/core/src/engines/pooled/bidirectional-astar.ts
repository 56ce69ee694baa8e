// Bidirectional A* for straight moves and byte weights, on Dial's buckets. docs/auto.md explains it.
import { storageOf } from '../../grid/grid.js';
import type { Engine } from '../../search/engine.js';
import { type PathBuilder, traceBothWays, tracePath } from '../../paths/path-builder.js';
import type { Problem } from '../../search/problem.js';
import { indexOf } from '../../topology/cell.js';
import { Bit, firstHeading, indexSteps } from '../../topology/square.js';
import { PooledSearch } from './pooled-search.js';

export const bidirectionalAStar: Engine = {
  name: 'bidirectional-a-star',
  features: ['thinWalls', 'weights', 'severalEnds'],
  estimate: ({ isPair, grid }, { guidedVisits, blindVisits, ground }) =>
    // In a maze, ends that look near are often far apart, and the trial is then wasted.
    (ground === 'maze' ? 6000 : 2000) +
    (isPair ? (ground === 'maze' || grid.weighted ? 35 : 60) * guidedVisits : 50 * blindVisits),
  visitTime: 55,
  begin: (problem) => new BidirectionalAStar(problem),
};

/** A visited cell's mark. No cost is stored, since a key in the queue is the cost. */
const enum Mark {
  Heading = 3,
  /** Shifted left by one for the goal's side. */
  FromStart = 4,
  Visited = 12,
  /** A start or a goal. It is its side's from the outset, so that the other cannot pass over it. */
  End = 16,
  /** The low bits of its key, which are enough to tell the whole while the cell is on the frontier. */
  KeyShift = 5,
  KeyMask = 2047,
}

const UNIT_WEIGHT = /* @__PURE__ */ Uint8Array.of(1);
const [SHORTEST_TURN, LONGEST_TURN] = [16, 2048];

class BidirectionalAStar extends PooledSearch {
  readonly #steps: Int32Array;
  /** 0 for the start's, and 1 for the goal's. */
  #side = 0;
  /** A cell that is both a start and a goal, or -1. */
  #sharedEnd = -1;
  /** The cheapest way across so far: its key, and the move from the start's side to the goal's. */
  #best = Infinity;
  #bridgeCell = 0;
  #bridgeHeading = 0;

  constructor(problem: Problem) {
    super(problem);
    const { grid, starts, goals } = problem;
    const { marks, queues } = this.workspace;
    this.#steps = indexSteps(grid.cols);
    for (let side = 0; side < 2; side++) {
      queues[side].reset(0);
      for (const end of side === 0 ? starts : goals) {
        const cell = indexOf(grid, end);
        if (marks[cell] !== 0) this.#sharedEnd = cell;
        marks[cell] = Mark.End | (Mark.FromStart << side);
        this.workspace.log.add(cell);
        queues[side].push(cell << 2, 0);
      }
    }
  }

  advance(budget: number): number {
    const before = this.visited;
    if (this.#sharedEnd >= 0) {
      this.visited++;
      this.conclude(tracePath(this.topology, this, this.#sharedEnd));
    }
    while (this.status === 'running' && this.visited - before < budget) {
      const turn = Math.min(
        SHORTEST_TURN + (this.visited >> 4),
        LONGEST_TURN,
        before + budget - this.visited,
      );
      const isOver = this.#takeTurn(this.#side, turn);
      this.#side ^= 1;
      if (!isOver) continue;
      const hasMet = this.#best < Infinity;
      this.conclude(
        hasMet
          ? traceBothWays(this.topology, this, this.#bridgeCell, this.#bridgeHeading)
          : undefined,
      );
    }
    return Math.max(1, this.visited - before);
  }

  /** Visits up to `count` cells of one side, and says whether the search is over. */
  #takeTurn(side: number, count: number): boolean {
    const { workspace } = this;
    const { marks } = workspace;
    const queue = workspace.queues[side];
    const otherKey = workspace.queues[side ^ 1].key;
    const { cells, cols, weights } = storageOf(this.problem.grid);
    const steps = this.#steps;
    const values = (weights?.values ?? UNIT_WEIGHT) as Uint8Array;
    const ifWeighted = weights ? -1 : 0;
    // Several ends have no one direction.
    const least = this.problem.isPair ? (weights?.least ?? 1) | 0 : 0;
    // Backwards, the weight is that of the cell that is left.
    const ifForwards = side - 1;
    const own = Mark.FromStart << side;

    // Within the rectangle between the ends, a move toward the other is `least` cheaper, and one away dearer.
    const { starts, goals } = this.problem;
    const from = side === 0 ? starts[0] : goals[0];
    const to = side === 0 ? goals[0] : starts[0];
    const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
    const [left, right] = [Math.min(from.col, to.col), Math.max(from.col, to.col)];
    const toward =
      (to.row < from.row ? Bit.North : Bit.South) | (to.col < from.col ? Bit.West : Bit.East);
    // The sides favour different axes, so that on open ground they run into each other.
    const firstAxis = side === 0 ? Bit.East | Bit.West : Bit.North | Bit.South;

    let taken = 0;
    let keyToBeat = this.#best - otherKey;
    while (taken < count && queue.size > 0) {
      const entry = queue.pop();
      const { key } = queue;
      if (key >= keyToBeat) break;
      const cell = entry >>> 2;
      if (marks[cell] === 0) {
        marks[cell] = own | (entry & Mark.Heading) | (key << Mark.KeyShift);
        workspace.log.add(cell);
      } else if (!(marks[cell] & Mark.End)) continue;
      taken++;

      // Without branches, which a maze would defeat. A missing exit reads the cell's own mark.
      const exits = cells[cell];
      const owners =
        ((marks[cell - (cols & -(exits & 1))] & Mark.Visited) >> 2) |
        ((marks[cell + ((exits >> 1) & 1)] & Mark.Visited) << 0) |
        ((marks[cell + (cols & -((exits >> 2) & 1))] & Mark.Visited) << 2) |
        ((marks[cell - ((exits >> 3) & 1)] & Mark.Visited) << 4);
      const fresh = NOT_OWNED[(owners >> side) & 0x55];
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const inside =
        ((((top - row) & (row - bottom - 1)) >> 31) & Bit.North) |
        ((((left - col - 1) & (col - right)) >> 31) & Bit.East) |
        ((((top - row - 1) & (row - bottom)) >> 31) & Bit.South) |
        ((((left - col) & (col - right - 1)) >> 31) & Bit.West);

      for (
        let open = (fresh & firstAxis) | ((fresh & ~firstAxis) << 4);
        open !== 0;
        open &= open - 1
      ) {
        const heading = firstHeading(open) & 3;
        const step = steps[heading];
        const change = ((inside >> heading) & 1) - 2 * (((inside & toward) >> heading) & 1);
        const nextKey = key + values[(cell + (step & ifForwards)) & ifWeighted] + least * change;
        if (((owners >> (2 * heading)) & 3) === 0)
          queue.push(((cell + step) << 2) | heading, nextKey);
        else keyToBeat = this.#meet(side, cell, heading, nextKey, otherKey) - otherKey;
      }
    }
    this.visited += taken;
    return queue.size === 0 || queue.key >= keyToBeat;
  }

  /** Notes a move into a cell that the other side has visited, and returns the best key so far. */
  #meet(side: number, cell: number, heading: number, key: number, otherKey: number): number {
    const next = cell + this.#steps[heading];
    const lag = (otherKey - (this.workspace.marks[next] >> Mark.KeyShift)) & Mark.KeyMask;
    if (key + otherKey - lag < this.#best) {
      this.#best = key + otherKey - lag;
      this.#bridgeCell = side === 0 ? cell : next;
      this.#bridgeHeading = side === 0 ? heading : heading ^ 2;
    }
    return this.#best;
  }

  stepBack(cell: number, path: PathBuilder): number {
    const mark = this.workspace.marks[cell];
    if (mark & Mark.End) return -1;
    path.write((mark & Mark.Heading) ^ 2);
    return cell - this.#steps[mark & Mark.Heading];
  }
}

/** From every second bit, set where a neighbour is owned, to a bit for each heading where it is not. */
const NOT_OWNED = /* @__PURE__ */ Uint8Array.from(
  { length: 0x56 },
  (_, bits) => ~((bits & 1) | ((bits >> 1) & 2) | ((bits >> 2) & 4) | ((bits >> 3) & 8)) & 15,
);

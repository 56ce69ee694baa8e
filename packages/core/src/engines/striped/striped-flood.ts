import { Stack } from '../../collections/stack.js';
import { type Grid, storageOf } from '../../grid/grid.js';
import type { CostTree, Engine, EngineState } from '../../search/engine.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { Heading } from '../../topology/square.js';
import { BATCH, expand, sharedBatch, StripedTree } from './striped-bfs.js';
import { StripedCopy } from './striped-copy.js';

/** Writing every cost takes as long as the search. Without weights a cell counts its moves to one that has it. */
const STORED_EVERY = 16;

export const stripedFlood: Engine = {
  name: 'striped-flood',
  features: ['distanceField', 'flowField', 'noGoal', 'thinWalls', 'weights', 'severalEnds'],
  fits: ({ grid, question }) => !!question.purpose && holdsCosts(grid),
  estimate: (_, { cells, blindVisits }) => 3000 + cells + 25 * blindVisits,
  begin: (problem) => new StripedFlood(problem),
};

/** Whether every cost fits 31 bits. */
export function holdsCosts(grid: Grid): boolean {
  return (storageOf(grid).weights?.most ?? 1) * grid.rows * grid.cols < 2 ** 31;
}

/**
 * The cost from the starts to every cell, or back, by Dial's algorithm on the loop of striped BFS.
 * A cell waits under its neighbour's key plus its own weight, whichever neighbour reaches it. So the
 * first way to a cell is its cheapest, and no cost is ever compared. That key is the cost of reaching
 * the cell, and on the way back it is what each of the cell's neighbours would pay.
 */
export class StripedFlood extends StripedTree implements EngineState, CostTree {
  status: EngineState['status'];
  visited = 0;
  /** Every cell with a lower key has been visited. */
  key = 0;
  /** The key of the cell that reached each slot. */
  readonly #keys: Int32Array;
  readonly #weights: Uint8Array | undefined;
  readonly #isBackward: boolean;
  readonly #buckets: Stack[];
  #waiting: number;

  constructor(problem: Problem) {
    const { grid, starts } = problem;
    super(grid, new StripedCopy(grid));
    const { copy } = this;
    const { values, most = 1 } = storageOf(grid).weights ?? {};
    this.#keys = new Int32Array(copy.slots.length);
    this.#weights = values && copy.arrange(values as Uint8Array, grid.cols);
    this.#isBackward = problem.has('flowField');
    this.#buckets = Array.from({ length: 2 ** (32 - Math.clz32(most)) }, () => new Stack());
    for (const start of starts) {
      const slot = copy.slotOf(start);
      this.markStart(slot);
      this.#buckets[this.#weights && !this.#isBackward ? 0 : (this.#weights?.[slot] ?? 1)].push(
        slot,
      );
    }
    this.#waiting = starts.length;
    this.status = starts.length > 0 ? 'running' : 'unreachable';
  }

  advance(budget: number): number {
    const buckets = this.#buckets;
    let key = this.key;
    let waiting = this.#waiting;
    let taken = 0;
    while (taken < budget && waiting > 0) {
      const count = Math.min(buckets[key & (buckets.length - 1)].size, BATCH, budget - taken);
      if (count === 0) key++;
      else waiting += settle(this.copy, buckets, key, count, this.#keys, this.#weights) - count;
      taken += count;
    }
    this.key = key;
    this.#waiting = waiting;
    this.visited += taken;
    if (waiting === 0) this.status = 'unreachable';
    return taken;
  }

  lastStep(): never {
    throw new Error('a flood takes no steps');
  }

  path(): never {
    throw new Error('a flood has no goal');
  }

  costTree(): CostTree {
    return this;
  }

  costOf(cell: number): number {
    const weights = this.#weights;
    for (let slot = this.slotOf(cell), moves = 0; ; moves++) {
      const arrival = this.arrivalAt(slot);
      if (arrival < 0) return Infinity;
      if (arrival > Heading.West) return moves;
      const key = this.#keys[slot];
      if (weights) return this.#isBackward ? key : key + weights[slot];
      if (key > 0) return key + moves;
      slot = this.copy.follow(slot, arrival ^ 2);
    }
  }

  pathTo(cell: number): CompactPath {
    return this.pathToSlot(this.slotOf(cell));
  }

  *cells(): Iterable<number> {
    for (let cell = 0; cell < this.topology.rows * this.topology.cols; cell++)
      if (this.arrivalAt(this.slotOf(cell)) >= 0) yield cell;
  }
}

/** Visits so many cells from the bucket of this key, and returns how many new ones it queued. */
function settle(
  copy: StripedCopy,
  buckets: readonly Stack[],
  key: number,
  count: number,
  keys: Int32Array,
  weights: Uint8Array | undefined,
): number {
  const slots = sharedBatch;
  const mask = buckets.length - 1;
  const bucket = buckets[key & mask];
  const { entries } = bucket;
  const first = (bucket.size -= count);
  for (let at = 0; at < count; at++) slots[at] = entries[first + at];
  const end = expand(copy, count);
  if (weights) {
    for (let at = count; at < end; at++) {
      keys[slots[at]] = key;
      buckets[(key + weights[slots[at]]) & mask].push(slots[at]);
    }
  } else {
    buckets[(key + 1) & mask].pushAll(slots, count, end);
    if (key % STORED_EVERY === 0) for (let at = count; at < end; at++) keys[slots[at]] = key;
  }
  return end - count;
}

// Breadth-first search tuned for a square grid. It takes the same steps as algorithms/breadth-first.ts,
// which is the one to read first. It keeps one byte a cell, and four for each cell of the frontier.
import { BatchQueue } from '../../collections/queue.js';
import { WriteLog } from '../../collections/write-log.js';
import type { Grid } from '../../grid/grid.js';
import type { Engine, EngineState } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import { type PathBuilder, tracePath, type Trail } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { type Cell, cellAt, indexOf } from '../../topology/cell.js';
import { Bit, Heading } from '../../topology/square.js';
import { Topology } from '../../topology/topology.js';
import { StripedCopy } from './striped-copy.js';

export const stripedBfs: Engine = {
  name: 'striped-bfs',
  features: ['thinWalls', 'severalEnds', 'noGoal', 'heuristic', 'explain'],
  solvers: ['auto', 'bfs', 'dijkstra'],
  bytesPerCell: () => 1,
  estimate: (_, forecast) =>
    forecast.setUp(createScratch, 2000 + forecast.cells / 2) + 2000 + 16 * forecast.blindVisits,
  visitTime: 16,
  begin: (problem) => new StripedBfs(problem),
};

/** What the search writes above the exit bits in its copy of a cell. */
const enum Mark {
  /** Shares its bit with `Bit.Solid`: a solid cell is never visited. */
  Goal = 16,
  /** Three bits say how the cell was first reached: one more than the heading, or `Start`. */
  Reached = 0b1110_0000,
  ReachedShift = 5,
  Start = 0b1010_0000,
}

/**
 * A lookup table in place of branches. For each heading and each byte that a neighbour may hold: its byte afterwards, and above that
 * a 1 if it is new, which it is if it has an exit back to this cell and has not been reached.
 */
const TRANSITIONS = /* @__PURE__ */ Uint16Array.from({ length: 4 * 256 }, (_, entry) => {
  const heading = entry >> 8;
  const byte = entry & 255;
  const isNew = byte & (1 << (heading ^ 2)) && !(byte & Mark.Reached);
  return isNew ? 256 | ((heading + 1) << Mark.ReachedShift) | byte : byte;
});

/** The most cells that one call of the hot loop visits. */
export const BATCH = 2048;

// The hot loop works on a copy of the front of the queue. V8 compiles the address and length of a
// constant array into the code, which is a sixth faster. Nothing is kept in them between calls.
// It does not do so for one that is exported.
const batch = /* @__PURE__ */ new Int32Array(5 * BATCH);
const batchEnds = /* @__PURE__ */ new Int32Array(2);

/** Past one slot in so many, a new copy is as quick as erasing the marks. */
const SLOTS_A_LOGGED_MARK = 32;

/** The search's tree, as it lies in a copy. */
export class StripedTree implements Trail {
  readonly copy: StripedCopy;
  protected readonly topology: Topology;

  constructor(grid: Grid, copy: StripedCopy) {
    this.copy = copy;
    this.topology = new Topology(grid);
  }

  /** The heading of the move that reached a slot: -1 if none did, and past `Heading.West` for a start. */
  arrivalAt(slot: number): number {
    return (this.copy.slots[slot] >> Mark.ReachedShift) - 1;
  }

  stepBack(slot: number, path: PathBuilder): number {
    const arrival = this.arrivalAt(slot);
    if (arrival > Heading.West) return -1;
    path.write(arrival ^ 2);
    return this.copy.follow(slot, arrival ^ 2);
  }

  parentOf(cell: number): number {
    const arrival = this.arrivalAt(this.slotOf(cell));
    return arrival < 0 || arrival > Heading.West ? -1 : this.topology.next(cell, arrival ^ 2);
  }

  protected slotOf(cell: number): number {
    return this.copy.slotOf(cellAt(this.topology, cell));
  }

  protected pathToSlot(slot: number): CompactPath {
    return tracePath(this.topology, this, slot, (it) =>
      indexOf(this.topology, this.copy.cellOf(it)),
    );
  }

  protected markStart(slot: number): void {
    this.copy.slots[slot] |= Mark.Start;
  }
}

class StripedBfs extends StripedTree implements EngineState {
  status: EngineState['status'] = 'running';
  visited = 0;
  readonly #queue = new BatchQueue();
  readonly #log: WriteLog | undefined;
  #current = 0;

  constructor(problem: Problem) {
    const { grid, starts, goals } = problem;
    const scratch = problem.reuse(createScratch);
    super(grid, scratch.erased());
    const { copy } = this;
    this.#log = scratch.log.open(Boolean(problem.scratch));
    for (const goal of goals) copy.slots[copy.slotOf(goal)] |= Mark.Goal;
    for (const start of starts) this.markStart(copy.slotOf(start));
    for (const start of starts) this.#queue.push(copy.slotOf(start));
    for (const end of [...starts, ...goals]) this.#log?.add(copy.slotOf(end));
  }

  advance(budget: number): number {
    const queue = this.#queue;
    const { slots, stride, seamMask, seamJump } = this.copy;
    // With no more visits than the batch is long, new cells cannot overtake those left behind.
    const count = Math.min(budget, BATCH);
    const loaded = Math.min(count, queue.size);
    queue.peekInto(batch, loaded);
    visit(slots, stride, seamMask, seamJump, loaded, count);
    const taken = batchEnds[0];
    this.#log?.addAll(batch, loaded, batchEnds[1]);
    queue.drop(Math.min(taken, loaded));
    queue.pushAll(batch.subarray(Math.max(taken, loaded), batchEnds[1]));

    this.visited += taken;
    this.#current = batch[taken - 1];
    if (slots[this.#current] & Mark.Goal) this.status = 'found';
    else if (queue.size === 0) this.status = 'unreachable';
    return taken;
  }

  lastStep(): { action: 'visit'; cell: Cell } {
    return { action: 'visit', cell: this.copy.cellOf(this.#current) };
  }

  entryOf(cell: number): Entry | undefined {
    return this.arrivalAt(this.slotOf(cell)) < 0
      ? undefined
      : { cell, parent: this.parentOf(cell) };
  }

  *waiting(): Iterable<Entry> {
    for (const slot of this.#queue)
      yield this.entryOf(indexOf(this.topology, this.copy.cellOf(slot))) as Entry;
  }

  path(): CompactPath {
    return this.pathToSlot(this.#current);
  }
}

/**
 * The hot loop. A branch for each neighbour would be mispredicted about once a cell, so it has none:
 * each neighbour is written to the queue, and the tail moves past it only if it is new.
 * It takes no objects, so V8 keeps its compiled code between searches. `| 0` spares overflow checks.
 */
function visit(
  slots: Uint8Array,
  stride: number,
  seamMask: number,
  seamJump: number,
  tail: number,
  count: number,
): void {
  stride |= 0;
  seamMask |= 0;
  seamJump |= 0;
  tail |= 0;
  count |= 0;
  let head = 0;

  do {
    const slot = batch[head];
    const own = slots[slot];
    head = (head + 1) | 0;
    if (own & Mark.Goal) break;

    let next = (slot - stride) | 0;
    let transition = TRANSITIONS[slots[next] + Heading.North * 256];
    slots[next] = transition;
    batch[tail] = next;
    tail = (tail + (transition >> 8)) | 0;

    // At a seam with no exit there may be no stripe beyond. This cell stands in: it is never new.
    next = (slot + 1) | 0;
    if ((next & seamMask) === 0) next = own & Bit.East ? (next + seamJump) | 0 : slot;
    transition = TRANSITIONS[slots[next] + Heading.East * 256];
    slots[next] = transition;
    batch[tail] = next;
    tail = (tail + (transition >> 8)) | 0;

    next = (slot + stride) | 0;
    transition = TRANSITIONS[slots[next] + Heading.South * 256];
    slots[next] = transition;
    batch[tail] = next;
    tail = (tail + (transition >> 8)) | 0;

    next = (slot - 1) | 0;
    if ((slot & seamMask) === 0) next = own & Bit.West ? (next - seamJump) | 0 : slot;
    transition = TRANSITIONS[slots[next] + Heading.West * 256];
    slots[next] = transition;
    batch[tail] = next;
    tail = (tail + (transition >> 8)) | 0;
  } while (head < count && head < tail);

  batchEnds[0] = head;
  batchEnds[1] = tail;
}

export const sharedBatch = batch;

/** For a flood, which keeps its own order: visits the first `count` slots of `sharedBatch`, and returns where the new ones behind them end. */
export function expand({ slots, stride, seamMask, seamJump }: StripedCopy, count: number): number {
  visit(slots, stride, seamMask, seamJump, count, count);
  return batchEnds[1];
}

/** A copy, and where the last search wrote in it. */
function createScratch(grid: Grid): Updatable & { log: WriteLog; erased(): StripedCopy } {
  let copy = new StripedCopy(grid);
  const log = new WriteLog(copy.slots.length / SLOTS_A_LOGGED_MARK);
  const erased = (): StripedCopy =>
    log.erase(copy.slots, Bit.Exits) ? copy : (copy = new StripedCopy(grid));
  return {
    log,
    erased,
    [UPDATE](cells) {
      erased().update(grid, cells);
      return true;
    },
  };
}

import { concatenate } from '../../collections/typed-arrays.js';
import type { GridStorage } from '../../grid/storage.js';
import { turnAround } from '../../paths/path-builder.js';
import type { Cell } from '../../topology/cell.js';
import { FrontierOutcome, type Kernel, type RowWork, WalkOutcome } from '../../wasm/kernel.js';
import { FRONTIER_BYTES, layOut, type Layout } from './layout.js';
import { type Band, patchesOf, type PruneCount, prunePatch, Scratch, strideOf } from './patch.js';
import type { Work } from '../../search/work.js';

/** A path's headings, in pieces. */
type Headings = Uint8Array[];

/** 0 for the frontier that leaves the start, and 1 for the goal's. */
export type End = 0 | 1;

/** A grid and its ends. */
export interface Question {
  readonly grid: GridStorage;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}

/** A search between two cells. It survives `postMessage`. */
export interface Pair {
  readonly grid: GridStorage;
  readonly start: Cell;
  readonly goal: Cell;
  /** Every end of the question, where it has more than these two. None of them is pruned. */
  readonly ends?: readonly Cell[];
}

const CELLS_IN_A_PIECE = 2 ** 15;
const BLOCKS_IN_A_TURN = 1024;

/** One thread's view of a grid as bitboards, with the operations that the stages of a search use. */
export class Bitboard {
  /** Shared by all threads, and zero at the start of each stage. */
  readonly counter: Int32Array;
  readonly #kernel: Kernel;
  readonly #pair: Pair;
  readonly #layout: Layout;
  readonly #scratch: number;

  constructor(kernel: Kernel, pair: Pair, thread = 0, threads = 1) {
    const layout = (this.#layout = layOut(pair.grid, threads));
    this.counter = new Int32Array(kernel.buffer, layout.counter, 1);
    this.#kernel = kernel;
    this.#pair = pair;
    this.#scratch = thread * Scratch.Bytes;
    kernel.layOut(layout.blocks, layout.lines, layout.blocksAcross);
  }

  /** Packs a band's cells into blocks, less their short dead ends. */
  *pack(band: Band): Work<PruneCount> {
    const { grid, start, goal, ends = [start, goal] } = this.#pair;
    const [kernel, scratch] = [this.#kernel, this.#scratch];
    const count = { passages: 0, closed: 0 };
    if (band.from === 0) kernel.bytes.fill(0, this.#layout.frontiers, this.#layout.blocks);
    for (const patch of patchesOf(band, grid.cols)) {
      const { passages, closed } = prunePatch(kernel, scratch, grid, patch, ends);
      const { row, col, rows, cols } = patch;
      kernel.storeBlocks(
        scratch + Scratch.East,
        scratch + Scratch.South,
        strideOf(patch),
        row,
        col,
        rows,
        cols,
      );
      count.passages += passages;
      count.closed += closed;
      yield closed;
    }
    return count;
  }

  /** Fills a band's long dead ends. Its outer rows are kept, so no other band's cells are touched. */
  *fillWithin(band: Band): Work {
    const kernel = this.#kernel;
    yield* this.unpack(band);
    if (band.from > 0) kernel.keepRow(band.from, true);
    if (band.to < this.#pair.grid.rows) kernel.keepRow(band.to - 1, true);
    yield* this.#fillDeadEnds(band);
  }

  /** Writes a band's cells as bytes. */
  unpack(band: Band): Work {
    return this.#inStrips(band, this.#kernel.unpack);
  }

  /** Fills the dead ends that hung from the rows on either side of the top of a band. */
  *fillAcross({ from }: Band): Work {
    this.#kernel.keepRow(from - 1, false);
    this.#kernel.keepRow(from, false);
    yield* this.#fillDeadEnds({ from: from - 8, to: from + 1 });
  }

  /** After dead-end filling: the path, if a bare corridor is all that joins the ends. */
  *walkCorridor(): Work<Uint8Array | undefined> {
    const { start, goal } = this.#pair;
    const [kernel, out, room] = [
      this.#kernel,
      this.#scratch + Scratch.East,
      Scratch.PlaneBytes / 2,
    ];
    const [forth, back]: Headings[] = [[], []];
    kernel.beginWalk(start.row, start.col, goal.row, goal.col, this.#scratch);
    while (kernel.walkOutcome() === WalkOutcome.Walking) {
      const length = kernel.walk(out, room);
      const fromGoal = length - Number(kernel.walkOutcome() === WalkOutcome.MetOutOfStep);
      forth.push(this.#copyOut(out, length));
      back.push(this.#copyOut(out + 2 * room - fromGoal, fromGoal));
      yield 0;
    }
    if (kernel.walkOutcome() === WalkOutcome.Stuck) return undefined;
    const headings = concatenate(forth.concat(back.reverse()));
    yield headings.length + 1;
    return headings;
  }

  /** Readies a band for the frontiers, whose marks take the place of the bytes of dead-end filling. */
  clearMarks(band: Band, wasFilled: boolean): Work {
    return this.#inStrips(band, wasFilled ? this.#kernel.packAndClear : this.#kernel.clearMarks);
  }

  /** The second frontier is the first turned about, so that a move is a detour to both or to neither. */
  *beginFrontiers(): Work {
    const { queues, queueBytes } = this.#layout;
    const { start, goal } = this.#pair;
    const isEastward = goal.col >= start.col;
    const isSouthward = goal.row >= start.row;
    this.#kernel.beginFrontier(
      this.#frontier(0),
      0,
      start.row,
      start.col,
      isEastward,
      isSouthward,
      queues,
      queueBytes,
    );
    this.#kernel.beginFrontier(
      this.#frontier(1),
      1,
      goal.row,
      goal.col,
      !isEastward,
      !isSouthward,
      queues + 2 * queueBytes,
      queueBytes,
    );
    yield this.#floodedBy(0) + this.#floodedBy(1);
  }

  /**
   * Floods until this frontier or the other has an outcome. Neither ever waits for the other.
   * It counts as exhausted once any path must have more than `mostDetours`.
   */
  *runFrontier(end: End, mostDetours: number): Work<FrontierOutcome> {
    let outcome = FrontierOutcome.Running;
    while (Atomics.load(this.counter, 0) === 0) {
      const before = this.#floodedBy(end);
      outcome = this.#kernel.advanceFrontier(
        this.#frontier(end),
        this.#frontier(1 - end),
        BLOCKS_IN_A_TURN,
      );
      const levels =
        this.#kernel.levelOf(this.#frontier(0)) + this.#kernel.levelOf(this.#frontier(1));
      if (outcome === FrontierOutcome.Running && levels - 1 > mostDetours)
        outcome = FrontierOutcome.Exhausted;
      if (outcome !== FrontierOutcome.Running) Atomics.store(this.counter, 0, 1);
      yield this.#floodedBy(end) - before;
    }
    return outcome;
  }

  #floodedBy(end: End): number {
    return this.#kernel.visitedBy(this.#frontier(end));
  }

  /** A shortest path, once `end` has made contact and both frontiers stand still. */
  *traceContact(end: End): Work<Uint8Array> {
    const met = this.#frontier(end);
    this.#kernel.meet(met, this.#frontier(1 - end));
    const toStart = yield* this.#traceBack(this.#frontier(0), met);
    for (const piece of toStart.reverse()) turnAround(piece);
    return concatenate(toStart.concat(yield* this.#traceBack(this.#frontier(1), met)));
  }

  *#traceBack(frontier: number, met: number): Work<Headings> {
    const pieces = [];
    this.#kernel.beginTrace(met);
    while (this.#kernel.isTracing(frontier)) {
      pieces.push(
        this.#copyOut(
          this.#scratch,
          this.#kernel.traceBack(frontier, this.#scratch, Scratch.PlaneBytes),
        ),
      );
      yield 0;
    }
    return pieces;
  }

  *#fillDeadEnds({ from, to }: Band): Work {
    const { start, goal, ends = [start, goal] } = this.#pair;
    for (const { row, col } of ends) if (row >= from && row < to) this.#kernel.keepCell(row, col);
    this.#kernel.beginFilling(from, to, this.#scratch);
    while (this.#kernel.isFilling()) yield this.#kernel.fillDeadEnds(CELLS_IN_A_PIECE);
  }

  *#inStrips({ from, to }: Band, work: RowWork): Work {
    const height = 8 * Math.ceil((2 * CELLS_IN_A_PIECE) / this.#pair.grid.cols);
    for (let row = from; row < to; row += height) {
      work(row, Math.min(to, row + height));
      yield 0;
    }
  }

  #copyOut(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#kernel.buffer, address, length).slice();
  }

  #frontier(end: number): number {
    return this.#layout.frontiers + end * FRONTIER_BYTES;
  }
}

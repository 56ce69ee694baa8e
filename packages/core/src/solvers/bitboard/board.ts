import type { Cell } from '../../grid/cell.js';
import type { GridStorage } from '../../grid/grid.js';

import { turnAbout } from '../../search/path.js';
import { type FrontOutcome, type Kernel, type RowWork, WalkOutcome } from './kernel.js';
import { FRONT_BYTES, type Layout, layOut } from './layout.js';
import { type Band, Bench, patchesOf, prunePatch, strideOf, type Tally } from './patch.js';

/** Work in pieces of about a tenth of a millisecond. Each yields how many cells it dealt with. */
export type Work<Result = void> = Generator<number, Result>;

/** A path's headings, in pieces. */
export type Headings = Uint8Array[];

/** 0 for the front that leaves the start, and 1 for the goal's. */
export type Side = 0 | 1;

/** A search between two cells. It survives `postMessage`. */
export interface Journey {
  readonly grid: GridStorage;
  readonly start: Cell;
  readonly goal: Cell;
}

const CELLS_IN_A_PIECE = 2 ** 15;

/** One thread's hold on a grid as bitboards, with each stage of a search. */
export class Board {
  readonly #kernel: Kernel;
  readonly #journey: Journey;
  readonly #layout: Layout;
  readonly #bench: number;

  constructor(kernel: Kernel, journey: Journey, thread = 0, threads = 1) {
    const layout = (this.#layout = layOut(journey.grid, threads));
    this.#kernel = kernel;
    this.#journey = journey;
    this.#bench = thread * Bench.Bytes;
    kernel.layOut(layout.blocks, layout.lines, layout.blocksAcross);
  }

  /** Packs a band's cells into blocks, less their short dead ends. */
  *fill(band: Band): Work<Tally> {
    const { grid, start, goal } = this.#journey;
    const [kernel, bench] = [this.#kernel, this.#bench];
    const tally = { passages: 0, closed: 0 };
    if (band.from === 0)
      new Uint8Array(kernel.buffer).fill(0, this.#layout.fronts, this.#layout.blocks);
    for (const patch of patchesOf(band, grid.cols)) {
      const { passages, closed } = prunePatch(kernel, bench, grid, patch, [start, goal]);
      const { row, col, rows, cols } = patch;
      kernel.storeBlocks(
        bench + Bench.East,
        bench + Bench.South,
        strideOf(patch),
        row,
        col,
        rows,
        cols,
      );
      tally.passages += passages;
      tally.closed += closed;
      yield closed;
    }
    return tally;
  }

  /** Prunes a band's long dead ends. Its outer rows are kept, so no other band's cells are touched. */
  *chaseWithin(band: Band): Work {
    const kernel = this.#kernel;
    yield* this.#inStrips(band, kernel.unpack);
    if (band.from > 0) kernel.keepRow(band.from, true);
    if (band.to < this.#journey.grid.rows) kernel.keepRow(band.to - 1, true);
    yield* this.#chase(band);
  }

  /** Prunes what hung from the rows on either side of the top of a band. */
  *chaseAcross({ from }: Band): Work {
    this.#kernel.keepRow(from - 1, false);
    this.#kernel.keepRow(from, false);
    yield* this.#chase({ from: from - 8, to: from + 1 });
  }

  /** After a chase: the path, if a bare corridor is all that joins the ends. */
  *walkCorridor(): Work<Headings | undefined> {
    const { start, goal } = this.#journey;
    const [kernel, out, room] = [this.#kernel, this.#bench + Bench.East, Bench.PlaneBytes / 2];
    const [forth, back]: Headings[] = [[], []];
    kernel.beginWalk(start.row, start.col, goal.row, goal.col, this.#bench);
    while (kernel.walkOutcome() === WalkOutcome.Walking) {
      const length = kernel.walk(out, room);
      const fromGoal = length - Number(kernel.walkOutcome() === WalkOutcome.MetOutOfStep);
      forth.push(this.#copyOut(out, length));
      back.push(this.#copyOut(out + 2 * room - fromGoal, fromGoal));
      yield 0;
    }
    if (kernel.walkOutcome() === WalkOutcome.Stuck) return undefined;
    const pieces = forth.concat(back.reverse());
    yield pieces.reduce((cells, piece) => cells + piece.length, 1);
    return pieces;
  }

  /** Readies a band for the fronts, whose marks take the place of a chase's bytes. */
  clearMarks(band: Band, wasChased: boolean): Work {
    return this.#inStrips(band, wasChased ? this.#kernel.packAndClear : this.#kernel.clearMarks);
  }

  /** The second front is the first turned about, so that a move is a detour to both or to neither. */
  *beginFronts(): Work {
    const { queues, queueBytes } = this.#layout;
    const { start, goal } = this.#journey;
    const isEastward = goal.col >= start.col;
    const isSouthward = goal.row >= start.row;
    this.#kernel.beginFront(
      this.#front(0),
      0,
      start.row,
      start.col,
      isEastward,
      isSouthward,
      queues,
      queueBytes,
    );
    this.#kernel.beginFront(
      this.#front(1),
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

  *advanceFront(side: Side, blocks: number): Work<FrontOutcome> {
    const before = this.#floodedBy(side);
    const outcome = this.#kernel.advanceFront(this.#front(side), this.#front(1 - side), blocks);
    yield this.#floodedBy(side) - before;
    return outcome;
  }

  #floodedBy(side: Side): number {
    return this.#kernel.visitedBy(this.#front(side));
  }

  /** A shortest path, once `side` has made contact and both fronts stand still. */
  *traceContact(side: Side): Work<Headings> {
    const met = this.#front(side);
    this.#kernel.meet(met, this.#front(1 - side));
    const toStart = yield* this.#traceBack(this.#front(0), met);
    for (const piece of toStart.reverse()) turnAbout(piece);
    return toStart.concat(yield* this.#traceBack(this.#front(1), met));
  }

  *#traceBack(front: number, met: number): Work<Headings> {
    const pieces = [];
    this.#kernel.beginTrace(met);
    while (this.#kernel.isTracing(front)) {
      pieces.push(
        this.#copyOut(this.#bench, this.#kernel.traceBack(front, this.#bench, Bench.PlaneBytes)),
      );
      yield 0;
    }
    return pieces;
  }

  *#chase({ from, to }: Band): Work {
    const { start, goal } = this.#journey;
    for (const { row, col } of [start, goal])
      if (row >= from && row < to) this.#kernel.keepCell(row, col);
    this.#kernel.beginChase(from, to, this.#bench);
    while (this.#kernel.isChasing()) yield this.#kernel.chase(CELLS_IN_A_PIECE);
  }

  *#inStrips({ from, to }: Band, work: RowWork): Work {
    const height = 8 * Math.ceil((2 * CELLS_IN_A_PIECE) / this.#journey.grid.cols);
    for (let row = from; row < to; row += height) {
      work(row, Math.min(to, row + height));
      yield 0;
    }
  }

  #copyOut(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#kernel.buffer, address, length).slice();
  }

  #front(side: number): number {
    return this.#layout.fronts + side * FRONT_BYTES;
  }
}

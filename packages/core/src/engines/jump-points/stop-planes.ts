import type { Grid } from '../../grid/grid.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { type Cell, cellAt } from '../../topology/cell.js';
import {
  type BitPlane,
  createBitPlanes,
  forcedEastwards,
  forcedWestwards,
  type OnWrite,
  type Span,
} from './bit-planes.js';
import { SweepPlanes } from './sweep-planes.js';

/** Following an edit takes about as long as making so many rows of the planes afresh. */
const LINES_AN_EDIT = 2;

/**
 * For block-based scanning: a bit for each tile at which a run on one straight heading stops, which is at
 * a wall, a goal, or a forced neighbour. The bits lie in the order of travel, highest first, so one
 * loop serves all four headings and has no branch on which it is.
 */
export class StopPlane {
  readonly words: Int32Array;
  /** A tile's bit is `origin + row * perRow + col * perCol`. */
  readonly origin: number;
  readonly perRow: number;
  readonly perCol: number;
  /** Each word that a goal has changed, after what it held before. */
  readonly #undo: number[] = [];

  readonly #tiles: BitPlane;
  readonly #isForwards: boolean;

  constructor(tiles: BitPlane, isTransposed: boolean, isForwards: boolean) {
    const { words, wordsPerLine } = (this.#tiles = tiles);
    this.#isForwards = isForwards;
    this.words = new Int32Array(words.length).fill(-1);
    this.#derive(tiles.wordsOf());
    const [first, sign] = [32 * (wordsPerLine + 1), isForwards ? 1 : -1];
    this.origin = (isForwards ? first : 32 * words.length - 1 - first) | 0;
    this.perRow = sign * (isTransposed ? 1 : 32 * wordsPerLine);
    this.perCol = sign * (isTransposed ? 32 * wordsPerLine : 1);
  }

  /** The moves from a tile to the next stop, 32 tiles at a time. */
  scan(row: number, col: number): number {
    const { words } = this;
    const bit = (this.#bitOf(row, col) + 1) | 0;
    let word = bit >>> 5;
    let moves = 1 - (bit & 31);
    let stops = words[word] & (-1 >>> bit);
    for (; stops === 0; moves = (moves + 32) | 0) stops = words[++word];
    return (moves + Math.clz32(stops)) | 0;
  }

  setGoals(goals: readonly Cell[]): void {
    const [words, undo] = [this.words, this.#undo];
    for (let word; (word = undo.pop()) !== undefined;) words[word] = undo.pop() as number;
    for (const { row, col } of goals) {
      const bit = this.#bitOf(row, col);
      undo.push(words[bit >>> 5], bit >>> 5);
      words[bit >>> 5] |= 1 << ~bit;
    }
  }

  /** After a word of its tiles has changed. No goal may be drawn in. */
  update(edited: number, onWrite: OnWrite): void {
    const { wordsPerLine } = this.#tiles;
    const { first, last } = this.#tiles.wordsOf();
    for (let word = edited - wordsPerLine; word <= edited + wordsPerLine; word += wordsPerLine)
      this.#derive({ first: Math.max(first, word - 1), last: Math.min(last, word + 1) }, onWrite);
  }

  #derive({ first, last }: Span, onWrite?: OnWrite): void {
    const { words, wordsPerLine } = this.#tiles;
    const stops = this.words;
    for (let word = first; word <= last; word++) {
      const place = this.#isForwards ? word : words.length - 1 - word;
      stops[place] = this.#isForwards
        ? reverseBits(~words[word] | forcedEastwards(words, word, wordsPerLine))
        : ~words[word] | forcedWestwards(words, word, wordsPerLine);
      onWrite?.(stops, place);
    }
  }

  #bitOf(row: number, col: number): number {
    return (this.origin + Math.imul(row, this.perRow) + Math.imul(col, this.perCol)) | 0;
  }
}

function reverseBits(word: number): number {
  word = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  word = ((word >>> 2) & 0x33333333) | ((word & 0x33333333) << 2);
  word = ((word >>> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4);
  return (word >>> 24) | ((word >>> 8) & 0xff00) | ((word & 0xff00) << 8) | (word << 24);
}

/** All that jump point search derives from a grid, with the goals of the latest query drawn in. */
export class StopPlanes implements Updatable {
  /** For whoever keeps a copy of the planes. */
  onWrite: OnWrite = () => undefined;
  readonly byHeading: readonly StopPlane[];
  readonly open: BitPlane;
  /** 1 for each row and column with a goal, where a sweep must always scan. Index 0 is off the grid. */
  readonly goalRows: Uint8Array;
  readonly goalColumns: Uint8Array;
  readonly #grid: Grid;
  readonly #byColumn: BitPlane;
  readonly #sweeps: (SweepPlanes | undefined)[] = [undefined, undefined];
  #goals: readonly Cell[] = [];

  constructor(grid: Grid) {
    const { byRow, byColumn } = createBitPlanes(grid);
    this.#grid = grid;
    this.open = byRow;
    this.#byColumn = byColumn;
    this.byHeading = [
      new StopPlane(byColumn, true, false),
      new StopPlane(byRow, false, true),
      new StopPlane(byColumn, true, true),
      new StopPlane(byRow, false, false),
    ];
    this.goalRows = new Uint8Array(grid.rows + 2);
    this.goalColumns = new Uint8Array(grid.cols + 2);
  }

  sweepStops(diagonal: boolean): Int32Array[] {
    return (this.#sweeps[Number(diagonal)] ??= new SweepPlanes(this.open, diagonal)).stops;
  }

  [UPDATE] = (edited: readonly number[]): boolean => {
    const { open, onWrite } = this;
    if (edited.length * LINES_AN_EDIT > this.#grid.rows) return false;
    this.setGoals([]);
    for (const index of edited) {
      const cell = cellAt(this.#grid, index);
      const isOpen = this.#grid.isOpen(cell);
      const byRow = open.set(cell.row, cell.col, isOpen);
      if (byRow < 0) continue;
      const byColumn = this.#byColumn.set(cell.col, cell.row, isOpen);
      onWrite(open.words, byRow);
      this.byHeading.forEach((plane, heading) => {
        plane.update(heading & 1 ? byRow : byColumn, onWrite);
      });
      for (const sweeps of this.#sweeps) sweeps?.update(cell.row, byRow, onWrite);
    }
    return true;
  };

  setGoals(goals: readonly Cell[]): void {
    for (const plane of this.byHeading) plane.setGoals(goals);
    for (const { row, col } of this.#goals) this.goalRows[row + 1] = this.goalColumns[col + 1] = 0;
    this.#goals = goals;
    for (const { row, col } of goals) this.goalRows[row + 1] = this.goalColumns[col + 1] = 1;
  }
}

export function createStopPlanes(grid: Grid): StopPlanes {
  return new StopPlanes(grid);
}

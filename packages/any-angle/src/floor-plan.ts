import { type Grid, MazeError } from '@mazeworks/core';
import {
  Bit,
  editsSince,
  type GridStorage,
  startJournal,
  storageOf,
} from '@mazeworks/core/internal';
import { isCorner, Wall } from './corners.js';
import { Spans } from './spans.js';

/** A run is a longest row of cells with no wall between them. It has a range of portals above and below. */
export const enum Run {
  Left,
  Right,
  Row,
  FirstAbove,
  EndAbove,
  FirstBelow,
  EndBelow,
  Size,
}

/** A portal is a longest stretch of a lattice line that two runs share without a wall. */
export const enum Portal {
  Left,
  Right,
  RunAbove,
  RunBelow,
  /** The last of the runs that make a rectangle with that one. A ray needs no look at those between. */
  LastAbove,
  LastBelow,
  Size,
}

/** A rectangle of lattice points, with its edges. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const MOST_CELLS = 2 ** 26;
const MOST_CORNERS = 2 ** 23;
/** Edits are dated by blocks of 16 by 16 points. */
const BLOCK_BITS = 4;
/** A rectangle ends with its band of rows, so that an edit stays local. */
const BAND_ROWS = 32;

/** The free space of a grid as convex runs and the portals between them. An edit changes only a few rows of it. */
export class FloorPlan {
  readonly rows: number;
  readonly cols: number;
  /** The `Wall` bits of each lattice point, in rows of `cols + 1`. */
  readonly walls: Uint8Array;
  readonly runs: Spans;
  /** By lattice line. */
  readonly portals: Spans;
  /** It rises whenever edits have been taken in. */
  version = 1;
  readonly #storage: GridStorage;
  readonly #blockVersions: Int32Array;
  readonly #blocksAcross: number;
  readonly #scratch: Int32Array;
  #revision: number;

  constructor(grid: Grid) {
    const storage = (this.#storage = storageOf(grid, 'a Plane'));
    const { rows, cols } = storage;
    if (rows * cols > MOST_CELLS) throw tooLarge('2^26 cells');
    [this.rows, this.cols, this.#revision] = [rows, cols, storage.revision];
    this.walls = new Uint8Array((rows + 1) * (cols + 1));
    this.runs = new Spans(rows, Run.Size);
    this.portals = new Spans(rows + 1, Portal.Size);
    this.#blocksAcross = (cols >> BLOCK_BITS) + 1;
    this.#blockVersions = new Int32Array(this.#blocksAcross * ((rows >> BLOCK_BITS) + 1));
    this.#scratch = new Int32Array(Run.Size * cols);
    let corners = 0;
    for (let y = 0; y <= rows; y++)
      if ((corners += this.#readWalls(y)) > MOST_CORNERS) throw tooLarge('2^23 corners');
    this.#cut([...this.runs.starts.keys()]);
    startJournal(storage);
  }

  /** Takes in the edits to the grid since the last call. */
  follow(): void {
    const { rows, cols, revision } = this.#storage;
    if (revision === this.#revision) return;
    const edits = editsSince(this.#storage, this.#revision);
    this.#revision = revision;
    this.version++;
    // An edit is noted at one cell, and may be to a wall that it shares with the next row.
    const nearby = edits?.flatMap((cell) => [-1, 0, 1].map((by) => Math.floor(cell / cols) + by));
    const changed = [...(nearby ? new Set(nearby) : this.runs.starts.keys())].filter(
      (row) => row >= 0 && row < rows,
    );
    for (const y of linesOf(changed)) this.#readWalls(y);
    this.#cut(changed);
  }

  /** Whether any wall in the box has changed since a version. */
  hasChanged({ left, top, right, bottom }: Box, since: number): boolean {
    const [from, to] = [Math.max(left, 0), Math.min(right, this.cols)].map((x) => x >> BLOCK_BITS);
    const last = Math.min(bottom, this.rows) >> BLOCK_BITS;
    for (let row = Math.max(top, 0) >> BLOCK_BITS; row <= last; row++)
      for (let col = from; col <= to; col++)
        if (this.#blockVersions[row * this.#blocksAcross + col] > since) return true;
    return false;
  }

  /** The `Bit`s of a cell. All is solid off the grid. */
  cellAt(col: number, row: number): number {
    const isOn = col >= 0 && col < this.cols && row >= 0 && row < this.rows;
    return isOn ? this.#storage.cells[row * this.cols + col] : Bit.Solid;
  }

  /** The run of an open cell. */
  runAt(col: number, row: number): number {
    return this.runs.firstAfter(row, col);
  }

  /** Returns how many corners the line has. */
  #readWalls(y: number): number {
    const { walls, rows, cols, version } = this;
    const { cells } = this.#storage;
    const blocks = (y >> BLOCK_BITS) * this.#blocksAcross;
    let corners = 0;
    for (let x = 0, at = y * (cols + 1); x <= cols; x++, at++) {
      const before = x > 0 && y > 0 ? ~cells[(y - 1) * cols + x - 1] : -1;
      const after = x < cols && y < rows ? ~cells[y * cols + x] : -1;
      // The cell to the northwest has two of the edges as its sides, and that to the southeast has the others.
      const now =
        ((before >> 1) & Wall.North) |
        ((after << 1) & Wall.East) |
        ((after >> 1) & Wall.South) |
        ((before << 1) & Wall.West);
      if (now !== walls[at]) this.#blockVersions[blocks + (x >> BLOCK_BITS)] = version;
      walls[at] = now;
      corners += Number(isCorner(now));
    }
    return corners;
  }

  #cut(rows: readonly number[]): void {
    for (const row of rows) this.runs.set(row, this.#findRuns(row));
    for (const y of linesOf(rows)) if (y > 0 && y < this.rows) this.#findPortals(y);
    const nearby = rows.flatMap((row) => [Math.max(0, row - 1), Math.min(this.rows - 1, row + 1)]);
    for (const top of new Set(nearby.map((row) => row - (row % BAND_ROWS)))) {
      const bottom = Math.min(top + BAND_ROWS, this.rows);
      for (let y = top + 1; y <= bottom; y++)
        this.#findRectangles(y, y > top + 1, Portal.RunAbove, Portal.LastAbove, Run.FirstAbove);
      for (let y = bottom - 1; y >= top; y--)
        this.#findRectangles(y, y < bottom - 1, Portal.RunBelow, Portal.LastBelow, Run.FirstBelow);
    }
  }

  /** For one side of a line. The next line on that side has been done, if a rectangle `mayGoOn` past it. */
  #findRectangles(y: number, mayGoOn: boolean, side: Portal, last: Portal, range: Run): void {
    const { data: portals, starts, ends } = this.portals;
    const runs = this.runs.data;
    const isAsWide = (portal: number, run: number): boolean =>
      portals[portal + Portal.Left] === runs[run + Run.Left] &&
      portals[portal + Portal.Right] === runs[run + Run.Right];
    for (let at = starts[y]; at < ends[y]; at += Portal.Size) {
      const run = portals[at + side];
      const next = runs[run + range];
      const goesOn =
        mayGoOn &&
        next < runs[run + range + 1] &&
        isAsWide(next, run) &&
        isAsWide(next, portals[next + side]);
      portals[at + last] = goesOn ? portals[next + last] : run;
    }
  }

  #findRuns(row: number): Int32Array {
    const { cells, cols } = this.#storage;
    const runs = this.#scratch;
    let size = 0;
    for (let col = 0, first = row * cols; col < cols; col++) {
      if (cells[first + col] & Bit.Solid) continue;
      runs[size + Run.Left] = col;
      while (cells[first + col] & Bit.East) col++;
      runs[size + Run.Right] = col + 1;
      runs[size + Run.Row] = row;
      // A run at the grid's edge is never linked on that side.
      runs[size + Run.FirstAbove] = runs[size + Run.EndAbove] = 0;
      runs[size + Run.FirstBelow] = runs[size + Run.EndBelow] = 0;
      size += Run.Size;
    }
    return runs.subarray(0, size);
  }

  #findPortals(y: number): void {
    const { cells, cols } = this.#storage;
    const { data: runs, starts, ends } = this.runs;
    const portals = this.#scratch;
    let [size, upper, lower] = [0, starts[y - 1], starts[y]];
    for (let col = 0, first = y * cols; col < cols;) {
      if (!(cells[first + col] & Bit.North)) {
        col++;
        continue;
      }
      while (runs[upper + Run.Right] <= col) upper += Run.Size;
      while (runs[lower + Run.Right] <= col) lower += Run.Size;
      const end = Math.min(runs[upper + Run.Right], runs[lower + Run.Right]);
      portals[size + Portal.Left] = col;
      while (col < end && cells[first + col] & Bit.North) col++;
      portals[size + Portal.Right] = col;
      portals[size + Portal.RunAbove] = upper;
      portals[size + Portal.RunBelow] = lower;
      size += Portal.Size;
    }
    this.portals.set(y, portals.subarray(0, size));
    this.#link(y, starts[y - 1], ends[y - 1], Portal.RunAbove, Run.FirstBelow);
    this.#link(y, starts[y], ends[y], Portal.RunBelow, Run.FirstAbove);
  }

  /** Gives the runs on one side of a line their ranges of its portals. */
  #link(y: number, firstRun: number, endRun: number, side: Portal, range: Run): void {
    const { data: portals, starts, ends } = this.portals;
    for (let run = firstRun, at = starts[y]; run < endRun; run += Run.Size) {
      this.runs.data[run + range] = at;
      while (at < ends[y] && portals[at + side] === run) at += Portal.Size;
      this.runs.data[run + range + 1] = at;
    }
  }
}

/** The lattice lines above and below some rows. */
function linesOf(rows: readonly number[]): Set<number> {
  return new Set(rows.flatMap((row) => [row, row + 1]));
}

function tooLarge(limit: string): MazeError {
  return new MazeError('too-large', `a Plane takes at most ${limit}: use solve, and then smooth`);
}

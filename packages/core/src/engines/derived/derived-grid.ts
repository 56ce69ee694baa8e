// A copy of a grid on which a single cell, under no rule, moves as a unit does under its own.
import { type Grid, gridFrom, storageOf } from '../../grid/grid.js';
import { noteEdit } from '../../grid/journal.js';
import type { GridStorage } from '../../grid/storage.js';
import type { Rules } from '../../rules/table.js';
import { Scratch } from '../../search/scratch.js';
import { Bit, firstHeading, indexSteps } from '../../topology/square.js';
import { greatestUnder, recycle, weightsUnder } from './weights.js';

/** Its cells are the places of the unit's top left cell. */
export class DerivedGrid {
  readonly grid: Grid;
  /** What the engines keep of it between queries. */
  readonly scratch: Scratch;
  readonly #storage: GridStorage;
  readonly #unit: NonNullable<Rules['unitSize']>;
  readonly #ownsWeights: boolean;
  #blocked: readonly number[] = [];
  /** The cells that `block` closed, each with the byte that it had. */
  #closed: [cell: number, byte: number][] = [];

  constructor(grid: Grid, { costs, unitSize = { rows: 1, cols: 1 } }: Rules) {
    const source = storageOf(grid);
    const { rows, cols, kind } = source;
    // A margin lets `widen` read past either end.
    const margin = cols + 8;
    const padded = (): Uint8Array =>
      new Uint8Array(rows * cols + 2 * margin).subarray(margin, -margin);
    let cells = padded();
    cells.set(source.cells);
    let { weights } = source;
    if (costs) weights = weightsUnder(source, costs, (cell) => close(cells, cols, cell));
    let spare: Uint8Array | undefined;
    for (let step = 2; step < unitSize.rows + unitSize.cols; step++) {
      spare ??= padded();
      widen(cells, spare, cols, step <= unitSize.cols);
      [cells, spare] = [spare, cells];
    }
    if (weights && spare) weights = greatestUnder(weights, cols, unitSize, !!costs);
    this.#storage = { rows, cols, kind, cells, weights, revision: 0 };
    this.#unit = unitSize;
    this.#ownsWeights = weights !== source.weights;
    this.grid = gridFrom(this.#storage);
    this.scratch = new Scratch(this.grid);
  }

  /** For when nothing will read it again. */
  drop(): void {
    if (this.#ownsWeights && this.#storage.weights) recycle(this.#storage.weights);
  }

  /** Closes the places that cover these cells, in place of the last ones. They are edits, so that tables follow them. */
  block(blocked: readonly number[]): void {
    const storage = this.#storage;
    const { cells, cols } = storage;
    if (
      blocked.length === this.#blocked.length &&
      blocked.every((it, at) => it === this.#blocked[at])
    )
      return;
    const edit = (cell: number): void => {
      storage.revision++;
      noteEdit(storage, cell);
    };
    const steps = indexSteps(cols);
    for (const [cell, byte] of this.#closed.splice(0).reverse()) {
      cells[cell] = byte;
      for (let open = byte; open !== 0; open &= open - 1)
        cells[cell + steps[firstHeading(open)]] |= 1 << (firstHeading(open) ^ 2);
      edit(cell);
    }
    this.#blocked = blocked;
    for (const part of blocked) {
      for (let up = 0; up < this.#unit.rows && up * cols <= part; up++) {
        for (let back = 0; back < this.#unit.cols && back <= part % cols; back++) {
          const cell = part - up * cols - back;
          if (cells[cell] & Bit.Solid) continue;
          this.#closed.push([cell, cells[cell]]);
          close(cells, cols, cell);
          edit(cell);
        }
      }
    }
    this.scratch.followEdits();
  }
}

function close(cells: Uint8Array, cols: number, cell: number): void {
  const exits = cells[cell];
  if (exits & Bit.North) cells[cell - cols] &= ~Bit.South;
  if (exits & Bit.East) cells[cell + 1] &= ~Bit.West;
  if (exits & Bit.South) cells[cell + cols] &= ~Bit.North;
  if (exits & Bit.West) cells[cell - 1] &= ~Bit.East;
  cells[cell] = Bit.Solid;
}

/**
 * Makes the unit one cell longer, eastward or southward, four places at a time. It fits where a place is
 * joined to the next. It can move where both can, and where the two that they would move to are joined as well.
 */
function widen(from: Uint8Array, to: Uint8Array, cols: number, isEastward: boolean): void {
  const [source, target] = [from, to].map(({ buffer }) => new DataView(buffer));
  const [along, aside] = isEastward ? [1, cols] : [cols, 1];
  // The bit of the heading along, that of its opposite, and those of the sides toward lower and higher numbers.
  const [ahead, behind, lower, higher] = isEastward ? [1, 3, 0, 2] : [2, 0, 3, 1];
  const ones = 0x01010101;
  for (let at = from.byteOffset, end = at + from.length; at < end; at += 4) {
    const own = source.getInt32(at, true);
    const both = own & source.getInt32(at + along, true);
    const fits = (own >> ahead) & ones;
    const allowed =
      (ones << ahead) |
      (((source.getInt32(at - aside, true) >> ahead) & ones) << lower) |
      (((source.getInt32(at + aside, true) >> ahead) & ones) << higher);
    const exits = (both & allowed) | (own & (ones << behind));
    target.setInt32(at, (exits & (fits * Bit.Exits)) | ((fits ^ ones) << 4), true);
  }
}

// A copy of a grid on which a single cell, under no rule, moves as a unit does under its own.
import { type Grid, gridFrom, storageOf } from '../../grid/grid.js';
import { noteEdit } from '../../grid/journal.js';
import type { GridStorage } from '../../grid/storage.js';
import type { Rules } from '../../rules/table.js';
import { Scratch } from '../../search/scratch.js';
import type { Size } from '../../topology/cell.js';
import { borrowKernel, returnKernel } from '../../wasm/runtime.js';
import { Bit, firstHeading, indexSteps } from '../../topology/square.js';
import { greatestUnder, recycle, weightsUnder } from './weights.js';

/** Its cells are the places of the unit's top left cell. */
export class DerivedGrid {
  readonly grid: Grid;
  /** What the engines keep of it between queries. */
  readonly scratch: Scratch;
  readonly #storage: GridStorage;
  readonly #unit: Size;
  readonly #ownsWeights: boolean;
  #blocked: readonly number[] = [];
  /** The cells that `block` closed, each with the byte that it had. */
  #closed: [cell: number, byte: number][] = [];

  /** Undefined for a large unit where there is no WebAssembly. */
  static of(grid: Grid, { costs, unitSize }: Rules): DerivedGrid | undefined {
    const source = storageOf(grid);
    const { cols } = source;
    const cells = source.cells.slice();
    let { weights } = source;
    if (costs) {
      weights = weightsUnder(source, costs, (cell) => {
        close(cells, cols, cell);
      });
    }
    if (unitSize && !erode(cells, cols, unitSize)) return undefined;
    if (weights && unitSize) weights = greatestUnder(weights, cols, unitSize, !!costs);
    return new DerivedGrid(source, { cells, weights }, unitSize);
  }

  private constructor(
    source: GridStorage,
    { cells, weights }: Pick<GridStorage, 'cells' | 'weights'>,
    unitSize: Size = { rows: 1, cols: 1 },
  ) {
    const { rows, cols, kind } = source;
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

/** Leaves open only the places where the unit fits, with the moves that it can make. */
function erode(cells: Uint8Array, cols: number, unit: Size): boolean {
  // The kernel reads a row past either end, where it changes nothing.
  const margin = cols + 32;
  let [from, to] = [margin, cells.length + 2 * margin];
  const kernel = borrowKernel(2 * cells.length + 3 * margin);
  if (!kernel) return false;
  kernel.bytes.set(cells, from);
  for (let step = 2; step < unit.rows + unit.cols; step++, [from, to] = [to, from])
    kernel.widen(from, to, cells.length, cols, step <= unit.cols);
  cells.set(kernel.bytes.subarray(from, from + cells.length));
  returnKernel(kernel);
  return true;
}

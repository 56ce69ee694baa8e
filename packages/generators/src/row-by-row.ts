import { Bit, type Size } from '@mazeworks/core/internal';
import type { Carver, RowPlanner } from './generator.js';
import type { GridBuilder } from './grid-builder.js';

const NORTHS = Bit.North * 0x01010101;
const EASTS = Bit.East * 0x01010101;

/** The rows that a planner decides. Each is complete once the one below it is planned. */
export function* plannedRows(
  planRow: RowPlanner,
  { rows, cols }: Size,
): IterableIterator<Uint8Array> {
  const plan = new Uint8Array(cols);
  const pair = new Uint8Array(2 * cols);
  for (let row = 0; row < rows; row++) {
    pair.copyWithin(0, cols).fill(0, cols);
    planRow(plan, row);
    applyPlan(plan, pair, cols, 0, cols);
    if (row > 0) yield pair.subarray(0, cols);
  }
  yield pair.subarray(cols);
}

/** Carves what a planner decides, one cell a step. */
export class RowByRow implements Carver {
  readonly action = 'carve';
  cell = -1;
  readonly #builder: GridBuilder;
  readonly #planRow: RowPlanner;
  readonly #plan: Uint8Array;

  constructor(builder: GridBuilder, planRow: RowPlanner) {
    this.#builder = builder;
    this.#planRow = planRow;
    this.#plan = new Uint8Array(builder.cols);
  }

  get done(): boolean {
    return this.cell === this.#builder.cells.length - 1;
  }

  advance(budget: number): number {
    const { cells, cols } = this.#builder;
    const from = (this.cell + 1) % cols;
    const rowStart = this.cell + 1 - from;
    const to = Math.min(cols, from + budget);
    if (from === 0) this.#planRow(this.#plan, rowStart / cols);
    applyPlan(this.#plan, cells, rowStart, from, to);
    this.cell += to - from;
    return to - from;
  }
}

/** Opens the planned walls of some columns from both sides. The row above lies just before. */
function applyPlan(
  plan: Uint8Array,
  cells: Uint8Array,
  rowStart: number,
  from: number,
  to: number,
): void {
  const cols = plan.length;
  let col = rowStart > 0 && to - from > 32 ? applyInWords(plan, cells, rowStart, from, to) : from;
  if (col > from) cells[rowStart + col] |= (plan[col - 1] & Bit.East) << 2;
  for (; col < to; col++) {
    const exits = plan[col];
    const cell = rowStart + col;
    cells[cell] |= exits;
    // Shifting by two turns an exit into its opposite.
    if (rowStart > 0) cells[cell - cols] |= (exits & Bit.North) << 2;
    if (col < cols - 1) cells[cell + 1] |= (exits & Bit.East) << 2;
  }
}

/** The same for four cells to a word, up to the column that it returns. */
function applyInWords(
  plan: Uint8Array,
  cells: Uint8Array,
  rowStart: number,
  from: number,
  to: number,
): number {
  const planned = new DataView(plan.buffer, plan.byteOffset);
  const grid = new DataView(cells.buffer, cells.byteOffset);
  let col = from;
  for (let west = 0; col + 4 < to; col += 4) {
    const exits = planned.getInt32(col, true);
    const cell = rowStart + col;
    const above = cell - plan.length;
    grid.setInt32(cell, grid.getInt32(cell, true) | exits | ((exits & EASTS) << 10) | west, true);
    grid.setInt32(above, grid.getInt32(above, true) | ((exits & NORTHS) << 2), true);
    west = (exits >> 22) & Bit.West;
  }
  return col;
}

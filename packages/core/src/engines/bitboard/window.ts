import type { Cell } from '../../topology/cell.js';
import { Bit } from '../../topology/square.js';
import type { Pair } from './bitboard.js';
import type { Kernel } from '../../wasm/kernel.js';
import { layOut } from './layout.js';
import type { Work } from '../../search/work.js';

const LEAST_MARGIN = 16;
const CELLS_IN_A_PIECE = 2 ** 18;

/** Among scattered obstacles a slanting path makes few detours, and one along an axis many. */
export function marginFor(start: Cell, goal: Cell): number {
  const [down, across] = [Math.abs(start.row - goal.row), Math.abs(start.col - goal.col)];
  const [short, long] = [Math.min(down, across), Math.max(down, across)];
  return LEAST_MARGIN + Math.ceil(long / 64 + Math.max(0, long - 1.5 * short) / 8);
}

/** A walled-in copy of the cells around a pair. Undefined if that and its search would not fit the kernel. */
export function* windowOf(
  kernel: Kernel,
  { grid, start, goal }: Pair,
  margin: number,
): Work<Pair | undefined> {
  const top = Math.max(0, Math.min(start.row, goal.row) - margin);
  const left = Math.max(0, Math.min(start.col, goal.col) - margin);
  const rows = Math.min(grid.rows, Math.max(start.row, goal.row) + margin + 1) - top;
  const cols = Math.min(grid.cols, Math.max(start.col, goal.col) + margin + 1) - left;
  const { bytes } = layOut({ rows, cols }, 1);
  if (bytes + rows * cols > layOut(grid, 1).bytes) return undefined;

  // A bitboard reads only the exits to the east and the south.
  const cells = new Uint8Array(kernel.buffer, bytes, rows * cols);
  for (let row = 0; row < rows; row++) {
    const from = (top + row) * grid.cols + left;
    cells.set(grid.cells.subarray(from, from + cols), row * cols);
    cells[row * cols + cols - 1] &= ~Bit.East;
    if ((row * cols) % CELLS_IN_A_PIECE < cols) yield 0;
  }
  for (let cell = (rows - 1) * cols; cell < cells.length; cell++) cells[cell] &= ~Bit.South;
  const inside = ({ row, col }: Cell): Cell => ({ row: row - top, col: col - left });
  return {
    grid: { rows, cols, kind: 'walls', cells, revision: 0 },
    start: inside(start),
    goal: inside(goal),
  };
}

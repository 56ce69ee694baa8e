// Most tile mazes are thin-wall mazes drawn at twice the size: rooms, a door or a wall between each
// two, and posts at their corners. The rooms alone are a quarter of the cells.
import { concatenate } from '../../collections/typed-arrays.js';
import { type Cell, sameCell } from '../../topology/cell.js';
import { countExits, firstHeading, neighbor } from '../../topology/square.js';
import type { Pair } from './bitboard.js';
import type { Kernel } from './kernel.js';
import { layOut } from './layout.js';
import type { Work } from './work.js';

const ROOMS_IN_A_PIECE = 2 ** 14;

export interface Lattice {
  /** Its cells have only their east and south exits, which is all that a bitboard reads. */
  readonly rooms: Pair;
  /** Turns the headings of a path through the rooms into those through the tiles. */
  enlarge(headings: Uint8Array): Uint8Array;
}

/** An end, or if that is a gap in the outer wall, the room inside it. */
function roomFor({ grid }: Pair, end: Cell): { room: Cell; inward: number[] } {
  const exits = grid.cells[end.row * grid.cols + end.col];
  const isOuter =
    end.row === 0 || end.col === 0 || end.row === grid.rows - 1 || end.col === grid.cols - 1;
  const isGap = isOuter && countExits(exits) === 1 && !(end.row & end.col & 1);
  return isGap
    ? { room: neighbor(end, firstHeading(exits)), inward: [firstHeading(exits)] }
    : { room: end, inward: [] };
}

/** Undefined unless both ends lead to rooms and no post has an exit. */
export function* latticeOf(kernel: Kernel, pair: Pair, threads = 1): Work<Lattice | undefined> {
  const { grid } = pair;
  const [from, to] = [roomFor(pair, pair.start), roomFor(pair, pair.goal)];
  const isRoom = ({ row, col }: Cell): boolean => (row & col & 1) === 1;
  const isFramed = grid.kind === 'tiles' && (grid.rows & grid.cols & 1) === 1;
  if (sameCell(pair.start, pair.goal) || !isFramed || !isRoom(from.room) || !isRoom(to.room))
    return undefined;
  const [rows, cols] = [grid.rows >> 1, grid.cols >> 1];
  const memory = new Uint8Array(kernel.buffer);
  const { rooms } = layOut(grid, threads);
  const height = Math.ceil(ROOMS_IN_A_PIECE / cols);
  for (let row = 0; row < rows; row += height) {
    const count = Math.min(height, rows - row);
    memory.set(grid.cells.subarray(2 * row * grid.cols, (2 * (row + count) + 1) * grid.cols));
    if (!kernel.halve(0, grid.cols, count, rooms + row * cols)) return undefined;
    yield 0;
  }
  const cells = memory.subarray(rooms, rooms + rows * cols);
  const halve = ({ row, col }: Cell): Cell => ({ row: row >> 1, col: col >> 1 });
  return {
    rooms: {
      grid: { rows, cols, kind: 'walls', cells, revision: 0 },
      start: halve(from.room),
      goal: halve(to.room),
    },
    enlarge(headings) {
      const twice = new Uint16Array(headings.length);
      for (let move = 0; move < headings.length; move++) twice[move] = headings[move] * 0x101;
      const outward = Uint8Array.from(to.inward, (heading) => heading ^ 2);
      return concatenate([Uint8Array.from(from.inward), new Uint8Array(twice.buffer), outward]);
    },
  };
}

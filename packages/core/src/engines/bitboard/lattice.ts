// Most tile mazes are thin-wall mazes drawn at twice the size: rooms, a door or a wall between each
// two, and posts at their corners. The rooms alone are a quarter of the cells.
import { concatenate } from '../../collections/typed-arrays.js';
import { type Cell, sameCell } from '../../topology/cell.js';
import { countExits, firstHeading, neighbor } from '../../topology/square.js';
import type { Pair } from './bitboard.js';
import type { Kernel } from '../../wasm/kernel.js';
import { layOut } from './layout.js';
import type { Work } from '../../search/work.js';

const ROOMS_IN_A_PIECE = 2 ** 14;

export interface Lattice {
  /** Its cells have only their east and south exits, which is all that a bitboard reads. */
  readonly rooms: Pair;
  /** An end is a door between two rooms, so a path is sure to be shortest only if it is the only one. */
  readonly hasDoorEnd: boolean;
  /** Turns the headings of a path through the rooms into those through the tiles. */
  enlarge(headings: Uint8Array): Uint8Array;
}

export function mayBeLattice({
  kind,
  rows,
  cols,
}: Pick<Pair['grid'], 'kind' | 'rows' | 'cols'>): boolean {
  return kind === 'tiles' && (rows & cols & 1) === 1;
}

/** An end, or if that is a door or a gap in the outer wall, a room next to it. */
function roomFor({ grid }: Pair, end: Cell): { room: Cell; inward: number[]; isDoor: boolean } {
  const exits = grid.cells[end.row * grid.cols + end.col];
  if (end.row & end.col & 1 || countExits(exits) === 0)
    return { room: end, inward: [], isDoor: false };
  const heading = firstHeading(exits);
  return { room: neighbor(end, heading), inward: [heading], isDoor: countExits(exits) > 1 };
}

/** Undefined unless both ends lead to rooms and no post has an exit. */
export function* latticeOf(kernel: Kernel, pair: Pair, threads = 1): Work<Lattice | undefined> {
  const { grid } = pair;
  if (!mayBeLattice(grid)) return undefined;
  const [from, to] = [roomFor(pair, pair.start), roomFor(pair, pair.goal)];
  const isRoom = ({ row, col }: Cell): boolean => (row & col & 1) === 1;
  if (sameCell(pair.start, pair.goal) || !isRoom(from.room) || !isRoom(to.room)) return undefined;
  const [rows, cols] = [grid.rows >> 1, grid.cols >> 1];
  const memory = kernel.bytes;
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
    hasDoorEnd: from.isDoor || to.isDoor,
    enlarge(headings) {
      const twice = new Uint16Array(headings.length);
      for (let move = 0; move < headings.length; move++) twice[move] = headings[move] * 0x101;
      const outward = Uint8Array.from(to.inward, (heading) => heading ^ 2);
      const all = concatenate([
        Uint8Array.from(from.inward),
        new Uint8Array(twice.buffer),
        outward,
      ]);
      // From a door, the room that stood in for it may lie the wrong way.
      const isUndone = (move: number): boolean =>
        all.length > 2 && all[move] === (all[move + 1] ^ 2);
      return all.subarray(isUndone(0) ? 2 : 0, all.length - (isUndone(all.length - 2) ? 2 : 0));
    },
  };
}

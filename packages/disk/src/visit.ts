// The inner loops of the wavefront, which work on the cells that are in the cache.
import { Bit } from '@mazeworks/core/internal';
import { BLOCK_SIDE } from '@mazeworks/io/internal';
import { Address, Flag } from './block-cache.js';

export const ROW_STEPS = [-1, 0, 1, 0];
export const COL_STEPS = [0, 1, 0, -1];

export function markOf(distance: number): number {
  return ((distance % 3) + 1) << 4;
}

/** For each cell of a block, the exits that would leave it. */
export const SIDES_ON_EDGE = Uint8Array.from({ length: BLOCK_SIDE ** 2 }, (_, at) => {
  const [row, col] = [at >> Address.RowShift, at & 63];
  return (
    (row === 0 ? Bit.North : 0) |
    (col === 63 ? Bit.East : 0) |
    (row === 63 ? Bit.South : 0) |
    (col === 0 ? Bit.West : 0)
  );
});

export const LONGEST_RUN = 1024;

export const enum Run {
  /** The length of the queue, before a run and after it. */
  Tail,
  Crossings,
}
export const RUN = new Int32Array(2);

/** The cells of a run with exits out of their block: the block, then those exits above the cell's place in it. */
export const CROSSINGS = new Int32Array(2 * LONGEST_RUN + 2);

const ALL_BLOCKED = Flag.Blocked * 0x01010101;

/** For a set of sides, the step in address toward the first of them. */
const FIRST_STEP = Int32Array.from(
  { length: 16 },
  (_, sides) => [-BLOCK_SIDE, 1, BLOCK_SIDE, -1, 0][31 - Math.clz32((sides | 16) & -(sides | 16))],
);

/** Visits entries until one is a target or is no longer in the cache, and returns where it stopped. */
export function visitRun(
  cells: Uint8Array,
  blocks: Int32Array,
  entries: Int32Array,
  from: number,
  to: number,
  queue: Int32Array,
  mark: number,
): number {
  let tail = RUN[Run.Tail];
  let crossed = 0;
  let at = from;
  for (; at < to; at += 2) {
    const block = entries[at];
    const address = entries[at + 1];
    const cell = cells[address];
    if (((blocks[address >> Address.SlotShift] ^ block) | (cell & Flag.Target)) !== 0) break;
    const leaving = cell & SIDES_ON_EDGE[address & Address.InBlock];
    const around =
      cells[address - Address.Row] |
      (cells[address + 1] << 8) |
      (cells[address + Address.Row] << 16) |
      (cells[address - 1] << 24);
    // Adding carries any of a byte's blocking bits into its top one. Multiplying gathers those.
    const isFree = (~((around & ALL_BLOCKED) + ALL_BLOCKED) >>> 7) & 0x01010101;
    for (
      let sides = (cell ^ leaving) & (Math.imul(isFree, 0x01020408) >>> 24);
      sides !== 0;
      sides &= sides - 1
    ) {
      const beyond = address + FIRST_STEP[sides];
      cells[beyond] |= mark;
      queue[tail++] = block;
      queue[tail++] = beyond;
    }
    if (leaving === 0) continue;
    CROSSINGS[crossed++] = block;
    CROSSINGS[crossed++] = (leaving << Address.SlotShift) | (address & Address.InBlock);
  }
  RUN[Run.Tail] = tail;
  RUN[Run.Crossings] = crossed;
  return at;
}

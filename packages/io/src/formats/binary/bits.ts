// Cells to bits and back, four cells to a machine word.
import { Bit } from '@mazeworks/core/internal';
import { viewOf } from '../../bytes.js';

const EACH_BYTE = 0x01010101;

/** Four thin-wall cells by their byte: east and south, and the west exits that those imply. */
const WALL_WORDS = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  const word = [0, 1, 2, 3].reduce(
    (sum, cell) => sum | (((byte >> (2 * cell)) & 3) << (8 * cell + 1)),
    0,
  );
  return word | ((word & (Bit.East * EACH_BYTE)) << 10);
});

/** Four bits, one to each byte of a word. */
function spreadBits(bits: number): number {
  return Math.imul(bits & 15, 0x204081) & EACH_BYTE;
}

/** The low two bits of each byte of a word, as one byte. */
function gatherPairs(word: number): number {
  return Math.imul(word & 0x03030303, 0x01041040) >>> 24;
}

/** Fills a grid's cells in runs. The cells to the left of a run and above it must be there already. */
export class Unpacker {
  readonly #cells: Uint8Array;
  readonly #view: DataView;
  readonly #cols: number;

  constructor(cells: Uint8Array, cols: number) {
    this.#cells = cells;
    this.#view = viewOf(cells);
    this.#cols = cols;
  }

  /** Leaves 1 for floor and 0 for wall. */
  tiles(bytes: Uint8Array, from: number, first: number, count: number): void {
    const view = this.#view;
    const whole = count >> 3;
    for (let at = 0, cell = first; at < whole; at++, cell += 8) {
      const open = ~bytes[from + at];
      view.setInt32(cell, spreadBits(open), true);
      view.setInt32(cell + 4, spreadBits(open >> 4), true);
    }
    for (let at = 8 * whole; at < count; at++)
      this.#cells[first + at] = ~(bytes[from + whole] >> (at & 7)) & 1;
  }

  walls(bytes: Uint8Array, from: number, first: number, count: number): void {
    const [cells, cols] = [this.#cells, this.#cols];
    const inTopRow =
      cols < 4 ? count : Math.min(count, 4 * Math.ceil(Math.max(0, cols - first) / 4));
    const oneByOne = (begin: number, end: number): void => {
      for (let at = begin, cell = first + begin; at < end; at++, cell++) {
        const west = cell > 0 ? cells[cell - 1] & Bit.East : 0;
        const north = cell >= cols ? cells[cell - cols] & Bit.South : 0;
        cells[cell] =
          (((bytes[from + (at >> 2)] >> (2 * (at & 3))) & 3) << 1) | (west << 2) | (north >> 2);
      }
    };
    if (inTopRow > 0) oneByOne(0, inTopRow);
    const whole = (count - inTopRow) >> 2;
    if (whole > 0) this.#wallWords(bytes, from + (inTopRow >> 2), first + inTopRow, whole);
    if (inTopRow + 4 * whole < count) oneByOne(inTopRow + 4 * whole, count);
  }

  #wallWords(bytes: Uint8Array, from: number, first: number, count: number): void {
    const [view, cols, table] = [this.#view, this.#cols, WALL_WORDS];
    let west = (this.#cells[first - 1] & Bit.East) << 2;
    for (let at = from, end = from + count, cell = first; at < end; at++, cell += 4) {
      const word = table[bytes[at]];
      view.setInt32(
        cell,
        word | west | ((view.getInt32(cell - cols, true) >> 2) & EACH_BYTE),
        true,
      );
      west = (word >> 22) & Bit.West;
    }
  }
}

/** Copies `count` bits to the end of those that `run` has, which is at bit `offset`. */
export function appendBits(
  run: Uint8Array,
  offset: number,
  bytes: Uint8Array,
  count: number,
): void {
  const [first, shift] = [Math.floor(offset / 8), offset % 8];
  let carry = run[first] & ((1 << shift) - 1);
  if (shift === 0) run.set(bytes, first);
  else {
    const [source, target] = [viewOf(bytes), viewOf(run)];
    let at = 0;
    for (; at + 4 <= bytes.length; at += 4) {
      const word = source.getInt32(at, true);
      target.setInt32(first + at, (word << shift) | carry, true);
      carry = word >>> (32 - shift);
    }
    for (; at <= bytes.length; at++, carry >>= 8)
      run[first + at] = carry |= (bytes.at(at) ?? 0) << shift;
  }
  run[Math.floor((offset + count) / 8)] &= (1 << ((offset + count) % 8)) - 1;
}

/** Packs a row from the first bit of `packed`: a tile's solid bit, or a thin-wall cell's east and south. */
export function packRow(cells: Uint8Array, bits: number, packed: Uint8Array): void {
  const view = viewOf(cells);
  const whole = (cells.length * bits) >>> 3;
  if (bits === 2)
    for (let at = 0; at < whole; at++) packed[at] = gatherPairs(view.getInt32(4 * at, true) >> 1);
  else
    for (let at = 0; at < whole; at++)
      packed[at] = gatherSolids(view, 8 * at) | (gatherSolids(view, 8 * at + 4) << 4);
  const done = (8 * whole) / bits;
  if (done < cells.length) packed[whole] = 0;
  for (let col = done; col < cells.length; col++)
    packed[whole] |=
      (bits === 2 ? (cells[col] >> 1) & 3 : (cells[col] >> 4) & 1) << ((col - done) * bits);
}

function gatherSolids(view: DataView, at: number): number {
  return Math.imul((view.getInt32(at, true) >> 4) & EACH_BYTE, 0x01020408) >>> 24;
}

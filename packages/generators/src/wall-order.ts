import type { Random } from './random.js';

/** One random order of all walls, in which any handful can be sorted without listing the rest. */
export class WallOrder {
  readonly #salts: Int32Array;
  /** Kept between sorts, since fresh memory costs more than the sorting. */
  #scratch = new Int32Array(0);

  constructor(random: Random) {
    this.#salts = Int32Array.of(random.bits(), random.bits());
  }

  /** Sorts in place, by three passes of a radix sort on the ranks. */
  sort(walls: Int32Array): Int32Array {
    const { length } = walls;
    if (this.#scratch.length < length) this.#scratch = new Int32Array(length);
    const scratch = this.#scratch.subarray(0, length);
    const [first, second] = this.#salts;
    for (let at = 0; at < length; at++) scratch[at] = rankOf(walls[at], first, second);
    if (length < 256) {
      new Uint32Array(scratch.buffer, 0, length).sort();
      walls.set(scratch);
    } else {
      distribute(scratch, walls, 0);
      distribute(walls, scratch, DIGIT_BITS);
      distribute(scratch, walls, 2 * DIGIT_BITS);
    }
    for (let at = 0; at < length; at++) walls[at] = wallOf(walls[at], first, second);
    return walls;
  }
}

const DIGIT_BITS = 11;
const DIGITS = 2048;

function distribute(from: Int32Array, to: Int32Array, shift: number): void {
  const places = new Int32Array(DIGITS + 1);
  for (let at = 0; at < from.length; at++) places[((from[at] >>> shift) & (DIGITS - 1)) + 1]++;
  for (let digit = 1; digit < DIGITS; digit++) places[digit] += places[digit - 1];
  for (let at = 0; at < from.length; at++) {
    const rank = from[at];
    to[places[(rank >>> shift) & (DIGITS - 1)]++] = rank;
  }
}

/** A salted hash. Every step can be undone, so no two walls share a rank. */
function rankOf(wall: number, first: number, second: number): number {
  const mixed = Math.imul(fold(Math.imul(wall ^ first, 0x7feb352d)) + second, 0x846ca68b);
  return Math.imul(fold(mixed), 0x7feb352d);
}

/** Undoes `rankOf`: each factor here is the inverse of one there, modulo 2^32. */
function wallOf(rank: number, first: number, second: number): number {
  const mixed = fold(Math.imul(rank, 0x1d69e2a5));
  return Math.imul(fold((Math.imul(mixed, 0x43021123) - second) | 0), 0x1d69e2a5) ^ first;
}

/** Its own inverse. */
function fold(bits: number): number {
  return bits ^ (bits >>> 16);
}

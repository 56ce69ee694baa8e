import type { Random } from './random.js';

/** One random order of all walls, in which any handful can be sorted without listing the rest. */
export class WallOrder {
  readonly #salts: Int32Array;
  /** Kept between sorts, since fresh memory costs more than the sorting. */
  #scratch = new Int32Array(0);

  constructor(random: Random) {
    this.#salts = Int32Array.of(random.bits(), random.bits());
  }

  /** Sorts in place: by radix on the top 22 bits of the ranks, then by insertion among the few ties. */
  sort(walls: Int32Array): Int32Array {
    const { length } = walls;
    if (this.#scratch.length < length) this.#scratch = new Int32Array(length);
    const scratch = this.#scratch.subarray(0, length);
    const [first, second] = this.#salts;
    for (let at = 0; at < length; at++) walls[at] = rankOf(walls[at], first, second);
    if (length > FEWEST_FOR_RADIX) {
      distribute(walls, scratch, 32 - 2 * DIGIT_BITS);
      distribute(scratch, walls, 32 - DIGIT_BITS);
    }
    insertionSort(walls);
    for (let at = 0; at < length; at++) walls[at] = wallOf(walls[at], first, second);
    return walls;
  }
}

const FEWEST_FOR_RADIX = 128;
const DIGIT_BITS = 11;
const DIGITS = 2048;

function insertionSort(ranks: Int32Array): void {
  for (let at = 1; at < ranks.length; at++) {
    const rank = ranks[at];
    let place = at;
    for (; place > 0 && ranks[place - 1] >>> 0 > rank >>> 0; place--)
      ranks[place] = ranks[place - 1];
    ranks[place] = rank;
  }
}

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

// Passes over a whole table. Nearly every word of four tiles holds only the two commonest codes,
// and is then dealt with at once: it equals the first code four times, but where a flag says the second.
import { viewOf } from '../bytes.js';

const EACH_BYTE = 0x01010101;
const SAMPLE = 4096;
/** A loop that is called often is compiled better than one that is entered once. */
const PIECE = 1 << 16;

interface CommonPair {
  readonly first: number;
  readonly second: number;
  /** A bit in which the two differ. */
  readonly bit: number;
}

function commonPair(codes: Uint8Array): CommonPair {
  const counts = new Int32Array(256);
  const middle = Math.max(0, (codes.length - SAMPLE) >> 1);
  for (const code of codes.subarray(middle, middle + SAMPLE)) counts[code]++;
  const [first, second] = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return { first, second, bit: 31 - Math.clz32(first ^ second) };
}

/** How often each code occurs. */
export function histogram(codes: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  const pair = commonPair(codes);
  for (let at = 0; at < codes.length; at += PIECE)
    countPiece(codes.subarray(at, at + PIECE), pair, counts);
  return counts;
}

function countPiece(
  codes: Uint8Array,
  { first, second, bit }: CommonPair,
  counts: Int32Array,
): void {
  const view = viewOf(codes);
  const firsts = Math.imul(first, EACH_BYTE);
  const end = codes.length & ~3;
  let plain = end;
  let seconds = 0;
  for (let at = 0; at < end; at += 4) {
    const word = view.getInt32(at, true) ^ firsts;
    const flags = (word >> bit) & EACH_BYTE;
    if (Math.imul(flags, first ^ second) === word) seconds += Math.imul(flags, EACH_BYTE) >>> 24;
    else for (let tile = at; tile < at + 4; tile++, plain--) counts[codes[tile]]++;
  }
  for (let tile = end; tile < codes.length; tile++) counts[codes[tile]]++;
  counts[first] += plain - seconds;
  counts[second] += seconds;
}

/** Replaces each code by its entry in `table`, in place. */
export function translate(codes: Uint8Array, table: Uint8Array): void {
  const pair = commonPair(codes);
  for (let at = 0; at < codes.length; at += PIECE)
    translatePiece(codes.subarray(at, at + PIECE), pair, table);
}

function translatePiece(
  codes: Uint8Array,
  { first, second, bit }: CommonPair,
  table: Uint8Array,
): void {
  const view = viewOf(codes);
  const firsts = Math.imul(first, EACH_BYTE);
  const results = Math.imul(table[first], EACH_BYTE);
  const change = table[first] ^ table[second];
  const end = codes.length & ~3;
  for (let at = 0; at < end; at += 4) {
    const word = view.getInt32(at, true) ^ firsts;
    const flags = (word >> bit) & EACH_BYTE;
    if (Math.imul(flags, first ^ second) === word)
      view.setInt32(at, results ^ Math.imul(flags, change), true);
    else for (let tile = at; tile < at + 4; tile++) codes[tile] = table[codes[tile]];
  }
  for (let tile = end; tile < codes.length; tile++) codes[tile] = table[codes[tile]];
}

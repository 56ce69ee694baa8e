// Passes over a whole table. Nearly every word of four tiles holds only the two commonest codes,
// and is then dealt with at once: it equals the first code four times, but where a flag says the second.
import { viewOf } from '../native.js';

const EACH_BYTE = 0x01010101;
const SAMPLE = 4096;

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
  const { first, second, bit } = commonPair(codes);
  const [view, firsts, difference] = [viewOf(codes), Math.imul(first, EACH_BYTE), first ^ second];
  let [at, plainWords, seconds] = [0, 0, 0];
  for (const end = codes.length - 3; at < end; at += 4) {
    const word = view.getInt32(at, true) ^ firsts;
    const flags = (word >> bit) & EACH_BYTE;
    if (Math.imul(flags, difference) === word) {
      plainWords++;
      seconds += Math.imul(flags, EACH_BYTE) >>> 24;
    } else for (let tile = at; tile < at + 4; tile++) counts[codes[tile]]++;
  }
  for (; at < codes.length; at++) counts[codes[at]]++;
  counts[first] += 4 * plainWords - seconds;
  counts[second] += seconds;
  return counts;
}

/** Replaces each code by its entry in `table`, in place. */
export function translate(codes: Uint8Array, table: Uint8Array): void {
  const { first, second, bit } = commonPair(codes);
  const [view, firsts, difference] = [viewOf(codes), Math.imul(first, EACH_BYTE), first ^ second];
  const [results, change] = [Math.imul(table[first], EACH_BYTE), table[first] ^ table[second]];
  let at = 0;
  for (const end = codes.length - 3; at < end; at += 4) {
    const word = view.getInt32(at, true) ^ firsts;
    const flags = (word >> bit) & EACH_BYTE;
    if (Math.imul(flags, difference) === word)
      view.setInt32(at, results ^ Math.imul(flags, change), true);
    else for (let tile = at; tile < at + 4; tile++) codes[tile] = table[codes[tile]];
  }
  for (; at < codes.length; at++) codes[at] = table[codes[at]];
}

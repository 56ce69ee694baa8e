import { createHash } from 'node:crypto';

/** Gives a whole number from 0 to below a limit. */
export type Random = (limit: number) => number;

/** A Weyl sequence through MurmurHash3's finalizer. Stored results rest on it: do not change it. */
export function seededRandom(
  seed: number,
  purpose: 'pairs' | 'weights' | 'blocked' | 'edits',
): Random {
  let state = createHash('sha256').update(`${purpose} ${seed}`).digest().readInt32BE();
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}

import type { GridStorage } from '../grid/storage.js';

/** Two lanes of MurmurHash3's mixing, with different seeds. Stored indexes rest on it: do not change it. */
export class Checksum {
  #low = 0x2545f491;
  #high = 0x6c078965;

  get words(): [number, number] {
    return [this.#low, this.#high];
  }

  add(words: ArrayLike<number>): this {
    let [low, high] = [this.#low, this.#high];
    for (let at = 0; at < words.length; at++) {
      const word = Math.imul(rotate(Math.imul(words[at], 0xcc9e2d51), 15), 0x1b873593);
      low = (Math.imul(rotate(low ^ word, 13), 5) + 0xe6546b64) | 0;
      high = (Math.imul(rotate(high + word, 17), 0x85ebca6b) + low) | 0;
    }
    [this.#low, this.#high] = [low, high];
    return this;
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Equal for equal grids, however their weights are held. */
export function fingerprintOf({ cells, kind, weights, shaped }: GridStorage): [number, number] {
  const checksum = new Checksum().add([Number(kind === 'tiles')]).add(cells);
  if (shaped) {
    const { shape, levels } = shaped.graph;
    checksum.add([levels, ...Array.from(shape.name, (it) => it.charCodeAt(0))]).add(shaped.exits);
  }
  const piece = new Float64Array(4096);
  const words = new Int32Array(piece.buffer);
  for (let from = 0; weights && from < cells.length; from += piece.length) {
    const length = Math.min(piece.length, cells.length - from);
    // Adding 0 turns -0 into 0.
    for (let at = 0; at < length; at++) piece[at] = weights.values[from + at] + 0;
    checksum.add(words.subarray(0, 2 * length));
  }
  return checksum.words;
}

import type { PatchKernel } from './kernel.js';
import { Mask } from './patch.js';

/** For where WebAssembly SIMD is missing or forbidden. The tests hold the SIMD kernel to it. */
export function scalarKernel(bytes: number): PatchKernel {
  const words = new Int32Array(bytes / 4);
  return {
    buffer: words.buffer,
    worthwhileShare: 0.1,

    pack(cells, east, south, stride, count) {
      for (let word = 0; word < count; word++) {
        const across = word % stride;
        let from = (cells >> 2) + (word - across) * 8 + across * 2;
        let e = 0;
        let s = 0;
        for (let shift = 0; shift < 32; shift += 8, from += stride * 2) {
          e |= lowBits(words[from] >> 1, words[from + 1] >> 1) << shift;
          s |= lowBits(words[from] >> 2, words[from + 1] >> 2) << shift;
        }
        words[(east >> 2) + word] = e;
        words[(south >> 2) + word] = s;
      }
    },

    prune(east, south, kept, alive, stride, count) {
      east >>= 2;
      south >>= 2;
      kept >>= 2;
      alive >>= 2;
      // A cell lives if it has two exits or more.
      for (let at = 0; at < count + stride; at++) {
        const e = words[east + at];
        const s = words[south + at];
        const w = ((e << 1) & ~Mask.FirstCol) | ((words[east + at - 1] >>> 7) & Mask.FirstCol);
        const n = (s << 8) | (words[south + at - stride] >>> 24);
        words[alive + at] = (n & e) | (s & w) | ((n | e) & (s | w)) | words[kept + at];
      }
      // A passage stays if the cells at both its ends live.
      for (let at = 0; at < count; at++) {
        const own = words[alive + at];
        const toEast =
          ((own >>> 1) & ~Mask.LastCol) | ((words[alive + at + 1] << 7) & Mask.LastCol);
        words[east + at] &= own & toEast;
        words[south + at] &= own & ((own >>> 8) | (words[alive + at + stride] << 24));
      }
    },

    countPassages(east, south, count) {
      let total = 0;
      for (let at = 0; at < count; at++) {
        total += countBits(words[(east >> 2) + at]) + countBits(words[(south >> 2) + at]);
      }
      return total;
    },
  };
}

/** The lowest bit of each of eight bytes. The product brings them together at its top. */
function lowBits(first: number, second: number): number {
  return Math.imul((first & Mask.FirstCol) | ((second & Mask.FirstCol) << 4), 0x01020408) >>> 24;
}

function countBits(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = ((word & 0x33333333) + ((word >>> 2) & 0x33333333)) | 0;
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

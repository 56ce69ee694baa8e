import { Bit, storageOf } from '@mazeworks/core/internal';
import type { Sheet } from './sheet.js';
import { encode } from './text.js';

/** A size header, where without one a reader might take the tiles to be two characters wide. */
export function* headerIfNeeded(sheet: Sheet, floorIsSpace: boolean): Iterable<Uint8Array> {
  if (sheet.kind === 'walls' || !sheet.grid) return;
  const top = storageOf(sheet.grid)
    .cells.subarray(0, sheet.cols)
    .map((cell) => cell & Bit.Solid);
  const mayLookParted = floorIsSpace && top.every((solid, col) => col % 2 === 0 || !solid);
  const mayLookDoubled = top.length % 4 === 2 && top.every((solid, col) => solid === top[col & ~1]);
  if (sheet.cols > 2 && (mayLookParted || mayLookDoubled)) yield sizeHeader(sheet);
}

export function sizeHeader({ rows, cols }: Sheet): Uint8Array {
  return encode(`${rows} rows ${cols} cols\n`);
}

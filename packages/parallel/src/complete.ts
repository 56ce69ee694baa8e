import type { Work } from '@mazeworks/core/internal';

export function complete<Result>(work: Work<Result>, onPiece?: (cells: number) => void): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
    onPiece?.(piece.value);
  }
}

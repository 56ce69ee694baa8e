// The legs of a path are traced apart, so where weights are 0 two of them may cross at no cost.
import { COL_STEP, ROW_STEP } from '@mazeworks/core/internal';
import { FREE } from '../tiles/tile-tasks.js';

/** It bounds the memory. A loop that spans two such stretches of free moves stays, and costs nothing. */
const MOST_HELD = 2 ** 18;

/** Only a run of free moves can come back to a cell, so no other cells are remembered. */
export function* withoutLoops(pieces: Iterable<Uint8Array>, cols: number): Iterable<Uint8Array> {
  const stepOf = (heading: number): number => ROW_STEP[heading] * cols + COL_STEP[heading];
  const kept: number[] = [];
  /** Cells are counted from the start. */
  const run = new Set([0]);
  let cell = 0;
  for (const piece of pieces) {
    for (const move of piece) {
      cell += stepOf(move & ~FREE);
      kept.push(move & ~FREE);
      if (!(move & FREE)) {
        if (run.size > 0) run.clear();
      } else if (!run.has(cell)) run.add(cell);
      else for (let back = cell; (back -= stepOf(kept.pop() ?? 0)) !== cell;) run.delete(back);
    }
    if (run.size >= MOST_HELD) run.clear();
    if (run.size === 0) yield Uint8Array.from(kept.splice(0));
  }
  yield Uint8Array.from(kept);
}

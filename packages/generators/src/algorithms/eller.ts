import { Bit, type Size } from '@mazeworks/core/internal';
import type { MazeGenerator, RowPlanner } from '../generator.js';
import type { Random } from '../random.js';
import { RowByRow } from '../row-by-row.js';

/**
 * Eller's algorithm remembers only which cells of the current row are already connected. It joins
 * unconnected neighbours at random, and carries each set down at least once; the last row joins them
 * all. Linear time; nine bytes a column of extra memory.
 */
export const eller: MazeGenerator = {
  name: 'eller',
  summary: 'Joins a row at a time, remembering only which of its cells are connected.',
  kind: 'walls',
  perfect: true,
  planRows: planEller,
  begin: (builder, random) => new RowByRow(builder, planEller(random, builder)),
};

export function planEller(random: Random, { rows, cols }: Size): RowPlanner {
  // Each set is a ring of its columns in order. Passages cannot cross, so two neighbours are in
  // one set exactly when one follows the other in the ring.
  const after = Int32Array.from({ length: cols }, (_, col) => col);
  const before = after.slice();
  const fromAbove = new Uint8Array(cols);
  return (plan, row) => {
    plan.set(fromAbove);
    joinAcross(plan, before, after, random, row === rows - 1);
    carryDown(fromAbove, before, after, random);
  };
}

/** Only the columns whose coin came up are looked at, so no branch waits on a coin. */
function joinAcross(
  plan: Uint8Array,
  before: Int32Array,
  after: Int32Array,
  random: Random,
  always: boolean,
): void {
  const last = plan.length - 1;
  for (let first = 0; first < last; first += 32) {
    let coins = (always ? -1 : random.bits()) & firstBits(last - first);
    for (; coins !== 0; coins &= coins - 1) {
      const col = first + 31 - Math.clz32(coins & -coins);
      const next = after[col];
      const previous = before[col + 1];
      // Where the two are in one set already, this splice changes nothing.
      plan[col] |= ((0 - (next ^ (col + 1))) >> 31) & Bit.East;
      after[previous] = next;
      before[next] = previous;
      after[col] = col + 1;
      before[col + 1] = col;
    }
  }
}

/** A cell that does not go down leaves its set, so the last one left in a set must. */
function carryDown(below: Uint8Array, before: Int32Array, after: Int32Array, random: Random): void {
  below.fill(Bit.North);
  for (let first = 0; first < below.length; first += 32) {
    let coins = random.bits() & firstBits(below.length - first);
    for (; coins !== 0; coins &= coins - 1) {
      const col = first + 31 - Math.clz32(coins & -coins);
      const next = after[col];
      const previous = before[col];
      // For a cell that is alone in its set, the same goes for this one.
      below[col] = ((next ^ col) - 1) >>> 31;
      after[previous] = next;
      before[next] = previous;
      before[col] = after[col] = col;
    }
  }
}

function firstBits(count: number): number {
  return count >= 32 ? -1 : ~(-1 << count);
}

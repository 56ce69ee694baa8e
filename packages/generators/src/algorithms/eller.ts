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

function planEller(random: Random, { rows, cols }: Size): RowPlanner {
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

function joinAcross(
  plan: Uint8Array,
  before: Int32Array,
  after: Int32Array,
  random: Random,
  always: boolean,
): void {
  for (let col = 0, coins = 0; col < plan.length - 1; col++, coins >>= 1) {
    if (col % 32 === 0) coins = always ? -1 : random.bits();
    if ((coins & 1) === 0 || after[col] === col + 1) continue;
    plan[col] |= Bit.East;
    const next = after[col];
    const previous = before[col + 1];
    after[previous] = next;
    before[next] = previous;
    after[col] = col + 1;
    before[col + 1] = col;
  }
}

/** A cell that does not go down leaves its set, so the last one left in a set must. */
function carryDown(below: Uint8Array, before: Int32Array, after: Int32Array, random: Random): void {
  below.fill(Bit.North);
  for (let col = 0, coins = 0; col < below.length; col++, coins >>= 1) {
    if (col % 32 === 0) coins = random.bits();
    if ((coins & 1) === 0 || after[col] === col) continue;
    below[col] = 0;
    after[before[col]] = after[col];
    before[after[col]] = before[col];
    before[col] = after[col] = col;
  }
}

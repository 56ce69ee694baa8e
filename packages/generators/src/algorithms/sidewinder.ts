import { Bit } from '@mazeworks/core/internal';
import type { MazeGenerator, RowPlanner } from '../generator.js';
import type { Random } from '../random.js';
import { RowByRow } from '../row-by-row.js';

/**
 * Cuts each row into runs by coin tosses, and opens one random cell of each run to the north. The top
 * row is one corridor, and no way up is ever a dead end. Linear time; one row of extra memory.
 */
export const sidewinder: MazeGenerator = {
  name: 'sidewinder',
  summary: 'Cuts each row into runs, and opens each run once to the north.',
  kind: 'walls',
  perfect: true,
  planRows: planSidewinder,
  begin: (builder, random) => new RowByRow(builder, planSidewinder(random)),
};

function planSidewinder(random: Random): RowPlanner {
  return (plan, row) => {
    const last = plan.length - 1;
    plan.fill(Bit.East);
    plan[last] = 0;
    for (let start = 0; row > 0 && start <= last;) {
      // The leading zeros of a random word are a run of coin tosses.
      const end = Math.min(last, start + Math.clz32(random.bits()));
      plan[end] = 0;
      plan[start + random.below(end - start + 1)] |= Bit.North;
      start = end + 1;
    }
  };
}

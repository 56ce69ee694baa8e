import { Bit } from '@mazeworks/core/internal';
import type { MazeGenerator, RowPlanner } from '../generator.js';
import type { Random } from '../random.js';
import { RowByRow } from '../row-by-row.js';

/**
 * Each cell opens north or east by the toss of a coin. The top row and the right column become
 * corridors, and all passages slant toward their corner. Linear time; one row of extra memory.
 */
export const binaryTree: MazeGenerator = {
  name: 'binary-tree',
  summary: 'Opens each cell to the north or to the east.',
  kind: 'walls',
  perfect: true,
  planRows: planBinaryTree,
  begin: (builder, random) => new RowByRow(builder, planBinaryTree(random)),
};

function planBinaryTree(random: Random): RowPlanner {
  return (plan, row) => {
    const last = plan.length - 1;
    for (let col = 0; col < last; col++) {
      plan[col] = row === 0 ? Bit.East : Bit.North << random.coin();
    }
    plan[last] = row === 0 ? 0 : Bit.North;
  };
}

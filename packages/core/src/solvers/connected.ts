import { Recent } from '../collections/recent.js';
import type { Grid } from '../grid/grid.js';
import { type Rules, spaceUnder } from '../rules/table.js';
import { labelComponents } from '../search/components.js';
import type { Scratch } from '../search/scratch.js';

/** So many kinds of unit have their regions kept. */
const MOST_KINDS = 8;

/** Whether a unit can get from one open cell to another, or undefined where only a search can tell. */
export function areConnected(
  grid: Grid,
  scratch: Scratch,
  rules: Rules,
  from: number,
  to: number,
): boolean | undefined {
  if (rules.blocked ?? rules.oneWay ?? rules.portals ?? rules.via) return undefined;
  // Any other diagonal joins only what straight moves do.
  const diagonal = rules.diagonal === 'squeeze' ? rules.diagonal : undefined;
  const { wrap, costs, unitSize } = rules;
  const barred = [...(costs ?? [])].flatMap(([weight, cost]) => (cost < Infinity ? [] : weight));
  const key = [
    diagonal,
    wrap?.wrapsRows,
    wrap?.wrapsCols,
    unitSize?.rows,
    unitSize?.cols,
    barred,
  ].join();
  const labels = scratch
    .reuse(createLabels)
    .get(key, () => labelComponents(spaceUnder(grid, { diagonal, wrap, costs, unitSize })));
  // A barred cell has no region, but can still be left.
  return labels[from] === 0 ? undefined : labels[from] === labels[to];
}

function createLabels(): Recent<Int32Array> {
  return new Recent(MOST_KINDS);
}

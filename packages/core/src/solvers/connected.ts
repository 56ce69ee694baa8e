import { Recent } from '../collections/recent.js';
import { anyStorageOf, type Grid } from '../grid/grid.js';
import { editsSince } from '../grid/journal.js';
import { type Rules, spaceUnder } from '../rules/table.js';
import { touchedBy } from '../rules/touched.js';
import { Components } from '../search/components.js';
import { type Scratch, UPDATE, type Updatable } from '../search/scratch.js';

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
  const kept = { diagonal, wrap, costs, unitSize };
  const regions = scratch.reuse(createRegions).get(key, () => ({ revision: -1 }));
  if (regions.revision !== grid.revision) {
    const space = spaceUnder(grid, kept);
    const edited = editsSince(anyStorageOf(grid), regions.revision);
    if (!edited || !regions.components?.update(space, touchedBy(edited, space.topology, kept)))
      regions.components = new Components(space);
    regions.revision = grid.revision;
    regions.isVacant = space.isVacant;
  }
  const { labels } = regions.components as Components;
  // A barred cell has no region, but can still be left.
  return regions.isVacant?.(from) ? labels[from] === labels[to] : undefined;
}

/** Each follows the edits when it is next asked. */
interface Regions {
  revision: number;
  components?: Components;
  isVacant?: (cell: number) => boolean;
}

function createRegions(): Recent<Regions> & Updatable {
  return Object.assign(new Recent<Regions>(MOST_KINDS), { [UPDATE]: null });
}

// On wide open ground each end sees many subgoals, and reading all their labels can take longer than jump point search.
import type { Grid } from '../grid/grid.js';
import type { DiagonalRule } from '../rules/diagonal.js';
import { Searcher } from '../solvers/searcher.js';
import { cellAt } from '../topology/cell.js';
import type { Building } from './budget.js';
import type { LabelTables } from './hierarchy/labels.js';
import type { Overlay } from './overlays/overlay.js';

const SAMPLES = 64;
/** The golden ratio spreads the samples evenly, whatever the grid's own period. */
const STRIDE = 0.6180339887498949;
/** In nanoseconds: a path through the hierarchy for each label entry of one end, and a search for each visit. */
const TIME = { anEntry: 32, aVisit: 320 };
/** With fewer entries an end, a query takes only microseconds. */
const FEWEST_ENTRIES = 600;

/** By counts on a sample of queries, so that the outcome is the same on any machine. */
export function* isSlowerThanSearch(
  grid: Grid,
  diagonal: DiagonalRule | false,
  overlay: Overlay,
  ranks: Int32Array,
  { firsts }: LabelTables,
): Building<boolean> {
  const ends = Array.from({ length: 4 * SAMPLES }, (_, at) =>
    Math.floor((((at + 1) * STRIDE) % 1) * grid.rows * grid.cols),
  )
    .filter((cell) => grid.isOpen(cellAt(grid, cell)))
    .slice(0, SAMPLES);
  let entries = 0;
  for (const end of ends) {
    overlay.forEachAccess(end, true, (node) => {
      const rank = ranks[node];
      if (rank < firsts.length - 1) entries += (firsts[rank + 1] - firsts[rank]) / ends.length;
    });
  }
  if (entries < FEWEST_ENTRIES) return false;
  const searcher = new Searcher(grid, { diagonal });
  const visits = [];
  for (const [at, end] of ends.entries()) {
    const [start, goal] = [end, ends[(7 * at + 1) % ends.length]].map((cell) => cellAt(grid, cell));
    visits.push(searcher.solve({ start, goal }).visited);
    yield 1;
  }
  // The first queries come before the searcher has its tables.
  const later = visits.slice(2);
  return (
    (TIME.aVisit * later.reduce((sum, count) => sum + count, 0)) / later.length <
    TIME.anEntry * entries
  );
}

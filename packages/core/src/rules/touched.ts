import { NO_HEADING } from '../space/space.js';
import type { Topology } from '../topology/topology.js';
import type { Rules } from './table.js';

/** Both ends of every move that these edits may have made, removed or repriced. A cell may be listed more than once. */
export function touchedBy(
  edited: readonly number[],
  topology: Topology,
  { unitSize, portals }: Rules,
): number[] {
  const touched: number[] = [];
  const add = (cell: number): unknown => cell >= 0 && touched.push(cell);
  // The places where the unit covers the cell, and those one move from them.
  const up = Math.min(unitSize?.rows ?? 1, topology.rows);
  const back = Math.min(unitSize?.cols ?? 1, topology.cols);
  for (const cell of edited) {
    if (topology.graph) {
      add(cell);
      for (let side = 0; side < NO_HEADING; side++) add(topology.neighbor(cell, side));
      continue;
    }
    for (let down = -up; down <= 1; down++)
      for (let across = -back; across <= 1; across++) add(topology.shift(cell, down, across));
  }
  if (!portals) return touched;
  const near = new Set(touched);
  for (const { from, to } of portals) if (near.has(from) || near.has(to)) touched.push(from, to);
  return touched;
}

import type { FloorPlan } from './floor-plan.js';
import type { Point } from './place.js';

/** How much nearer to a wall rounding may put a body. It lets one pass a gap of just its own width. */
export function roundingOn({ rows, cols }: FloorPlan): number {
  return 1e-10 * Math.max(1, rows / 2 ** 14, cols / 2 ** 14);
}

/**
 * Whether a disc touches no wall on its way along a segment. What it sweeps is convex, so its part in each row
 * must lie within one run, and its part on each lattice line within one portal.
 */
export function isClear(plan: FloorPlan, radius: number, from: Point, to = from): boolean {
  const reach = radius - roundingOn(plan);
  const [upper, lower] = from.y <= to.y ? [from, to] : [to, from];
  if (upper.y - reach < 0 || lower.y + reach > plan.rows) return false;
  const [across, down] = [lower.x - upper.x, lower.y - upper.y];
  const length = Math.sqrt(across * across + down * down) || 1;
  /** How far below the segment its left edge is. The right edge is as far above. */
  const drop = (reach * across) / length;
  /** The sweep's edge on a line, on the side of that sign. */
  const edgeAt = (y: number, sign: number): number => {
    const along = y - upper.y + sign * drop;
    if (along > 0 && along < down)
      return upper.x + (across * along) / down + (sign * reach * down) / length;
    const end = along <= 0 ? upper : lower;
    return end.x + sign * Math.sqrt(Math.max(0, reach * reach - (y - end.y) ** 2));
  };
  // An edge is farthest out beside the end that lies on its side.
  const [leftmost, rightmost] = across >= 0 ? [upper, lower] : [lower, upper];
  const first = Math.floor(upper.y - reach);
  for (let row = first; row < lower.y + reach; row++) {
    const left = edgeAt(Math.min(Math.max(leftmost.y, row), row + 1), -1);
    const right = edgeAt(Math.min(Math.max(rightmost.y, row), row + 1), 1);
    if (!plan.runs.holds(row, left, right)) return false;
    if (row > first && !plan.portals.holds(row, edgeAt(row, -1), edgeAt(row, 1))) return false;
  }
  return true;
}

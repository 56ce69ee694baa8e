// The nearest place where a body fits. It lies on the edge of the free space, which is made of lines and circles,
// so it is the foot of a perpendicular to one of those, or where two of them cross.
import { Bit } from '@mazeworks/core/internal';
import { isClear } from './clearance.js';
import { isCorner } from './corners.js';
import type { FloorPlan } from './floor-plan.js';
import { type Place, placeOf, type Point } from './place.js';
import type { Reach } from './search.js';

/** No point of a cell is farther from its centre. */
const CELL_REACH = 0.71;
/** A point on a wall could be taken for one on its other side. So a body without a size is put this far inside. */
const INSET = 1e-9;

/** Where the body stands at a point, if it fits there. */
export function fit(plan: FloorPlan, radius: number, point: Point): Place | undefined {
  return radius === 0 || isClear(plan, radius, point) ? placeOf(plan, point.x, point.y) : undefined;
}

/** It looks through the cells in rings around the point, until no ring can hold a nearer place. */
export function nearestPlace(
  plan: FloorPlan,
  radius: number,
  point: Point,
  reach?: Reach,
): Place | undefined {
  const [col, row] = [Math.floor(point.x), Math.floor(point.y)];
  let [best, least]: [Place | undefined, number] = [undefined, Infinity];
  const tryCell = (x: number, y: number): void => {
    if (plan.cellAt(x, y) & Bit.Solid || reach?.mayHold(x, y) === false) return;
    for (const candidate of candidatesIn(plan, radius, x, y, point)) {
      const distance = Math.hypot(candidate.x - point.x, candidate.y - point.y);
      const place = distance < least ? fit(plan, radius, candidate) : undefined;
      if (place && reach?.holds(place) !== false) [best, least] = [place, distance];
    }
  };
  for (let ring = 0; ring <= Math.min(least + 1, Math.max(plan.rows, plan.cols)); ring++) {
    for (let y = Math.max(0, row - ring); y <= Math.min(plan.rows - 1, row + ring); y++) {
      if (Math.abs(y - row) < ring) for (const x of [col - ring, col + ring]) tryCell(x, y);
      else
        for (let x = Math.max(0, col - ring); x <= Math.min(plan.cols, col + ring); x++)
          tryCell(x, y);
    }
  }
  return best;
}

function candidatesIn(
  plan: FloorPlan,
  radius: number,
  col: number,
  row: number,
  point: Point,
): Point[] {
  const centre = { x: col + 0.5, y: row + 0.5 };
  const isOnEdge =
    (radius <= CELL_REACH || isClear(plan, radius - CELL_REACH, centre)) &&
    !isClear(plan, radius + CELL_REACH, centre);
  if (!isOnEdge) return [];
  const share = radius % 1;
  const [xs, ys] = [
    [col + share, col + 1 - share, point.x],
    [row + share, row + 1 - share, point.y],
  ];
  const corners = radius > 0 ? cornersNear(plan, centre, radius + CELL_REACH) : [];
  const onCircles = corners.flatMap((corner, index) => {
    const halfChord = (offset: number): number => Math.sqrt(radius * radius - offset * offset);
    const [across, down] = [point.x - corner.x, point.y - corner.y];
    const scale = radius / Math.hypot(across, down);
    return [
      { x: corner.x + scale * across, y: corner.y + scale * down },
      ...[-1, 1].flatMap((sign) => [
        ...xs.map((x) => ({ x, y: corner.y + sign * halfChord(x - corner.x) })),
        ...ys.map((y) => ({ x: corner.x + sign * halfChord(y - corner.y), y })),
        ...corners.slice(0, index).map(({ x, y }) => {
          const apart = Math.hypot(x - corner.x, y - corner.y);
          const out = (sign * halfChord(apart / 2)) / apart;
          return {
            x: (x + corner.x) / 2 + out * (y - corner.y),
            y: (y + corner.y) / 2 - out * (x - corner.x),
          };
        }),
      ]),
    ];
  });
  // Curves that do not cross have given NaN, which is in no cell.
  const inCell = [...xs.flatMap((x) => ys.map((y) => ({ x, y }))), ...onCircles].filter(
    ({ x, y }) => x >= col && x <= col + 1 && y >= row && y <= row + 1,
  );
  if (radius > 0) return inCell;
  const inset = ({ x, y }: Point): Point => ({
    x: x + INSET * Math.sign(centre.x - x),
    y: y + INSET * Math.sign(centre.y - y),
  });
  return inCell.map((it) => (belongsTo(plan, it, centre) ? it : inset(it)));
}

/** Whether a point is taken for one of the cell with that centre. */
function belongsTo(plan: FloorPlan, { x, y }: Point, centre: Point): boolean {
  return placeOf(plan, x, y)?.sectors === placeOf(plan, x, y, centre.x - x, centre.y - y)?.sectors;
}

function cornersNear({ walls, rows, cols }: FloorPlan, centre: Point, reach: number): Point[] {
  const corners = [];
  for (
    let y = Math.max(0, Math.ceil(centre.y - reach));
    y <= Math.min(rows, centre.y + reach);
    y++
  ) {
    const across = Math.sqrt(Math.max(0, reach * reach - (y - centre.y) ** 2));
    const last = Math.min(cols, centre.x + across);
    for (let x = Math.max(0, Math.ceil(centre.x - across)); x <= last; x++)
      if (isCorner(walls[y * (cols + 1) + x])) corners.push({ x, y });
  }
  return corners;
}

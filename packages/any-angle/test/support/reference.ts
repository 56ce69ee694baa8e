// Plain geometry that shares nothing with the package. Walls are segments, and a point is a body of radius HAIR.
import { allCells, at } from '../../../core/test/support/worlds.js';

const HAIR = 1e-7;
const DIAGONALS = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);
const moved = ({ x, y }, by, scale) => ({ x: x + scale * by.x, y: y + scale * by.y });
const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export function wallsOf({ grid, isOpen, joined }) {
  return allCells(grid)
    .filter(isOpen)
    .flatMap(({ row: y, col: x }) =>
      [
        [at(y - 1, x), { x, y }, { x: x + 1, y }],
        [at(y + 1, x), { x, y: y + 1 }, { x: x + 1, y: y + 1 }],
        [at(y, x - 1), { x, y }, { x, y: y + 1 }],
        [at(y, x + 1), { x: x + 1, y }, { x: x + 1, y: y + 1 }],
      ].flatMap(([other, from, to]) => (joined(at(y, x), other) ? [] : [[from, to]])),
    );
}

function distanceToSegment(point, a, b) {
  const along = { x: b.x - a.x, y: b.y - a.y };
  const share = ((point.x - a.x) * along.x + (point.y - a.y) * along.y) / distance(a, b) ** 2;
  return distance(point, moved(a, along, Math.min(1, Math.max(0, share || 0))));
}

export function isClear(walls, radius, a, b = a) {
  const [left, right] = [Math.min(a.x, b.x) - radius, Math.max(a.x, b.x) + radius];
  const [top, bottom] = [Math.min(a.y, b.y) - radius, Math.max(a.y, b.y) + radius];
  return walls.every(([c, d]) => {
    if (d.x < left || c.x > right || d.y < top || c.y > bottom) return true;
    if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return false;
    const gap = Math.min(
      distanceToSegment(a, c, d),
      distanceToSegment(b, c, d),
      distanceToSegment(c, a, b),
      distanceToSegment(d, a, b),
    );
    return gap >= radius;
  });
}

export const isOnFloor = (world, { x, y }) => world.isOpen(at(Math.floor(y), Math.floor(x)));

/** Dijkstra's algorithm on the whole visibility graph of points just off the walls' ends. It is Infinity without a path. */
export function shortestLength(world, radius, start, goal) {
  const walls = wallsOf(world);
  const count = radius ? 16 : 4;
  const ring = Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * (step + 0.5)) / count;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });
  const out = (radius + 3 * HAIR) / Math.cos(Math.PI / count);
  const posts = new Map(walls.flat().map((point) => [`${point.x},${point.y}`, point]));
  const clearance = radius ? radius - 1e-12 : HAIR;
  const waypoints = [...posts.values()]
    .flatMap((post) => ring.map((by) => moved(post, by, out)))
    .filter((point) => isOnFloor(world, point) && isClear(walls, clearance, point));
  // A cell owns its top and left edges.
  const [from, to] = [start, goal].map((it) => moved(it, DIAGONALS[0], radius ? 0 : 3 * HAIR));
  const costs = new Map([from, to, ...waypoints].map((it) => [it, it === from ? 0 : Infinity]));
  for (;;) {
    const [point, cost] = [...costs].reduce((best, it) => (it[1] < best[1] ? it : best));
    if (point === to || cost === Infinity) return cost;
    costs.delete(point);
    for (const [next, known] of costs) {
      const offer = cost + distance(point, next);
      if (offer < known && isClear(walls, clearance, point, next)) costs.set(next, offer);
    }
  }
}

/** A path of a point is legal if moving its turns, and the lattice points on it, by a hair takes it off every wall. */
export function isLegal(world, radius, points) {
  const walls = wallsOf(world);
  if (!isOnFloor(world, points[0])) return false;
  if (radius) return points.every((it, at) => isClear(walls, radius - 1e-9, it, points[at + 1]));
  const lattice = allCells({ rows: world.grid.rows + 1, cols: world.grid.cols + 1 }).map(
    ({ row, col }) => ({ x: col, y: row }),
  );
  const stops = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const passed = lattice.filter((it) => distanceToSegment(it, from, to) < HAIR);
    return [...passed.toSorted((a, b) => distance(from, a) - distance(from, b)), to];
  });
  let places = [moved(points[0], DIAGONALS[0], 3 * HAIR)];
  // It takes up to three moves to get round the tip of a wall.
  for (const stop of stops.flatMap((it) => [it, it, it]))
    places = DIAGONALS.map((by) => moved(stop, by, 3 * HAIR)).filter((next) =>
      places.some((place) => isClear(walls, HAIR, place, next)),
    );
  return places.some(({ x, y }) => x > points.at(-1).x && y > points.at(-1).y);
}

import type { Cell } from '@mazeworks/core';
import { Bit, cellAt, firstHeading } from '@mazeworks/core/internal';
import type { Site } from '../site.js';

/**
 * The two cells most moves apart in the region of the first cell, in a maze with loops.
 * Each flood bounds how far any cell can be from all others (Takes and Kosters). Floods alternate
 * between the likeliest end and the most central cell, until no cell can beat the best pair.
 * That usually takes a handful. Sixteen bytes a cell.
 */
export function diameterEnds(site: Site): { from: Cell; to: Cell } {
  const { length } = site.cells;
  const distances = new Int32Array(length);
  const order = new Int32Array(length);
  const least = new Int32Array(length);
  const most = new Int32Array(length).fill(length);
  let best = { from: 0, to: 0, moves: -1 };
  for (let source = site.firstCell, round = 0; ; round++) {
    const region = flood(site, source, distances, order);
    const farthest = region[region.length - 1];
    const reach = distances[farthest];
    if (reach > best.moves) best = { from: source, to: farthest, moves: reach };
    let outermost = source;
    let central = -1;
    for (const cell of region) {
      least[cell] = Math.max(least[cell], distances[cell], reach - distances[cell]);
      most[cell] = Math.min(most[cell], reach + distances[cell]);
      if (most[cell] > most[outermost]) outermost = cell;
      if (least[cell] < most[cell] && (central < 0 || least[cell] < least[central])) central = cell;
    }
    if (most[outermost] <= best.moves)
      return { from: cellAt(site, best.from), to: cellAt(site, best.to) };
    source = round % 2 === 0 || central < 0 ? outermost : central;
  }
}

/** Fills in the distances from a cell, and returns the cells it reaches, nearest first. */
function flood(
  { cells, steps }: Site,
  source: number,
  distances: Int32Array,
  order: Int32Array,
): Int32Array {
  distances.fill(-1);
  distances[source] = 0;
  order[0] = source;
  let count = 1;
  for (let head = 0; head < count; head++) {
    const cell = order[head];
    for (let exits = cells[cell] & Bit.Exits; exits !== 0; exits &= exits - 1) {
      const next = cell + steps[firstHeading(exits)];
      if (distances[next] >= 0) continue;
      distances[next] = distances[cell] + 1;
      order[count++] = next;
    }
  }
  return order.subarray(0, count);
}

// Plain searches that share no code with the solvers.
import type { Maze } from '@mazeworks/core';
import { IndexQueue, indexOf, storageOf } from '@mazeworks/core/internal';

/** The cost of a cheapest path, or null without one. */
export function referenceCost({ grid, starts, goals }: Maze): number | null {
  const { cells, cols, weights } = storageOf(grid);
  const steps = [-cols, 1, cols, -1];
  const forNeighbors: ForNeighbors = (cell, visit) => {
    for (let side = 0; side < 4; side++) if (cells[cell] & (1 << side)) visit(cell + steps[side]);
  };
  const [sources, targets] = [starts, goals].map((ends) => ends.map((end) => indexOf(grid, end)));
  const cost = weights
    ? leastWeight(weights.values, forNeighbors, sources, targets)
    : fewestMoves(cells.length, forNeighbors, sources, new Set(targets));
  return cost === Infinity ? null : cost;
}

type ForNeighbors = (cell: number, visit: (next: number) => void) => void;

function fewestMoves(
  size: number,
  forNeighbors: ForNeighbors,
  sources: number[],
  targets: Set<number>,
): number {
  const seen = new Uint8Array(size);
  const queue = new IndexQueue();
  const reach = (cell: number): void => {
    if (!seen[cell]) queue.push(cell);
    seen[cell] = 1;
  };
  sources.forEach(reach);
  for (let moves = 0; queue.size > 0; moves++) {
    for (let left = queue.size; left > 0; left--) {
      const cell = queue.shift();
      if (targets.has(cell)) return moves;
      forNeighbors(cell, reach);
    }
  }
  return Infinity;
}

/** Relaxes moves until none improves a cost. */
function leastWeight(
  weights: Float64Array,
  forNeighbors: ForNeighbors,
  sources: number[],
  targets: number[],
): number {
  const costs = new Float64Array(weights.length).fill(Infinity);
  const isQueued = new Uint8Array(weights.length);
  const queue = new IndexQueue();
  const offer = (cell: number, cost: number): void => {
    if (cost >= costs[cell]) return;
    costs[cell] = cost;
    if (!isQueued[cell]) queue.push(cell);
    isQueued[cell] = 1;
  };
  for (const source of sources) offer(source, 0);
  while (queue.size > 0) {
    const cell = queue.shift();
    isQueued[cell] = 0;
    forNeighbors(cell, (next) => {
      offer(next, costs[cell] + weights[next]);
    });
  }
  return targets.reduce((least, target) => Math.min(least, costs[target]), Infinity);
}

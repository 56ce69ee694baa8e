// Plain searches that share no code with the solvers.
import type { Maze } from '@mazeworks/core';

/** The cost of a cheapest path, or null without one. */
export function referenceCost({ grid, starts, goals }: Maze): number | null {
  const { cols } = grid;
  const cells = grid.toExits();
  const steps = [-cols, 1, cols, -1];
  const forNeighbors: ForNeighbors = (cell, visit) => {
    for (let side = 0; side < 4; side++) if (cells[cell] & (1 << side)) visit(cell + steps[side]);
  };
  const [sources, targets] = [starts, goals].map((ends) =>
    ends.map(({ row, col }) => row * cols + col),
  );
  const weightAt = (_: number, cell: number): number =>
    grid.weightAt({ row: Math.floor(cell / cols), col: cell % cols });
  const cost = grid.weighted
    ? leastWeight(Float64Array.from(cells, weightAt), forNeighbors, sources, targets)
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
  const queue: number[] = [];
  const reach = (cell: number): void => {
    if (!seen[cell]) queue.push(cell);
    seen[cell] = 1;
  };
  sources.forEach(reach);
  for (let moves = 0; queue.length > 0; moves++) {
    for (const cell of queue.splice(0)) {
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
  const queue: number[] = [];
  const offer = (cell: number, cost: number): void => {
    if (cost >= costs[cell]) return;
    costs[cell] = cost;
    if (!isQueued[cell]) queue.push(cell);
    isQueued[cell] = 1;
  };
  for (const source of sources) offer(source, 0);
  while (queue.length > 0)
    for (const cell of queue.splice(0)) {
      isQueued[cell] = 0;
      forNeighbors(cell, (next) => {
        offer(next, costs[cell] + weights[next]);
      });
    }
  return targets.reduce((least, target) => Math.min(least, costs[target]), Infinity);
}

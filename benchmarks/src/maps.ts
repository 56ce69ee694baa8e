import { type Cell, distanceField, Grid } from '@mazeworks/core';
import { SEED } from './mazes.js';

/** A seeded source of whole numbers below a limit. */
export function randomBelow(): (limit: number) => number {
  let state = SEED;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** As Moving AI's room maps: rooms 16 tiles apart, with a door in four walls of five. */
export function roomMap(side: number): Grid {
  const below = randomBelow();
  const open = Uint8Array.from({ length: side * side }, (_, index) =>
    Number(Math.floor(index / side) % 16 > 0 && index % 16 > 0),
  );
  for (let top = 0; top < side; top += 16) {
    for (let left = 0; left < side; left += 16) {
      if (top > 0 && below(5) > 0) open[top * side + left + 1 + below(15)] = 1;
      if (left > 0 && below(5) > 0) open[(top + 1 + below(15)) * side + left] = 1;
    }
  }
  return Grid.fromTiles({ rows: side, cols: side, open });
}

/** As a game's map: open country with about a third of it under round, overlapping obstacles. */
export function gameMap(side: number): Grid {
  const below = randomBelow();
  const open = new Uint8Array(side * side).fill(1);
  for (let obstacle = 0; obstacle < (side * side) / 1500; obstacle++) {
    const [row, col, radius] = [below(side), below(side), 3 + below(22)];
    open.forEach((_, index) => {
      if ((Math.floor(index / side) - row) ** 2 + ((index % side) - col) ** 2 < radius ** 2)
        open[index] = 0;
    });
  }
  return Grid.fromTiles({ rows: side, cols: side, open });
}

/** Random pairs of cells that a path joins. */
export function connectedPairs(grid: Grid, count: number): { start: Cell; goal: Cell }[] {
  const below = randomBelow();
  const anyCell = (): Cell => ({ row: below(grid.rows), col: below(grid.cols) });
  const pairs = [];
  while (pairs.length < count) {
    const [start, goal] = [anyCell(), anyCell()];
    if (grid.isOpen(start) && distanceField(grid, { start }).at(goal) < Infinity)
      pairs.push({ start, goal });
  }
  return pairs;
}

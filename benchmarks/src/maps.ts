// Stand-ins for the Moving AI maps, which are not part of the repository.
import { Grid } from '@mazeworks/core';

/** A seeded source of whole numbers below a limit. */
function randomBelow(): (limit: number) => number {
  let state = 1;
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

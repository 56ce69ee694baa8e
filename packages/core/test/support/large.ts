// Grids too large for the plain model, with a reference that is as plain but quicker.
import { Grid } from '@mazeworks/core';
import fc from 'fast-check';
import { expect } from 'vitest';
import { at, seededRandom } from './worlds.js';

/** A random spanning tree, with corridors as long as `winding` makes them, and a share of other walls down. */
function thinWalls({ rows, cols }, { winding, loops, cuts }, random) {
  const grid = Grid.walled({ rows, cols });
  const seen = new Uint8Array(rows * cols).fill(1, 0, 1);
  const around = ({ row, col }) =>
    [at(row - 1, col), at(row, col + 1), at(row + 1, col), at(row, col - 1)].filter((it) =>
      grid.isOpen(it),
    );
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (const active = [at(0, 0)]; active.length > 0;) {
    const index = random() < winding ? active.length - 1 : Math.floor(random() * active.length);
    const cell = active[index];
    const next = pick(around(cell).filter(({ row, col }) => !seen[row * cols + col]));
    if (next) {
      seen[next.row * cols + next.col] = 1;
      if (random() >= cuts) grid.link(cell, next);
      active.push(next);
    } else {
      if (random() < loops && rows * cols > 1) grid.link(cell, pick(around(cell)));
      active[index] = active.at(-1);
      active.pop();
    }
  }
  return grid;
}

/** Rooms with doors at random, the outer wall included, and now and then an open post. */
function roomsAndDoors({ rows, cols }, { doors, posts }, random) {
  const odds = (index) =>
    [posts, doors, 0.99][(Math.floor(index / cols) % 2) + ((index % cols) % 2)];
  const open = Uint8Array.from(
    { length: rows * cols },
    (_, index) => random() < odds(index) || index === Math.min(cols + 1, rows * cols - 1),
  );
  return Grid.fromTiles({ rows, cols, open });
}

const TEXTURES = [
  ...[0.52, 0.7].flatMap((doors) => [0, 0.001].map((posts) => ({ doors, posts }))),
  ...[0, 0.1, 0.25, 0.33, 0.4].map((blocked) => ({ blocked })),
  ...[0, 1].flatMap((winding) =>
    [0, 0.002, 0.05, 0.4].map((loops) => ({ winding, loops, cuts: 0 })),
  ),
  { winding: 1, loops: 0, cuts: 0.0005 },
  { winding: 0.9, loops: 0.02, cuts: 0.02 },
];

/** Grids of the given sizes, from open ground to perfect mazes, with a source of their open cells. */
export function terrains(sizes) {
  return fc
    .record({ size: sizes, texture: fc.constantFrom(...TEXTURES), seed: fc.nat() })
    .map(({ size, texture, seed }) => {
      const random = seededRandom(seed);
      const open = Uint8Array.from(
        { length: size.rows * size.cols },
        (_, index) => index === 0 || random() >= texture.blocked,
      );
      const build = 'doors' in texture ? roomsAndDoors : thinWalls;
      const grid =
        'blocked' in texture ? Grid.fromTiles({ ...size, open }) : build(size, texture, random);
      const anyCell = () => {
        const cell = at(Math.floor(random() * size.rows), Math.floor(random() * size.cols));
        return grid.isOpen(cell) ? cell : anyCell();
      };
      return { grid, anyCell, size, texture, seed };
    });
}

function fewestMoves(grid, starts, goals) {
  const exits = grid.toExits();
  const index = ({ row, col }) => row * grid.cols + col;
  const steps = [-grid.cols, 1, grid.cols, -1];
  const moves = new Float64Array(exits.length).fill(Infinity);
  const queue = starts.map(index);
  for (const start of queue) moves[start] = 0;
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      if (!(exits[cell] & (1 << side)) || moves[cell + steps[side]] < Infinity) continue;
      moves[cell + steps[side]] = moves[cell] + 1;
      queue.push(cell + steps[side]);
    }
  }
  return Math.min(...goals.map((goal) => moves[index(goal)]));
}

/** Walks a path, or takes null for the claim that there is none. */
export function expectShortest(grid, path, starts, goals) {
  expect(path ? path.length - 1 : Infinity).toBe(fewestMoves(grid, starts, goals));
  if (!path) return;
  const cells = [...path];
  expect(starts).toContainEqual(cells[0]);
  expect(goals).toContainEqual(cells.at(-1));
  const isMove = (from, to) =>
    grid.neighbors(from).some(({ row, col }) => row === to.row && col === to.col);
  expect(cells.findIndex((cell, move) => move > 0 && !isMove(cells[move - 1], cell))).toBe(-1);
}

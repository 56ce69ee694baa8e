// A plain model of a maze that shares no code with the packages, to check them against.
import { Grid } from '@mazeworks/core';
import fc from 'fast-check';

export const at = (row, col) => ({ row, col });
export const key = ({ row, col }) => `${row},${col}`;
const edge = (a, b) => [key(a), key(b)].sort().join(' ');

export function seededRandom(seed) {
  let state = (seed % 2147483646) + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (let round = 0; round < 4; round++) next();
  return next;
}

export function allCells({ rows, cols }) {
  return Array.from({ length: rows * cols }, (_, index) =>
    at(Math.floor(index / cols), index % cols),
  );
}

/** Rows are parted by `/`, and `#` is wall. */
export function tileWorld(picture) {
  const lines = picture.split('/');
  const isOpen = ({ row, col }) => (lines[row]?.[col] ?? '#') !== '#';
  const matrix = lines.map((line) => [...line].map((tile) => Number(tile === '#')));
  const grid = Grid.fromMatrix(matrix, { wall: 1 });
  return { grid, isOpen, joined: (a, b) => isOpen(a) && isOpen(b), weight: () => 1 };
}

export function randomTileWorld({ rows, cols }, blocked, random) {
  const line = () => Array.from({ length: cols }, () => (random() < blocked ? '#' : '.')).join('');
  return tileWorld(Array.from({ length: rows }, line).join('/'));
}

export function randomWallWorld({ rows, cols }, blocked, random) {
  const grid = Grid.walled({ rows, cols });
  const isOpen = ({ row, col }) => row >= 0 && col >= 0 && row < rows && col < cols;
  const links = new Set();
  for (const cell of allCells(grid)) {
    for (const other of [at(cell.row + 1, cell.col), at(cell.row, cell.col + 1)]) {
      if (!isOpen(other) || random() < blocked) continue;
      grid.link(cell, other);
      links.add(edge(cell, other));
    }
  }
  return { grid, isOpen, joined: (a, b) => links.has(edge(a, b)), weight: () => 1 };
}

/** The model of a grid that came from elsewhere, read through its public methods. */
export function worldOf(grid) {
  const joined = (a, b) => grid.isOpen(a) && grid.neighbors(a).some((cell) => key(cell) === key(b));
  return { grid, isOpen: (cell) => grid.isOpen(cell), joined, weight: () => 1 };
}

/** Random tile and thin-wall mazes, from open rooms to mostly sealed, with up to three of each end. */
export function puzzles({ side = 12, ends = 3 } = {}) {
  return fc
    .record({
      rows: fc.integer({ min: 1, max: side }),
      cols: fc.integer({ min: 1, max: side }),
      thin: fc.boolean(),
      blocked: fc.constantFrom(0, 0.1, 0.2, 0.3, 0.4, 0.5),
      starts: fc.integer({ min: 1, max: ends }),
      goals: fc.integer({ min: 1, max: ends }),
      seed: fc.nat(),
    })
    .map((recipe) => {
      const random = seededRandom(recipe.seed);
      const world = (recipe.thin ? randomWallWorld : randomTileWorld)(
        recipe,
        recipe.blocked,
        random,
      );
      const open = allCells(recipe).filter(world.isOpen);
      const pick = (count) =>
        Array.from({ length: count }, () => open[Math.floor(random() * open.length)]);
      return { ...world, recipe, start: pick(recipe.starts), goal: pick(recipe.goals) };
    })
    .filter(({ start }) => start[0] !== undefined);
}

/** Puzzles with whichever of weights and diagonals a solver claims to handle. */
export function puzzlesFor({ weights, diagonals, tilesOnly }, options) {
  const rules = diagonals
    ? tilesOnly
      ? ['no-cutting']
      : ['no-cutting', 'cut-corners', 'squeeze']
    : [];
  const palettes = weights
    ? [[1, 2, 9], [0.1, 0.25, 1, 3.5], ...(options?.noZero ? [] : [[0, 1]])]
    : [];
  return fc
    .tuple(puzzles(options), fc.constantFrom(false, ...rules), fc.constantFrom(null, ...palettes))
    .filter(([{ grid }]) => !tilesOnly || grid.kind === 'tiles')
    .map(([puzzle, diagonal, palette]) => {
      const { grid, recipe } = puzzle;
      const random = seededRandom(recipe.seed + 1);
      const values =
        palette && allCells(grid).map(() => palette[Math.floor(random() * palette.length)]);
      grid.setWeights(values);
      return {
        ...puzzle,
        diagonal,
        weight: ({ row, col }) => values?.[row * grid.cols + col] ?? 1,
      };
    });
}

// The mazes that the suites read as files, since no flag of maze-bench makes them.
import { type Cell, Grid, type Maze } from '@mazeworks/core';
import {
  backtracker,
  generate,
  kruskal,
  obstacles,
  rooms,
  terrain,
  type TerrainKind,
} from '@mazeworks/generators';

/** A seeded source of whole numbers below a limit. */
export function randomBelow(): (limit: number) => number {
  let state = 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

export const FAMILIES = {
  backtracker: [backtracker, {}],
  kruskal: [kruskal, {}],
  braided: [backtracker, { braid: 1 }],
  obstacles: [obstacles, {}],
} as const;

export function family(name: keyof typeof FAMILIES, side: number, maxWeight?: number): Grid {
  const [generator, options] = FAMILIES[name];
  return generate(generator, { ...options, rows: side, cols: side, seed: 1, maxWeight }).grid;
}

export function terrainOf(kind: TerrainKind, side = 1024): Grid {
  return generate(terrain, { ...square(side), terrain: kind }).grid;
}

/** As a game's map: open country with about a third of it under round, overlapping obstacles. */
function gameMap(side: number): Grid {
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

function weighted(weightOf: (below: (limit: number) => number) => number): Maze {
  const below = randomBelow();
  const maze = generate(obstacles, { rows: 512, cols: 512, seed: 1 });
  maze.grid.setWeights(new Float64Array(512 * 512).map(() => weightOf(below)));
  return maze;
}

function withGoals(maze: Maze, count: number): Maze {
  const below = randomBelow();
  const { grid } = maze;
  const goals: Cell[] = [];
  while (goals.length < count) {
    const cell = { row: below(grid.rows), col: below(grid.cols) };
    if (grid.isOpen(cell)) goals.push(cell);
  }
  return { ...maze, goals };
}

function sealedStart(): Maze {
  const maze = generate(kruskal, square(4096));
  for (const next of maze.grid.neighbors(maze.starts[0])) maze.grid.unlink(maze.starts[0], next);
  return maze;
}

const square = (side: number): { rows: number; cols: number; seed: number } => ({
  rows: side,
  cols: side,
  seed: 1,
});
const bare = (grid: Grid): Maze => ({ grid, starts: [], goals: [] });

export const MAPS: Readonly<Record<string, () => Maze>> = {
  rooms: () => bare(generate(rooms, square(512)).grid),
  country: () => bare(gameMap(512)),
  clear: () => bare(generate(obstacles, { ...square(2048), density: 0 }).grid),
  fractions: () => weighted((below) => 0.5 + below(100) / 30),
  'mostly-ones': () => weighted((below) => (below(20) > 0 ? 1 : 9)),
  zeros: () => weighted((below) => below(4)),
  'kruskal-3-goals': () => withGoals(generate(kruskal, square(1024)), 3),
  'obstacles-3-goals': () => withGoals(generate(obstacles, square(1024)), 3),
  'obstacles-40-goals': () => withGoals(generate(obstacles, square(1024)), 40),
  sealed: sealedStart,
};

import { farthestCells, type Maze, shareGrid } from '@mazeworks/core';
import { generate } from '@mazeworks/generators';
import { FAMILIES } from './families.js';
import { readMaze } from './maze-file.js';
import { randomPairs } from './pairs.js';
import { seededRandom } from './random.js';
import { Reference } from './reference.js';
import { toTiles } from './tiles.js';
import type { Ends, Problem, SharedWorkload, WorkloadSpec } from './workload.js';

/** Sums of the same moves in another order differ by no more than this share. */
const ROUNDING = 1e-9;

/** Makes the grid and its queries, and finds the right answer to each. */
export async function buildWorkload(spec: WorkloadSpec): Promise<SharedWorkload> {
  const { pairs, apart, seed, diagonal = false, searcher = false } = spec.identity;
  const maze = await makeMaze(spec);
  const { grid } = maze;
  const reference = new Reference({ grid, diagonal });
  const problems: readonly Problem[] =
    spec.problems ??
    (pairs ? randomPairs(grid, reference, { pairs, apart, seed: seed ?? 0 }) : [endsOf(maze)]);
  const queries = problems.map(({ starts, goals, expected }) => {
    if (expected) return { starts, goals, expected };
    const cost = reference.cheapest({ starts, goals });
    return { starts, goals, expected: { cost, tolerance: cost * ROUNDING } };
  });
  return { grid: shareGrid(grid), diagonal, searcher, queries };
}

async function makeMaze({ identity, path }: WorkloadSpec): Promise<Maze> {
  const { tiles, maxWeight } = identity;
  const seed = identity.seed ?? 0;
  let maze: Maze;
  if (path === undefined) {
    const { generator, braid } = FAMILIES[identity.generator];
    const side = tiles ? (identity.rows - 1) / 2 : identity.rows;
    // The same maze as `maze generate` makes, weights and all.
    maze = generate(generator, { rows: side, cols: side, seed, braid, maxWeight });
    if (!tiles) return maze;
  } else {
    maze = await readMaze(path);
  }
  if (tiles) maze = toTiles(maze);
  if (maxWeight) {
    const below = seededRandom(seed, 'weights');
    const { grid } = maze;
    grid.setWeights(new Float64Array(grid.rows * grid.cols).map(() => 1 + below(maxWeight)));
  }
  return maze;
}

/** A map that shows no ends is searched between two cells far apart. */
function endsOf({ grid, starts, goals }: Maze): Ends {
  if (starts.length > 0 && goals.length > 0) return { starts, goals };
  const { from, to } = farthestCells(grid, { approximate: true });
  return { starts: [from], goals: [to] };
}

import type { Maze, MovementRules } from '@mazeworks/core';
import { generate } from '@mazeworks/generators';
import { scaleMap } from '@mazeworks/io';
import type { WorkloadIdentity } from '../results/schema.js';
import { FAMILIES } from './families.js';
import { readMaze } from './maze-file.js';
import { randomOpenCell } from './pairs.js';
import { seededRandom } from './random.js';
import { toTiles } from './tiles.js';
import type { WorkloadSpec } from './workload.js';

/** Its `rules` leave out diagonals, which the identity has. */
export async function makeMaze(spec: WorkloadSpec): Promise<Maze> {
  const { identity, path, problems } = spec;
  const { tiles, maxWeight } = identity;
  let maze = path === undefined ? generateMaze(identity) : await readMaze(path);
  if (problems) maze = { ...maze, grid: scaleMap(maze.grid, identity) };
  if (tiles) maze = { ...maze, ...toTiles(maze) };
  if (maxWeight && (tiles || path !== undefined)) {
    const below = seededRandom(identity.seed ?? 0, 'weights');
    const { grid } = maze;
    grid.setWeights(new Float64Array(grid.rows * grid.cols).map(() => 1 + below(maxWeight)));
  }
  return { ...maze, rules: rulesOf(maze, identity) };
}

/** The same maze as `maze generate` makes, weights and all. */
function generateMaze(identity: WorkloadIdentity): Maze {
  const { tiles, maxWeight, density, terrain } = identity;
  const { generator, braid } = FAMILIES[identity.generator];
  const [rows, cols] = [identity.rows, identity.cols].map((it) => (tiles ? (it - 1) / 2 : it));
  const seed = identity.seed ?? 0;
  return generate(generator, { rows, cols, seed, braid, maxWeight, density, terrain });
}

/** The settings go before the rules that a file holds. */
function rulesOf({ grid, rules }: Maze, identity: WorkloadIdentity): MovementRules | undefined {
  const { unitSize, turnCost, wrap, blocked: length } = identity;
  const below = seededRandom(identity.seed ?? 0, 'blocked');
  const cell = (): unknown => randomOpenCell(grid, below, (it) => grid.isOpen(it));
  const blocked = length && Array.from({ length }, cell);
  const entries = [rules ?? {}, { unitSize, turnCost, wrap, blocked }]
    .flatMap((it) => Object.entries(it))
    .filter(([name, value]) => value !== undefined && name !== 'diagonal');
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

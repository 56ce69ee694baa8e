import { availableParallelism } from 'node:os';
import { type Maze, solve } from '@mazeworks/core';
import { ParallelSolver } from '@mazeworks/parallel';
import { walk } from '../contender.js';
import { FAMILIES } from '../mazes.js';
import { median } from '../measure.js';
import { printDuels } from '../print.js';

const ROUNDS = 9;

export async function threads(): Promise<void> {
  const solver = new ParallelSolver();
  const times = [];
  for (const make of Object.values(FAMILIES)) times.push(await timesOn(make(8192), solver));
  await solver.close();
  const title = `Threads on one maze: 8192² cells, ms on ${availableParallelism()} threads / on one`;
  printDuels(title, Object.keys(FAMILIES), [{ name: 'auto', times }]);
}

/** The first round starts the threads and moves the grid into shared memory, and is left out. */
async function timesOn(maze: Maze, solver: ParallelSolver): Promise<number[]> {
  const query = { start: maze.starts, goal: maze.goals };
  const ways = [() => solver.solve(maze.grid, query), () => solve(maze.grid, query)];
  const samples: number[][] = [[], []];
  const lengths = new Set<number>();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, way] of ways.entries()) {
      const began = performance.now();
      const { path } = await way();
      if (round > 0) samples[index].push(performance.now() - began);
      lengths.add(walk(maze, path ?? [], 'auto'));
    }
  }
  if (lengths.size > 1) throw new Error('the length depends on the threads');
  return samples.map(median);
}

import { type Cell, solve, type SolveResult, type SolverName, solvers } from '@mazeworks/core';
import { gridFrom, type GridStorage, shareGrid } from '@mazeworks/core/internal';
import { Bench } from 'tinybench';
import { generateFamily } from '../families.js';
import { findFault, referenceMoves } from './reference.js';

export interface MazeSpec {
  readonly generator: string;
  readonly side: number;
  readonly seed: number;
}

/** A maze whose cells every worker reads from the same memory. */
export interface SharedMaze {
  readonly storage: GridStorage;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly shortest: number | null;
}

export interface Timing {
  readonly status: SolveResult['status'];
  readonly moves: number | null;
  readonly visited: number;
  readonly medianMs: number;
  readonly spreadMs: number;
  readonly samples: number;
}

export function prepare({ generator, side, seed }: MazeSpec): SharedMaze {
  const maze = generateFamily(generator, side, seed);
  const { grid, starts, goals } = maze;
  return { storage: shareGrid(grid), starts, goals, shortest: referenceMoves(maze) };
}

export function time({ maze, solver: name }: { maze: SharedMaze; solver: SolverName }): Timing {
  const { starts, goals } = maze;
  const grid = gridFrom(maze.storage);
  const solver = solvers[name];
  const expected = { moves: maze.shortest, shortest: solver.shortest };
  const search = (): SolveResult => solve(grid, { start: starts, goal: goals, solver });
  let result = search();
  const check = (): void => {
    const fault = findFault({ grid, starts, goals }, result, expected);
    if (fault) throw new Error(`${name} is wrong: ${fault}`);
  };

  const bench = new Bench({
    time: 500,
    iterations: 5,
    warmupTime: 200,
    warmupIterations: 1,
    throws: true,
  });
  bench.add(name, () => (result = search()), { async: false, afterEach: check });
  const [task] = bench.runSync();
  if (task.result.state !== 'completed') throw new Error(`the timing of ${name} did not complete`);
  const { p50, mad, samplesCount } = task.result.latency;
  const { status, moves, visited } = result;
  return { status, moves, visited, medianMs: p50, spreadMs: mad, samples: samplesCount };
}

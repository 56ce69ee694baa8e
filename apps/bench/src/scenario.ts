import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Cell, checkPath, MazeError, Searcher, type Solver } from '@mazeworks/core';
import { parseScenario, type Problem } from '@mazeworks/io';
import { UsageError } from './failure.js';
import { naming, readMaze } from './files.js';
import { distinct } from './lists.js';
import { Progress } from './progress.js';

export interface Scenario {
  /** Each with its place in the file, from 0. */
  readonly problems: readonly (Problem & { readonly index: number })[];
  readonly searchers: ReadonlyMap<string, Searcher>;
  /** How far the file's rounding may have moved a cost. */
  readonly tolerance: number;
}

export interface Outcome {
  readonly index: number;
  readonly bucket: number;
  /** Forwards, then backwards. */
  readonly ms: readonly number[];
  readonly fault: string | undefined;
}

/** Reads the problems, or `sample` of them spread evenly, with their maps. */
export async function loadScenario(
  file: string,
  mapFile?: string,
  sample = Infinity,
): Promise<Scenario> {
  const all = await naming(file, () => parseScenario(readFileSync(file)));
  if (all.length === 0) throw new UsageError(`${file}: it holds no problem`);
  const searchers = new Map<string, Searcher>();
  for (const map of distinct(all.map((problem) => problem.map))) {
    const path = mapFile ?? join(dirname(file), map);
    const { grid } = await readMaze(path);
    const misfit = all.find(
      (it) => it.map === map && (it.rows !== grid.rows || it.cols !== grid.cols),
    );
    if (misfit) {
      const sizes = `${grid.rows} by ${grid.cols}, but the scenario is for ${misfit.rows} by ${misfit.cols}`;
      throw new UsageError(`${path}: it is ${sizes}`);
    }
    searchers.set(map, new Searcher(grid));
  }
  const count = Math.min(sample, all.length);
  const problems = Array.from({ length: count }, (_, pick) => {
    const index = Math.floor(((pick + 0.5) * all.length) / count);
    return { ...all[index], index };
  });
  const isCoarse = all.every(({ cost }) => Number(cost.toFixed(2)) === cost);
  return { problems, searchers, tolerance: isCoarse ? 0.0051 : 0.0001 };
}

export function runScenario(
  { problems, searchers, tolerance }: Scenario,
  solver: Solver,
): Outcome[] {
  const progress = new Progress(problems.length);
  try {
    return problems.map(({ index, bucket, map, start, goal, cost }) => {
      const searcher = searchers.get(map) as Searcher;
      // Some files keep six significant digits, whatever the size of the cost.
      const expected = { cost, tolerance: tolerance + cost * 5e-6 };
      const there = attempt(searcher, solver, start, goal, expected);
      const back = attempt(searcher, solver, goal, start, expected);
      progress.advance(1, `bucket ${bucket}`);
      const fault = there.fault ?? (back.fault && `backwards, ${back.fault}`);
      return { index, bucket, ms: [there.ms, back.ms], fault };
    });
  } finally {
    progress.stop();
  }
}

function attempt(
  searcher: Searcher,
  solver: Solver,
  start: Cell,
  goal: Cell,
  expected: { cost: number; tolerance: number },
): { ms: number; fault?: string } {
  const route = { start, goal, diagonal: true };
  const began = performance.now();
  try {
    const { path } = searcher.solve({ ...route, solver });
    const ms = performance.now() - began;
    if (!path) return { ms, fault: 'no path was found' };
    const walk = checkPath(searcher.grid, path, route);
    if (!walk.valid) return { ms, fault: `the path is illegal: ${walk.reason}` };
    if (Math.abs(walk.cost - expected.cost) <= expected.tolerance) return { ms };
    return { ms, fault: `the path costs ${Number(walk.cost.toFixed(6))}, not ${expected.cost}` };
  } catch (error) {
    if (!(error instanceof MazeError) || error.code === 'unsupported') throw error;
    return { ms: 0, fault: error.message };
  }
}

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Maze } from '@mazeworks/core';
import { group } from 'd3-array';
import { notice, UsageError } from '../failure.js';
import { naming } from '../files.js';
import { checkRereadable, readMaze } from './maze-file.js';
import type { Query } from './workload.js';

export interface ScenarioProblem extends Query {
  /** Its place in the file, from 0. */
  readonly index: number;
  readonly bucket: number;
  /** Why it cannot be asked, if so. */
  readonly flaw: string | undefined;
}

/** The part of a Moving AI scenario that is on one map. */
export interface ScenarioMap extends Pick<Maze, 'grid' | 'rules'> {
  readonly name: string;
  readonly path: string;
  readonly problems: readonly ScenarioProblem[];
}

export function isScenario(file: string): boolean {
  return /\.scen$/i.test(file);
}

/** Reads the problems, or the `first` few, or a `sample` spread evenly, with their maps. */
export async function readScenario(
  file: string,
  { mapFile, first, sample = Infinity }: { mapFile?: string; first?: number; sample?: number },
): Promise<ScenarioMap[]> {
  const { parseScenario, scaleMap } = await import('@mazeworks/io');
  const all = await naming(file, () => {
    checkRereadable(file);
    return parseScenario(readFileSync(file)).slice(0, first);
  });
  if (all.length === 0) throw new UsageError(`${file}: it holds no problem`);
  const count = Math.min(sample, all.length);
  const picked = Array.from({ length: count }, (_, pick) => {
    const index = Math.floor(((pick + 0.5) * all.length) / count);
    return { ...all[index], index };
  });
  // Some files keep two decimals, and some six significant digits whatever the size of the cost.
  const isCoarse = all.every(({ cost }) => Number(cost.toFixed(2)) === cost);
  const toleranceOf = (cost: number): number => (isCoarse ? 0.0051 : 0.0001) + cost * 5e-6;

  const maps = [];
  for (const [name, lines] of group(picked, ({ map }) => map)) {
    const path = mapFile ?? join(dirname(file), name);
    const { grid: drawn, rules } = await readMaze(path);
    const { rows, cols } = lines[0];
    if (lines.some((it) => it.rows !== rows || it.cols !== cols))
      throw new UsageError(`${file}: its problems give ${name} several sizes`);
    const grid = await naming(path, () => scaleMap(drawn, { rows, cols }));
    if (grid !== drawn)
      notice(
        `${path} is scaled from ${drawn.rows} by ${drawn.cols} to the scenario's ${rows} by ${cols}`,
      );
    const problems = lines.map(({ index, bucket, start, goal, cost }) => {
      const closed = [start, goal].find((cell) => !grid.isOpen(cell));
      // The competition's files give a cost of 0 to ends that no path joins.
      const isCutOff = cost === 0 && (start.row !== goal.row || start.col !== goal.col);
      return {
        index,
        bucket,
        starts: [start],
        goals: [goal],
        expected: { cost: isCutOff ? Infinity : cost, tolerance: toleranceOf(cost) },
        flaw: closed && `its end at x ${closed.col}, y ${closed.row} is a wall or off the map`,
      };
    });
    maps.push({ name, path, grid, rules, problems });
  }
  return maps;
}

import type { Cell, Grid } from '@mazeworks/core';
import { parsePairs } from '@mazeworks/io';
import { cellText } from './arguments.js';
import { UsageError } from './failure.js';
import { naming, readInput } from './input.js';
import type { Size } from './memory.js';
import { isScenario, mapOf, readScenario } from './question.js';

export interface Pair {
  readonly start: Cell;
  readonly goal: Cell;
  /** Where it came from, for messages. */
  readonly place: string;
}

/** The problems of a scenario, with the path of its map, or lines of ROW,COL ROW,COL. */
export async function readPairs(
  file: string,
): Promise<{ pairs: Pair[]; map?: string; size?: Size }> {
  if (isScenario(file)) {
    const problems = await readScenario(file);
    const maps = [...new Set(problems.map(({ map }) => map))];
    if (maps.length !== 1)
      throw new UsageError(`${file} names ${maps.length} maps, and an index is for one`);
    if (new Set(problems.map(({ rows, cols }) => `${rows} ${cols}`)).size > 1)
      throw new UsageError(`${file} gives its map several sizes, and an index is for one`);
    const pairs = problems.map(({ start, goal }, index) => ({
      start,
      goal,
      place: `${file}, problem ${index}`,
    }));
    return { pairs, map: mapOf(file, maps[0]), size: problems[0] };
  }
  const { bytes, name } = await readInput(file);
  const pairs = await naming(file, () => Promise.resolve(parsePairs(bytes)));
  return { pairs: pairs.map((pair) => ({ ...pair, place: `${name}, line ${pair.line}` })) };
}

/** Before the index is prepared, which may take long. */
export function checkPairs(grid: Grid, pairs: readonly Pair[]): void {
  for (const { start, goal, place } of pairs) {
    const closed = [start, goal].find((cell) => !grid.isOpen(cell));
    if (closed) throw new UsageError(`${place}: ${cellText(closed)} is a wall or off the grid`);
  }
}

import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Grid } from '@mazeworks/core';
import { parse, parseScenario, type Problem } from '@mazeworks/io';

/** About `count` problems from each `.scen` file that MOVING_AI lists, parted by commas, with its map. */
export function movingAiScenarios(
  count: number,
): { name: string; grid: Grid; problems: Problem[] }[] {
  return (process.env.MOVING_AI?.split(',') ?? []).map((file) => {
    const all = parseScenario(readFileSync(file));
    const stride = Math.max(1, Math.ceil(all.length / count));
    const { grid } = parse(readFileSync(join(dirname(file), all[0].map)));
    return {
      name: basename(file).split('.')[0],
      grid,
      problems: all.filter((_, index) => index % stride === stride >> 1),
    };
  });
}

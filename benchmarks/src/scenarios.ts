import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Grid } from '@mazeworks/core';
import { parse, parseScenario, type Problem } from '@mazeworks/io';

/** About `count` problems, spread evenly through a Moving AI scenario, with their map. */
export function sampleScenario(file: string, count: number): { grid: Grid; problems: Problem[] } {
  const all = parseScenario(readFileSync(file));
  const stride = Math.max(1, Math.ceil(all.length / count));
  const { grid } = parse(readFileSync(join(dirname(file), all[0].map)));
  return { grid, problems: all.filter((_, index) => index % stride === stride >> 1) };
}

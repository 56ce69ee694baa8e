import type { Grid } from '@mazeworks/core';
import { UsageError } from '../failure.js';
import type { WorkloadIdentity } from '../results/schema.js';
import { DEFAULT_FAMILIES, FAMILIES } from '../workloads/families.js';
import { readMaze } from '../workloads/maze-file.js';
import { isScenario, readScenario, type ScenarioMap } from '../workloads/scenario.js';
import { sideInTiles } from '../workloads/tiles.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import type { WorkloadSettings } from './settings.js';

type Shape = Pick<Grid, 'rows' | 'cols' | 'kind' | 'weighted'>;

/** Every workload that the settings ask for. Files are read now, so that a bad one stops the run early. */
export async function listWorkloads(
  settings: WorkloadSettings,
  locate: (file: string) => string,
): Promise<WorkloadSpec[]> {
  const {
    files,
    generators = files ? [] : DEFAULT_FAMILIES,
    sizes = [1024],
    seeds = [1],
  } = settings;
  if (settings.apart && (!settings.pairs || files?.some(isScenario)))
    throw new UsageError('--apart is for random pairs: it needs --pairs, and no scenario');
  const specs = sizes.flatMap((side) =>
    generators.flatMap((generator) => {
      const { kind } = FAMILIES[generator].generator;
      const shape = { rows: side, cols: side, kind, weighted: false };
      return seeds.map((seed) => specOf({ generator, seed }, shape, settings));
    }),
  );
  for (const file of files ?? []) {
    const read = isScenario(file) ? scenarioWorkloads : fileWorkloads;
    specs.push(...(await read(file, locate(file), settings)));
  }
  return specs;
}

async function fileWorkloads(
  file: string,
  path: string,
  settings: WorkloadSettings,
): Promise<WorkloadSpec[]> {
  const { grid } = await readMaze(path);
  return seedsOf(settings, settings.pairs ?? settings.maxWeight).map((seed) => ({
    ...specOf({ generator: 'file', file, seed }, grid, settings),
    path,
  }));
}

async function scenarioWorkloads(
  file: string,
  path: string,
  given: WorkloadSettings,
): Promise<WorkloadSpec[]> {
  const settings = { diagonal: true, searcher: true, ...given };
  const maps = await readScenario(path, { sample: settings.pairs });
  return maps.flatMap(({ name, path, grid, problems }) => {
    const flawed = problems.find(({ flaw }) => flaw);
    if (flawed) throw new UsageError(`${file}: problem ${flawed.index}: ${String(flawed.flaw)}`);
    if (settings.tiles && grid.kind === 'walls')
      throw new UsageError(`${file}: --tiles would move its ends, since its map has thin walls`);
    const map = maps.length > 1 ? name : undefined;
    return seedsOf(settings, settings.maxWeight).map((seed) => {
      const source = { generator: 'file', file, map, seed };
      const spec = specOf(source, grid, { ...settings, pairs: problems.length });
      const keepsItsRules = spec.identity.diagonal === true && !settings.maxWeight;
      const asked = problems.map(({ starts, goals, expected }) =>
        keepsItsRules ? { starts, goals, expected } : { starts, goals },
      );
      return { ...spec, path, problems: asked };
    });
  });
}

/** The problems of one map that can be asked, each forwards and then backwards. */
export function bothWays(file: string, { name, path, grid, problems }: ScenarioMap): WorkloadSpec {
  const asked = problems.flatMap(({ starts, goals, expected, flaw }) =>
    flaw
      ? []
      : [
          { starts, goals, expected },
          { starts: goals, goals: starts, expected },
        ],
  );
  const settings = { diagonal: true, searcher: true, pairs: asked.length };
  const source = { generator: 'file', file, map: name, seed: null };
  return { ...specOf(source, grid, settings), path, problems: asked };
}

/** A file has a seed only if something is drawn at random. */
function seedsOf({ seeds = [1] }: WorkloadSettings, drawn: number | undefined): (number | null)[] {
  return drawn ? seeds : [null];
}

/** What is off stays out of the identity, so that a plain case has the name that it always had. */
function specOf(
  source: Pick<WorkloadIdentity, 'generator' | 'file' | 'map' | 'seed'>,
  shape: Shape,
  { pairs, apart, maxWeight, corners, diagonal, searcher, tiles }: WorkloadSettings,
): WorkloadSpec {
  const converts = tiles && shape.kind === 'walls';
  const [rows, cols] = [shape.rows, shape.cols].map((side) =>
    converts ? sideInTiles(side) : side,
  );
  const rule = corners === 'no-cutting' || (corners ?? diagonal);
  return {
    identity: {
      ...source,
      rows,
      cols,
      pairs,
      apart,
      maxWeight,
      ...(rule && { diagonal: rule }),
      ...(converts && { tiles: true }),
      ...(searcher && { searcher }),
    },
    weighted: shape.weighted || maxWeight !== undefined,
  };
}

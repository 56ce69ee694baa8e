import type { Grid, Maze } from '@mazeworks/core';
import { UsageError } from '../failure.js';
import { refuseIfTooLarge } from '../isolation/memory.js';
import type { WorkloadIdentity } from '../results/schema.js';
import { DEFAULT_FAMILIES, FAMILIES } from '../workloads/families.js';
import { readMaze } from '../workloads/maze-file.js';
import { isScenario, readScenario, type ScenarioMap } from '../workloads/scenario.js';
import { sideInTiles } from '../workloads/tiles.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { sidesOf, type WorkloadSettings } from './settings.js';

type Shape = Pick<Maze, 'rules'> & { grid: Pick<Grid, 'rows' | 'cols' | 'kind' | 'weighted'> };
type Source = Pick<WorkloadIdentity, 'generator' | 'file' | 'map' | 'seed' | 'density' | 'terrain'>;

const MOST_CELLS_IN_MEMORY = 2 ** 30;
/** `MazeFile.LEAST_MEMORY`, which is not worth loading its package for. */
const LEAST_MEMORY_ON_DISK = 32e6;

/** Every workload that the settings ask for. Files are read now, so that a bad one stops the run early. */
export async function listWorkloads(
  settings: WorkloadSettings,
  locate: (file: string) => string,
  maxMemory: number,
): Promise<WorkloadSpec[]> {
  const { files, densities, terrains, sizes = [1024], seeds = [1] } = settings;
  if (settings.improve && !settings.agents) throw new UsageError('--improve goes with --agents');
  const implied = [densities ? 'obstacles' : [], terrains ? 'terrain' : []].flat();
  const {
    generators = implied.length > 0 || files
      ? implied
      : settings.agents
        ? ['obstacles']
        : DEFAULT_FAMILIES,
  } = settings;
  const unused = implied.find((it) => !generators.includes(it));
  if (unused)
    throw new UsageError(
      `--${unused === 'terrain' ? unused : 'density'} is for the generator ${unused}`,
    );
  if (settings.apart && (!settings.pairs || files?.some(isScenario)))
    throw new UsageError('--apart is for random pairs: it needs --pairs, and no scenario');
  const variants: Partial<Record<string, Partial<Source>[]>> = {
    obstacles: densities?.map((density) => ({ density })),
    terrain: terrains?.map((terrain) => ({ terrain })),
  };
  const specs = sizes.map(sidesOf).flatMap(([rows, cols]) =>
    generators.flatMap((generator) => {
      const { kind } = FAMILIES[generator].generator;
      const grid = { rows, cols, kind, weighted: generator === 'terrain' };
      return (variants[generator] ?? [{}]).flatMap((variant) =>
        seeds.map((seed) => specOf({ generator, ...variant, seed }, { grid }, settings)),
      );
    }),
  );
  for (const file of files ?? []) {
    const read = isScenario(file) ? scenarioWorkloads : fileWorkloads;
    specs.push(...(await read(file, locate(file), settings, maxMemory)));
  }
  return specs;
}

async function fileWorkloads(
  file: string,
  path: string,
  settings: WorkloadSettings,
  maxMemory: number,
): Promise<WorkloadSpec[]> {
  const specsOf = (shape: Shape): WorkloadSpec[] =>
    seedsOf(settings, settings.pairs ?? settings.agents).map((seed) => ({
      ...specOf({ generator: 'file', file, seed }, shape, settings),
      path,
    }));
  let huge: WorkloadSpec[] | undefined;
  try {
    const maze = await readMaze(path, ({ rows, cols }, weightBytes) => {
      const specs = specsOf({ grid: { rows, cols, kind: 'walls', weighted: weightBytes > 0 } });
      const fits = ['auto', 'bfs'].every((it) => !refuseIfTooLarge(specs[0], it, 1, maxMemory));
      if (fits && rows * cols <= MOST_CELLS_IN_MEMORY) return;
      huge = specs.map((spec) => onDiskIfPlain(spec, maxMemory));
      throw new Error('the maze is left on disk');
    });
    if (maze.rules && settings.tiles && maze.grid.kind === 'walls')
      throw new UsageError(`${file}: --tiles would move the cells that its rules name`);
    return specsOf(maze);
  } catch (error) {
    if (huge) return huge;
    throw error;
  }
}

/** Any other question about so large a maze stays as it is, and fails for its size. */
function onDiskIfPlain(spec: WorkloadSpec, maxMemory: number): WorkloadSpec {
  const { diagonal, anyAngle, agents, tiles, apart, edits } = spec.identity;
  if (
    spec.hasRules ||
    (diagonal ?? anyAngle ?? agents ?? tiles ?? apart ?? edits) ||
    maxMemory < LEAST_MEMORY_ON_DISK
  )
    return spec;
  const identity = { ...spec.identity, onDisk: true };
  return { ...spec, question: 'path-on-disk', identity, maxMemory };
}

async function scenarioWorkloads(
  file: string,
  path: string,
  given: WorkloadSettings,
): Promise<WorkloadSpec[]> {
  const settings =
    given.anyAngle || given.agents ? given : { diagonal: true, searcher: true, ...given };
  const maps = await readScenario(path, { sample: settings.pairs, first: settings.agents });
  return maps.flatMap(({ name, path, grid, rules, problems }) => {
    const flawed = problems.find(({ flaw }) => flaw);
    if (flawed) throw new UsageError(`${file}: problem ${flawed.index}: ${String(flawed.flaw)}`);
    if (problems.length < (settings.agents ?? 0))
      throw new UsageError(`${file}: it has only ${problems.length} agents on ${name}`);
    if (settings.tiles && grid.kind === 'walls')
      throw new UsageError(`${file}: --tiles would move its ends, since its map has thin walls`);
    const map = maps.length > 1 ? name : undefined;
    return seedsOf(settings).map((seed) => {
      const source = { generator: 'file', file, map, seed };
      const spec = specOf(
        source,
        { grid, rules },
        { ...settings, ...(!settings.agents && { pairs: problems.length }) },
      );
      const keepsItsRules = spec.identity.diagonal === true && !settings.maxWeight;
      const asked = problems.map(({ starts, goals, expected }) =>
        keepsItsRules ? { starts, goals, expected } : { starts, goals },
      );
      return { ...spec, path, problems: asked };
    });
  });
}

/** The problems of one map that can be asked, each forwards and then backwards. */
export function bothWays(
  file: string,
  { name, path, problems, ...shape }: ScenarioMap,
): WorkloadSpec {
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
  return { ...specOf(source, shape, settings), path, problems: asked };
}

/** A file has a seed only if something is drawn at random. */
function seedsOf(settings: WorkloadSettings, pairs?: number): (number | null)[] {
  return (pairs ?? settings.maxWeight ?? settings.blocked ?? settings.edits)
    ? (settings.seeds ?? [1])
    : [null];
}

/** What is off stays out of the identity, so that a plain case has the name that it always had. */
function specOf(
  source: Source,
  { grid, rules = {} }: Shape,
  settings: WorkloadSettings,
): WorkloadSpec {
  const { pairs, apart, maxWeight, corners, diagonal, searcher, tiles, turnCost, blocked } =
    settings;
  const converts = tiles && grid.kind === 'walls';
  const [rows, cols] = [grid.rows, grid.cols].map((side) => (converts ? sideInTiles(side) : side));
  const { diagonal: stored, ...held } = rules;
  const { anyAngle, agents, improve, edits } = settings;
  const rule = !anyAngle && (corners ?? diagonal ?? stored);
  const given = {
    unitSize: settings.unitSize,
    turnCost,
    blocked,
    wrap: settings.wrap || undefined,
  };
  const weighted = grid.weighted || maxWeight !== undefined;
  const hasRules = [held, given].flatMap(Object.values).some((it) => it !== undefined);
  if (anyAngle && (weighted || hasRules))
    throw new UsageError('--any-angle goes with neither weights nor movement rules');
  if (agents && [weighted, hasRules, rule, anyAngle, pairs, edits, searcher].some(Boolean))
    throw new UsageError(
      '--agents is one question in straight moves, with no weights, rules, pairs or edits',
    );
  return {
    question: agents ? 'agents' : 'path',
    identity: {
      ...source,
      rows,
      cols,
      pairs,
      apart,
      maxWeight,
      edits,
      agents,
      improve,
      ...(rule && { diagonal: rule === 'no-cutting' || rule }),
      ...(anyAngle && { anyAngle }),
      ...given,
      ...(converts && { tiles: true }),
      ...(searcher && { searcher }),
    },
    weighted,
    hasRules,
  };
}

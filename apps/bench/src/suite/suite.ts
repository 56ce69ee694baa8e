import { dirname, resolve } from 'node:path';
import type { ContenderSpec } from '../contenders/contender.js';
import { readJson, validate } from '../files.js';
import { memoryLimit } from '../isolation/memory.js';
import { workloadName } from '../results/names.js';
import { distinct } from '../statistics.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { filesOf, gppcSpec, programSpec } from './programs.js';
import { flagOf, type Settings, settingsSchema } from './settings.js';
import { listWorkloads } from './workloads.js';

export interface Shard {
  /** From 1 to `count`. */
  readonly index: number;
  readonly count: number;
}

/** Contenders and workloads: each of the first meets each of the second. */
export interface Suite {
  readonly solvers: readonly string[];
  readonly plugins: readonly string[];
  /** The contenders that run as processes of their own. */
  readonly programs: readonly ContenderSpec[];
  /** The contenders that the user excuses from giving a cheapest path. */
  readonly suboptimal: readonly string[];
  readonly baseline?: string;
  readonly workloads: readonly WorkloadSpec[];
  /** Without it, rounds go on until the times are sure enough. */
  readonly rounds?: number;
  readonly threads: number;
  /** In seconds, for one query or one set-up. */
  readonly timeout: number;
  /** In bytes. */
  readonly maxMemory: number;
}

/** Flags override the file, whose paths are relative to its own folder. */
export async function loadSuite(
  file: string | undefined,
  flags: Settings,
  workloads?: readonly WorkloadSpec[],
): Promise<Suite> {
  const stored =
    file === undefined ? {} : await readJson(file, settingsSchema, `the suite ${file}`);
  const settings = { ...stored, ...validate(settingsSchema, flags, flagOf) };
  const folderOf = (key: keyof Settings): string =>
    resolve(flags[key] ? '.' : dirname(file ?? '.'));
  const maxMemory = memoryLimit(settings.maxMemory);
  workloads ??= await workloadsOf(stored, flags, folderOf('files'), maxMemory);
  const { plugins = [], programs = [], gppc = [], threads = 1, timeout = 300 } = settings;
  const hasUnitCosts = workloads.every(
    (it) => !it.identity.diagonal && !it.weighted && !it.hasRules,
  );
  const usual = workloads.map(({ identity }) =>
    identity.agents ? 'lacam' : identity.anyAngle ? 'plane' : hasUnitCosts ? 'bfs' : 'auto',
  );
  return {
    solvers: settings.solvers ?? distinct(usual),
    plugins: distinct(plugins.map((name) => resolve(folderOf('plugins'), name))),
    programs: [
      ...distinct(programs).map((text) => programSpec(text, folderOf('programs'))),
      ...(await Promise.all(distinct(gppc).map((it) => gppcSpec(resolve(folderOf('gppc'), it))))),
    ],
    suboptimal: settings.suboptimal ?? [],
    baseline: settings.baseline,
    workloads,
    rounds: settings.rounds,
    threads,
    timeout,
    maxMemory,
  };
}

/** Deals out whole workloads, so that each is made once and its contenders meet on one machine. */
export function shardOf(suite: Suite, { index, count }: Shard): Suite {
  const workloads = suite.workloads.filter((_, position) => position % count === index - 1);
  return { ...suite, workloads };
}

/** The files that a run reads, as far as can be told. */
export function inputsOf({ plugins, programs, workloads }: Suite): string[] {
  const mazes = workloads.flatMap(({ path }) => path ?? []);
  return distinct([...plugins, ...programs.flatMap(filesOf), ...mazes]);
}

/** Each entry of `workloads` overrides the rest of the file. A workload asked for twice runs once. */
async function workloadsOf(
  stored: Settings,
  flags: Settings,
  folder: string,
  maxMemory: number,
): Promise<WorkloadSpec[]> {
  const byName = new Map<string, WorkloadSpec>();
  for (const entry of stored.workloads ?? [{}]) {
    const settings = { ...stored, ...entry, ...flags };
    if (flags.diagonal === false) delete settings.corners;
    for (const spec of await listWorkloads(settings, (name) => resolve(folder, name), maxMemory))
      byName.set(workloadName(spec.identity), spec);
  }
  return [...byName.values()];
}

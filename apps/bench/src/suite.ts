import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { FAMILY_NAMES, YARDSTICK_FAMILIES } from './families.js';
import { readJson, readMaze, validate } from './files.js';
import { distinct } from './lists.js';
import type { CaseIdentity } from './results.js';

const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1);
const count = (most: number): z.ZodInt =>
  z.int(`expected a whole number from 1 to ${most}`).min(1).max(most);
const amount = z.number('expected a number above 0').positive();

const family = z.enum(FAMILY_NAMES, {
  error: ({ input }) =>
    `unknown ${JSON.stringify(input)}: the known names are ${FAMILY_NAMES.join(', ')}`,
});

const settingsSchema = z
  .strictObject(
    {
      description: z.string(),
      solvers: list(z.string()),
      plugins: z.array(z.string()),
      generators: list(family),
      files: list(z.string()),
      sizes: list(count(32768)),
      seeds: list(z.int('a seed is a whole number of 0 or more').nonnegative()),
      rounds: count(1000),
      threads: count(1024),
      timeout: amount,
      maxMemory: amount,
    },
    {
      error: ({ input }) =>
        'schemaVersion' in Object(input)
          ? 'this holds results, which report and compare read'
          : undefined,
    },
  )
  .partial();

/** What a suite file or the flags say. */
export type Settings = z.infer<typeof settingsSchema>;

export interface Shard {
  /** From 1 to `count`. */
  readonly index: number;
  readonly count: number;
}

export interface MazeSpec extends Omit<CaseIdentity, 'solver'> {
  /** Where `file` is. The results keep the name as it was given, which holds on other machines. */
  readonly path?: string;
  readonly weighted?: boolean;
}

export interface Suite {
  readonly solvers: readonly string[];
  readonly plugins: readonly string[];
  readonly mazes: readonly MazeSpec[];
  readonly rounds: number;
  readonly threads: number;
  /** In seconds, for one search. */
  readonly timeout: number;
  /** In megabytes. */
  readonly maxMemory?: number;
}

/** Flags override the file, whose paths are relative to its own folder. */
export async function loadSuite(file: string | undefined, flags: Settings): Promise<Suite> {
  const stored =
    file === undefined ? {} : await readJson(file, settingsSchema, `the suite ${file}`);
  const settings = { ...stored, ...validate(settingsSchema, flags, flagOf) };
  const locate = (key: 'files' | 'plugins', name: string): string =>
    resolve(flags[key] ? '.' : dirname(file ?? '.'), name);
  const { files = [], plugins = [], solvers = ['bfs'], rounds = 5, threads = 1 } = settings;
  const mazes = generatedMazes(settings);
  for (const name of distinct(files)) mazes.push(await fileMaze(name, locate('files', name)));
  return {
    solvers,
    plugins: distinct(plugins.map((name) => locate('plugins', name))),
    mazes,
    rounds,
    threads,
    timeout: settings.timeout ?? 300,
    maxMemory: settings.maxMemory,
  };
}

/** Deals out whole mazes, so that each is made once and its solvers meet on one machine. */
export function shardOf(suite: Suite, { index, count }: Shard): Suite {
  return { ...suite, mazes: suite.mazes.filter((_, position) => position % count === index - 1) };
}

function flagOf([setting]: PropertyKey[]): string {
  const renamed: Partial<Record<PropertyKey, string>> = { seeds: 'seed', maxMemory: 'max-memory' };
  return `--${renamed[setting] ?? String(setting)}`;
}

function generatedMazes(settings: Settings): MazeSpec[] {
  const {
    files,
    generators = files ? [] : YARDSTICK_FAMILIES,
    sizes = [1024],
    seeds = [1],
  } = settings;
  return distinct(sizes).flatMap((side) =>
    distinct(generators).flatMap((generator) =>
      distinct(seeds).map((seed) => ({ generator, rows: side, cols: side, seed })),
    ),
  );
}

/** Reads the file now, so that a bad one stops the run before it has begun. */
async function fileMaze(file: string, path: string): Promise<MazeSpec> {
  const { rows, cols, weighted } = (await readMaze(path)).grid;
  return { generator: 'file', file, rows, cols, seed: null, path, weighted };
}

// What a suite file or the flags may say.
import { diagonalRules } from '@mazeworks/core';
import { terrainKinds } from '@mazeworks/generators';
import { z } from 'zod';
import { FAMILIES } from '../workloads/families.js';

const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1);
const count = (most: number): z.ZodInt =>
  z.int(`expected a whole number from 1 to ${most}`).min(1).max(most);
const amount = z.number('expected a number above 0').positive();
const names = z.array(z.string());

const family = z.enum(Object.keys(FAMILIES), {
  error: ({ input }) =>
    `unknown ${JSON.stringify(input)}: the known names are ${Object.keys(FAMILIES).join(', ')}`,
});

const SIZE = 'expected a whole number from 1 to 32768, or two such as 512x2048';
const side = z.int(SIZE).min(1).max(32768);
/** A side, or rows and columns. */
const size = z.union(
  [side, z.string().refine((it) => sidesOf(it).every((one) => side.safeParse(one).success), SIZE)],
  SIZE,
);

export function sidesOf(given: number | string): [rows: number, cols: number] {
  const [, rows, cols = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(String(given)) ?? [];
  return [Number(rows), Number(cols)];
}

const workloadSchema = z
  .strictObject({
    generators: list(family),
    files: list(z.string()),
    sizes: list(size),
    densities: list(z.number('expected a share from 0 to 1').min(0).max(1)),
    terrains: list(z.enum(terrainKinds)),
    seeds: list(z.int('a seed is a whole number of 0 or more').nonnegative()),
    pairs: count(1_000_000),
    apart: count(1_000_000),
    diagonal: z.boolean(),
    corners: z.enum(diagonalRules),
    anyAngle: z.boolean(),
    agents: count(1_000_000),
    improve: amount,
    maxWeight: count(1_000_000),
    unitSize: count(1024),
    turnCost: z.number('expected a number of 0 or more').nonnegative(),
    wrap: z.boolean(),
    blocked: count(1_000_000),
    edits: count(1_000_000),
    tiles: z.boolean(),
    searcher: z.boolean(),
  })
  .partial();

export const settingsSchema = z
  .strictObject(
    {
      description: z.string(),
      solvers: names,
      plugins: names,
      programs: names,
      gppc: names,
      suboptimal: names,
      baseline: z.string(),
      ...workloadSchema.shape,
      workloads: list(workloadSchema),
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

export type Settings = z.infer<typeof settingsSchema>;
export type WorkloadSettings = z.infer<typeof workloadSchema>;

/** A flag that may be repeated is singular, and its setting is plural. */
export const SINGULAR = {
  seeds: 'seed',
  densities: 'density',
  terrains: 'terrain',
  plugins: 'plugin',
  programs: 'program',
} as const;

/** The flag that stands for a setting. */
export function flagOf([setting]: PropertyKey[]): string {
  const name = (SINGULAR as Partial<Record<PropertyKey, string>>)[setting] ?? String(setting);
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

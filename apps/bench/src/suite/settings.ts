// What a suite file or the flags may say.
import { diagonalRules } from '@mazeworks/core';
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

const workloadSchema = z
  .strictObject({
    generators: list(family),
    files: list(z.string()),
    sizes: list(count(32768)),
    seeds: list(z.int('a seed is a whole number of 0 or more').nonnegative()),
    pairs: count(1_000_000),
    apart: count(1_000_000),
    diagonal: z.boolean(),
    corners: z.enum(diagonalRules),
    maxWeight: count(1_000_000),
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

/** The flag that stands for a setting. */
export function flagOf([setting]: PropertyKey[]): string {
  const name = setting === 'seeds' ? 'seed' : String(setting);
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

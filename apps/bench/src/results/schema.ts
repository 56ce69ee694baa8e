// The stored form of a run. Fields may be added as optional ones; any other change is a new version.
import { diagonalRules } from '@mazeworks/core';
import { terrainKinds } from '@mazeworks/generators';
import { z } from 'zod';

export const SCHEMA_VERSION = 1;

const amount = z.number().nonnegative();
const time = z.number().positive();

const interval = z.tuple([amount, amount]);

const machine = z.looseObject({
  cpu: z.string(),
  cores: amount,
  memoryBytes: amount,
  platform: z.string(),
  node: z.string(),
});

const identity = z.object({
  solver: z.string(),
  /** `file` for a maze that was read, which has a seed only if pairs or weights were drawn. */
  generator: z.string(),
  file: z.string().optional(),
  /** Which map of a scenario that has several. */
  map: z.string().optional(),
  density: amount.optional(),
  terrain: z.enum(terrainKinds).optional(),
  rows: amount,
  cols: amount,
  seed: amount.nullable(),
  pairs: amount.optional(),
  apart: amount.optional(),
  maxWeight: amount.optional(),
  diagonal: z.union([z.boolean(), z.enum(diagonalRules)]).optional(),
  anyAngle: z.boolean().optional(),
  agents: amount.optional(),
  /** In seconds. */
  improve: amount.optional(),
  unitSize: amount.optional(),
  turnCost: amount.optional(),
  wrap: z.boolean().optional(),
  /** How many random cells. */
  blocked: amount.optional(),
  edits: amount.optional(),
  tiles: z.boolean().optional(),
  searcher: z.boolean().optional(),
  onDisk: z.boolean().optional(),
});

export const IDENTITY_FIELDS = identity.keyof().options;

/** Each has a value for every query. */
const columns = z.record(z.string(), z.array(z.union([z.number(), z.string(), z.null()])));
const passes = z.array(z.array(time).min(1)).min(1);

const round = z.looseObject({
  /** The first pass of its worker, by query. */
  coldMs: z.array(time),
  ms: passes,
  cpuMs: passes.optional(),
  /** For the mean query, with the machine's own speed taken out. */
  steadyMs: time,
  steadyCpuMs: time.optional(),
  contention: time,
  visited: amount,
  cost: amount.optional(),
});

const timed = z.looseObject({
  ...identity.shape,
  status: z.enum(['found', 'partial', 'unreachable', 'gave-up']),
  moves: amount.nullable(),
  cost: amount.optional(),
  visited: amount,
  engine: z.string().optional(),
  meanCostRatio: amount.optional(),
  worstCostRatio: amount.optional(),
  /** No reference could say whether its path is a shortest one. */
  walkedOnly: z.boolean().optional(),
  distanceOnly: z.boolean().optional(),
  selfChecked: z.boolean().optional(),
  medianMs: time,
  p95Ms: time.optional(),
  p99Ms: time.optional(),
  /** With several queries: the mean of their medians. */
  meanMs: time.optional(),
  latencyByLength: z
    .array(z.object({ length: amount, queries: amount, medianMs: time }))
    .optional(),
  coldMs: time.optional(),
  cpuMs: time.optional(),
  spreadMs: amount,
  samples: amount,
  cellsPerSecond: amount,
  nsPerVisited: amount.nullable(),
  rounds: amount.optional(),
  /** The run was stopped before this case had all its rounds. */
  unfinished: z.boolean().optional(),
  memoryBytes: amount.optional(),
  peakMemoryBytes: amount.optional(),
  bytesRead: amount.optional(),
  setupMs: amount.optional(),
  setupBytes: amount.optional(),
  /** In queries, or null for never. */
  paysAfter: amount.nullable().optional(),
  paysAgainst: z.string().optional(),
  speedup: amount.optional(),
  speedupInterval: interval.optional(),
  speedupWithSetup: amount.optional(),
  /** `medianMs / load` is the time with the machine's own speed taken out. */
  load: time.optional(),
  /** Two standard errors of that time, as a share of it. */
  uncertainty: amount.optional(),
  throughput: z.object({ threads: amount, searchesPerSecond: amount, scaling: amount }).optional(),
  raw: z.object({ queries: columns, rounds: z.array(round).min(1) }).optional(),
});

const failed = z.looseObject({
  ...identity.shape,
  status: z.literal('failed'),
  failure: z.enum(['wrong', 'threw', 'timeout', 'out-of-memory', 'crashed', 'too-large']),
  error: z.string(),
  /** The end of what the contender printed. */
  output: z.string().optional(),
  moves: z.null(),
  visited: z.null(),
  medianMs: z.null(),
  samples: z.literal(0),
});

const skipped = z.looseObject({ ...identity.shape, reason: z.string() });

const overall = z.object({
  solver: z.string(),
  cases: amount,
  speedup: amount,
  speedupInterval: interval,
  speedupWithSetup: amount.optional(),
  meanCostRatio: amount.optional(),
});

export const resultsSchema = z.looseObject({
  schemaVersion: z.literal(SCHEMA_VERSION, {
    error: ({ input }) =>
      input === undefined
        ? 'missing, so these are not results of maze-bench run'
        : `this maze-bench reads version ${SCHEMA_VERSION}, not ${JSON.stringify(input)}`,
  }),
  machine,
  version: z.string().optional(),
  commit: z.string().nullable().optional(),
  shard: z.object({ index: amount, count: amount }).optional(),
  interrupted: z.boolean().optional(),
  /** A hash of what was run and where, which a run must share to resume from this one. */
  fingerprint: z.string().optional(),
  baseline: z.string().optional(),
  /** Each contender's geometric means over the baseline. */
  summary: z.array(overall).optional(),
  skipped: z.array(skipped).optional(),
  results: z.array(z.discriminatedUnion('status', [timed, failed])),
});

export type Machine = z.infer<typeof machine>;
export type CaseIdentity = z.infer<typeof identity>;
export type WorkloadIdentity = Omit<CaseIdentity, 'solver'>;
export type Columns = z.infer<typeof columns>;
export type RawRound = z.infer<typeof round>;
export type SkippedCase = z.infer<typeof skipped>;
export type Overall = z.infer<typeof overall>;
export type TimedCase = z.infer<typeof timed>;
export type FailedCase = z.infer<typeof failed>;
export type CaseResult = TimedCase | FailedCase;
export type Results = z.infer<typeof resultsSchema>;
export type Failure = Pick<FailedCase, 'failure' | 'error' | 'output'>;

export function isTimed(result: CaseResult): result is TimedCase {
  return result.status !== 'failed';
}

export function identityOf(row: CaseIdentity): CaseIdentity {
  return identity.parse(row);
}

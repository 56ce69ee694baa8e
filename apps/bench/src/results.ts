// The stored form of a run. Fields may be added as optional ones; any other change is a new version.
import { z } from 'zod';

export const SCHEMA_VERSION = 1;

const amount = z.number().nonnegative();
const time = z.number().positive();

const machine = z.looseObject({
  cpu: z.string(),
  cores: amount,
  memoryBytes: amount,
  platform: z.string(),
  node: z.string(),
});

const identity = z.object({
  solver: z.string(),
  /** `file` for a maze that was read, which has no seed. */
  generator: z.string(),
  file: z.string().optional(),
  rows: amount,
  cols: amount,
  seed: amount.nullable(),
});

const timed = z.looseObject({
  ...identity.shape,
  status: z.enum(['found', 'partial', 'unreachable', 'gave-up']),
  moves: amount.nullable(),
  visited: amount,
  medianMs: time,
  spreadMs: amount,
  samples: amount,
  cellsPerSecond: amount,
  nsPerVisited: amount.nullable(),
  memoryBytes: amount.optional(),
  /** `medianMs / load` is the time with the machine's own speed taken out. */
  load: time.optional(),
  /** The share by which that time may be out, from how far the rounds disagree. */
  uncertainty: amount.optional(),
  throughput: z.object({ threads: amount, searchesPerSecond: amount, scaling: amount }).optional(),
});

const failed = z.looseObject({
  ...identity.shape,
  status: z.literal('failed'),
  failure: z.enum(['wrong', 'threw', 'timeout', 'out-of-memory', 'crashed', 'too-large']),
  error: z.string(),
  moves: z.null(),
  visited: z.null(),
  medianMs: z.null(),
  samples: z.literal(0),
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
  results: z.array(z.discriminatedUnion('status', [timed, failed])),
});

export type Machine = z.infer<typeof machine>;
export type CaseIdentity = z.infer<typeof identity>;
export type TimedCase = z.infer<typeof timed>;
export type FailedCase = z.infer<typeof failed>;
export type CaseResult = TimedCase | FailedCase;
export type Results = z.infer<typeof resultsSchema>;
export type Failure = Pick<FailedCase, 'failure' | 'error'>;

export function isTimed(result: CaseResult): result is TimedCase {
  return result.status !== 'failed';
}

export function mazeName({ generator, file }: Omit<CaseIdentity, 'solver'>): string {
  return file ?? generator;
}

/** Names a case, and no other. */
export function caseName(identity: CaseIdentity): string {
  const { solver, rows, cols, seed } = identity;
  return `${solver} on ${mazeName(identity)} ${rows}×${cols}${seed === null ? '' : ` seed ${seed}`}`;
}

export function describeFailures(results: readonly CaseResult[]): string[] {
  return results.flatMap((row) => (isTimed(row) ? [] : `${caseName(row)} failed: ${row.error}`));
}

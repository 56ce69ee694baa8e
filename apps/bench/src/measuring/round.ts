import { sum } from 'd3-array';
import { Bench } from 'tinybench';
import type { Setup } from '../contenders/contender.js';
import { bytesInUse, settledBytes } from '../contenders/setup.js';
import type { TimedCase } from '../results/schema.js';
import { Calibration, type MachineSpeed } from './calibration.js';
import type { Outcome } from './check.js';
import { Trial, type TrialInput } from './trial.js';

/**
 * V8 compiles what runs once a query only after thousands of them. So brief queries warm up for longer,
 * and so do workers that leave it no core to spare. Many queries take longer to learn than one.
 */
const WARM_UP_MS = { slowQueries: 150, fewQueries: 300, manyQueries: 1500 };
const SLOW_QUERY_MS = 2;
const MANY_QUERIES = 50;
const AMPLE_WARM_UP_QUERIES = { fewQueries: 5000, manyQueries: 20_000 };

const BATCH_MS = 30;
/** A round ends between these times, when a batch knows its mean to `TIGHT_PERCENT`. */
const ROUND_MS = { least: 90, most: 150 };
const TIGHT_PERCENT = 5;
const LEAST_SAMPLES = 2;
/** Below the clock's resolution, so that no time is 0. */
const LEAST_MS = 1e-6;

export type Totals = Pick<
  TimedCase,
  'status' | 'moves' | 'cost' | 'visited' | 'distanceOnly' | 'selfChecked'
>;

/** A short stretch of a round, with the machine's speed during it. */
export interface Batch extends MachineSpeed {
  readonly passMs: number;
}

/** What one new worker measured. */
export interface Round {
  readonly batches: readonly Batch[];
  readonly totals: Totals;
  /** Whole passes through the queries, one after another, in ms. */
  readonly samples: Float64Array;
  readonly memoryBytes: number | undefined;
  readonly setup: Setup | undefined;
  readonly faults: ReadonlyMap<number, string>;
}

export async function timeRound(input: TrialInput): Promise<Round> {
  const trial = await Trial.open(input);
  const { session } = trial;
  const isAlone = input.workers === 1;
  const memoryBytes = await warmUp(trial, isAlone);
  const calibration = new Calibration();
  input.heartbeat.awaitOthers();
  const { samples, batches } = await sample(trial, calibration, isAlone);
  await session.close?.();
  return {
    batches,
    totals: totalsOf(trial.outcomes),
    samples: Float64Array.from(samples),
    memoryBytes: session.close ? undefined : memoryBytes,
    setup: session.setup,
    faults: trial.faults,
  };
}

/** Gives V8 time to compile the contender. Returns what its first query added to the worker's memory. */
async function warmUp(trial: Trial, isAlone: boolean): Promise<number> {
  const before = settledBytes();
  const began = performance.now();
  // Another process has no V8 of ours to warm.
  const kind = trial.queries >= MANY_QUERIES && !trial.session.close ? 'manyQueries' : 'fewQueries';
  let bytes: number | undefined;
  for (let asked = 1; ; asked++) {
    const index = (asked - 1) % trial.queries;
    const answer = await trial.ask(index);
    bytes ??= Math.max(0, bytesInUse() - before);
    trial.check(index, answer);
    const ms = performance.now() - began;
    const isSlow = isAlone && ms / asked > SLOW_QUERY_MS;
    if (ms >= WARM_UP_MS[isSlow ? 'slowQueries' : kind]) return bytes;
    if (isAlone && asked >= AMPLE_WARM_UP_QUERIES[kind]) return bytes;
  }
}

/** One iteration of tinybench is one pass. Only the contender's own time counts, and not the check's. */
async function sample(
  trial: Trial,
  calibration: Calibration,
  isAlone: boolean,
): Promise<{ samples: number[]; batches: Batch[] }> {
  const samples: number[] = [];
  const batches: Batch[] = [];
  const pass = async (): Promise<object> => {
    const began = performance.now();
    let total = 0;
    for (let index = 0; index < trial.queries; index++) {
      const answer = await trial.ask(index);
      trial.check(index, answer);
      total += samples[samples.push(Math.max(LEAST_MS, answer.ms)) - 1];
      calibration.readIfDue();
    }
    return { overriddenDuration: total, overriddenIterationCost: performance.now() - began };
  };
  const iterations = Math.ceil(LEAST_SAMPLES / trial.queries);
  for (const began = performance.now(); ;) {
    const bench = new Bench({ time: BATCH_MS, iterations, warmup: false, throws: true });
    const [{ result }] = await bench.add('pass', pass, { async: true }).run();
    if (result.state !== 'completed') throw new Error(`the timing was ${result.state}`);
    const { mean, rme, samplesCount } = result.latency;
    batches.push({ passMs: mean, ...calibration.takeSpeed() });
    // Workers that run together all take the longest, or the last would have the machine to itself.
    const isTight = isAlone && samplesCount > 2 && rme <= TIGHT_PERCENT;
    if (performance.now() - began >= (isTight ? ROUND_MS.least : ROUND_MS.most))
      return { samples, batches };
  }
}

function totalsOf(outcomes: readonly Outcome[]): Totals {
  const has = (status: Outcome['status']): boolean => outcomes.some((it) => it.status === status);
  const total = (key: 'moves' | 'cost' | 'visited'): number | undefined => {
    // A plug-in need not count its cells.
    const values = outcomes.flatMap((it) => it[key] ?? []).filter((it) => it >= 0 && it < Infinity);
    return values.length > 0 ? sum(values) : undefined;
  };
  return {
    status: has('gave-up') ? 'gave-up' : has('found') ? 'found' : 'unreachable',
    moves: total('moves') ?? null,
    cost: total('cost'),
    visited: total('visited') ?? 0,
    distanceOnly: outcomes.some((it) => it.distanceOnly) || undefined,
    selfChecked: outcomes.some((it) => it.selfChecked) || undefined,
  };
}

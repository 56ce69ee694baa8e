import { Bench } from 'tinybench';
import type { Setup } from '../contenders/contender.js';
import { bytesInUse, settledBytes } from '../contenders/setup.js';
import { Stopwatch } from '../contenders/stopwatch.js';
import type { Measures } from '../questions/question.js';
import type { RawRound } from '../results/schema.js';
import { Calibration } from './calibration.js';
import { Passes, toStored } from './passes.js';
import { type Batch, steadyTimes } from './steadiness.js';
import { Trial, type TrialInput } from './trial.js';

/**
 * V8 compiles what runs once a query only after thousands of them. So brief queries warm up for longer,
 * and so do workers that leave it no core to spare. Many queries take longer to learn than one.
 */
const WARM_UP_MS = { slowQueries: 150, fewQueries: 300, manyQueries: 1500 };
const SLOW_QUERY_MS = 2;
const MANY_QUERIES = 50;
const AMPLE_WARM_UP_QUERIES = { fewQueries: 5000, manyQueries: 20_000 };

/** While V8 compiles in the background, the process takes more CPU time than the clock shows. */
const QUIET = { forMs: 60, cpuShare: 1.15, untilMs: 700 };

const BATCH_MS = 30;
/** A round ends between these times, when a batch knows its mean to `TIGHT_PERCENT`. */
const ROUND_MS = { least: 90, most: 150 };
const TIGHT_PERCENT = 5;

/** What one new worker measured. The measures are of its first pass, whose history is always the same. */
export interface Round extends Measures {
  readonly raw: RawRound;
  /** Over all the passes, with those that something held up. */
  readonly meanMs: number;
  readonly memoryBytes: number | undefined;
  readonly setup: Setup | undefined;
  readonly faults: ReadonlyMap<number, string>;
}

export async function timeRound(input: TrialInput): Promise<Round> {
  const trial = await Trial.open(input);
  const { session } = trial;
  const isAlone = input.workers === 1;
  const began = performance.now();
  const { coldMs, outcomes, memoryBytes } = await firstPass(trial);
  await warmUp(trial, began, isAlone);
  const calibration = new Calibration();
  input.heartbeat.awaitOthers();
  const { passes, batches } = await sample(trial, calibration, isAlone);
  await session.close?.();
  const measures = input.question.measure(outcomes);
  const kept = passes.kept();
  const { visited, cost } = measures.totals;
  return {
    ...measures,
    raw: { coldMs, ...kept, ...steadyTimes(batches, kept), visited, cost },
    meanMs: passes.meanMs,
    memoryBytes: session.close ? undefined : memoryBytes,
    setup: session.setup,
    faults: trial.faults,
  };
}

/** Before V8 has compiled anything. `memoryBytes` is what the first query adds to the worker. */
async function firstPass(
  trial: Trial,
): Promise<{ coldMs: number[]; outcomes: unknown[]; memoryBytes: number }> {
  const first = { coldMs: [] as number[], outcomes: [] as unknown[], memoryBytes: 0 };
  const before = settledBytes();
  for (let index = 0; index < trial.queries; index++) {
    const answer = await trial.ask(index);
    if (index === 0) first.memoryBytes = Math.max(0, bytesInUse() - before);
    first.coldMs.push(toStored(answer.ms));
    first.outcomes.push(trial.check(index, answer));
  }
  return first;
}

/** Gives V8 time to compile the contender. The first pass counts towards it. */
async function warmUp(trial: Trial, began: number, isAlone: boolean): Promise<void> {
  // Another process has no V8 of ours to warm.
  const kind = trial.queries >= MANY_QUERIES && !trial.session.close ? 'manyQueries' : 'fewQueries';
  let asked = trial.queries;
  const askNext = async (): Promise<void> => {
    const index = asked++ % trial.queries;
    trial.check(index, await trial.ask(index));
  };
  const elapsed = (): number => performance.now() - began;
  const isSlow = (): boolean => isAlone && elapsed() / asked > SLOW_QUERY_MS;
  const isAmple = (): boolean => isAlone && asked >= AMPLE_WARM_UP_QUERIES[kind];
  while (elapsed() < WARM_UP_MS[isSlow() ? 'slowQueries' : kind] && !isAmple()) await askNext();
  while (isAlone && !trial.session.close && elapsed() < QUIET.untilMs) {
    const [stopwatch, until] = [new Stopwatch(), elapsed() + QUIET.forMs];
    while (elapsed() < until) await askNext();
    const { ms, cpuMs = 0 } = stopwatch.read();
    if (cpuMs < QUIET.cpuShare * ms) return;
  }
}

/** One iteration of tinybench is one pass. Only the contender's own time counts, and not the check's. */
async function sample(
  trial: Trial,
  calibration: Calibration,
  isAlone: boolean,
): Promise<{ passes: Passes; batches: Batch[] }> {
  const passes = new Passes(trial.queries);
  const batches: Batch[] = [];
  const pass = async (): Promise<object> => {
    const began = performance.now();
    let total = 0;
    for (let index = 0; index < trial.queries; index++) {
      const answer = await trial.ask(index);
      trial.check(index, answer);
      total += passes.add(answer);
      calibration.readIfDue();
    }
    return { overriddenDuration: total, overriddenIterationCost: performance.now() - began };
  };
  for (const began = performance.now(); ;) {
    const bench = new Bench({ time: BATCH_MS, iterations: 1, warmup: false, throws: true });
    const [{ result }] = await bench.add('pass', pass, { async: true }).run();
    if (result.state !== 'completed') throw new Error(`the timing was ${result.state}`);
    const { mean, rme, samplesCount } = result.latency;
    batches.push({ passMs: mean, ...calibration.takeSpeed() });
    // Workers that run together all take the longest, or the last would have the machine to itself.
    const isTight = isAlone && samplesCount > 2 && rme <= TIGHT_PERCENT;
    if (performance.now() - began >= (isTight ? ROUND_MS.least : ROUND_MS.most))
      return { passes, batches };
  }
}

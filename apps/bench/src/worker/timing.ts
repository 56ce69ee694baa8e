import { MazeError, type SolveResult } from '@mazeworks/core';
import { Bench } from 'tinybench';
import { Gauge } from './gauge.js';
import { awaitOthers, startClock } from './post.js';
import { Trial, type TrialInput } from './trial.js';

const LEAST_SAMPLES = 2;

/** What one new thread measured. */
export interface Round extends Pick<SolveResult, 'status' | 'moves' | 'visited'> {
  readonly samples: readonly number[];
  readonly gaugeMs: number;
  readonly memoryBytes: number;
}

/** The solver does not take this kind of maze. */
export interface Refusal {
  readonly refusal: string;
}

export async function time(input: TrialInput): Promise<Round | Refusal> {
  const trial = await Trial.of(input);
  const began = performance.now();
  let first;
  try {
    first = trial.weigh();
  } catch (error) {
    if (!(error instanceof MazeError && error.code === 'unsupported')) throw error;
    return { refusal: error.message.split(':')[0] };
  }
  trial.warmUp(began + input.roundMs);
  const gauge = new Gauge();
  awaitOthers(input.post);

  let { result } = first;
  const options = { time: input.roundMs, iterations: LEAST_SAMPLES, warmup: false };
  const bench = new Bench({ ...options, throws: true, retainSamples: true });
  bench.add('search', () => void (result = trial.begin().finish()), {
    async: false,
    beforeEach() {
      startClock(input.post);
    },
    afterEach() {
      trial.check(result);
      gauge.readIfDue();
    },
  });
  const [{ result: outcome }] = bench.runSync();
  if (outcome.state !== 'completed') throw new Error(`the timing was ${outcome.state}`);
  const { status, moves } = result;
  return {
    status,
    moves,
    // A plug-in need not count its cells.
    visited: result.visited >= 0 && Number.isFinite(result.visited) ? result.visited : 0,
    samples: outcome.latency.samples ?? [],
    gaugeMs: gauge.meanMs,
    memoryBytes: first.memoryBytes,
  };
}

// The stages of a bulk search, for one thread or many. docs/auto.md explains each.
import type { GridStorage } from '../../grid/grid.js';
import { CompactPath } from '../../search/path.js';
import { Bitboard, type End, type Pair } from './bitboard.js';
import { FrontierOutcome, type Kernel } from './kernel.js';
import { latticeOf } from './lattice.js';
import { type Band, hasManyDeadEnds } from './patch.js';
import type { Work } from './work.js';

/** More bands than threads, so that a core which is slow or busy does not hold up the rest. */
const BANDS_A_THREAD = 8;

/** What one task of each stage does. All that the tasks share is in the kernel's memory. */
const STAGES = {
  pack: (board: Bitboard, bands: Band[]) => eachBand(board, bands, (band) => board.pack(band)),
  fillWithin: (board: Bitboard, bands: Band[]) =>
    eachBand(board, bands, (band) => board.fillWithin(band)),
  fillAcross: (board: Bitboard, bands: Band[]) =>
    eachBand(board, bands, (band) => board.fillAcross(band)),
  walkCorridor: (board: Bitboard) => board.walkCorridor(),
  clearMarks: (board: Bitboard, { bands, wasFilled }: { bands: Band[]; wasFilled: boolean }) =>
    eachBand(board, bands, (band) => board.clearMarks(band, wasFilled)),
  beginFrontiers: (board: Bitboard) => board.beginFrontiers(),
  runFrontier: (board: Bitboard, end: End) => board.runFrontier(end),
  traceContact: (board: Bitboard, end: End) => board.traceContact(end),
};

type Stages = typeof STAGES;
type InputOf<Name extends keyof Stages> = Parameters<Stages[Name]>[1];
type ResultOf<Name extends keyof Stages> =
  ReturnType<Stages[Name]> extends Work<infer Result> ? Result : never;

/** One thread's share of a stage. It survives `postMessage`. */
export interface StageTask {
  readonly stage: keyof Stages;
  readonly input: unknown;
  readonly pair: Pair;
  /** Tasks that run at the same time have different numbers, each with scratch memory of its own. */
  readonly thread: number;
  readonly threads: number;
}

/** Where the tasks run. While they do, it yields whatever its caller has to wait on. */
export interface Scheduler<Wait> {
  readonly threads: number;
  /** The calling thread's kernel, whose memory all tasks work in. */
  readonly kernel: Kernel;
  /** The same grid, where every task can read it. */
  share(grid: GridStorage): GridStorage;
  /** Runs the tasks side by side, in any interleaving, and returns their results in order. */
  run(tasks: readonly StageTask[]): Generator<Wait, unknown[]>;
}

export function workOf(
  kernel: Kernel,
  { stage, input, pair, thread, threads }: StageTask,
): Work<unknown> {
  const board = new Bitboard(kernel, pair, thread % threads, threads);
  return (STAGES[stage] as (board: Bitboard, input: unknown) => Work<unknown>)(board, input);
}

/** A shortest path, or undefined where there is none. */
export function* findPath<Wait>(
  scheduler: Scheduler<Wait>,
  pair: Pair,
): Generator<Wait | number, CompactPath | undefined> {
  const lattice = yield* latticeOf(scheduler.kernel, pair, scheduler.threads);
  const headings = yield* runStages(
    scheduler,
    lattice?.rooms ?? { ...pair, grid: scheduler.share(pair.grid) },
  );
  return headings && new CompactPath(pair.start, pair.goal, lattice?.enlarge(headings) ?? headings);
}

function* runStages<Wait>(
  scheduler: Scheduler<Wait>,
  pair: Pair,
): Generator<Wait, Uint8Array | undefined> {
  const { kernel, threads } = scheduler;
  const { counter } = new Bitboard(kernel, pair, 0, threads);
  function run<Name extends keyof Stages>(
    stage: Name,
    inputs: readonly InputOf<Name>[],
  ): Generator<Wait, ResultOf<Name>[]> {
    Atomics.store(counter, 0, 0);
    const tasks = inputs.map((input, thread) => ({ stage, input, pair, thread, threads }));
    return scheduler.run(tasks) as Generator<Wait, ResultOf<Name>[]>;
  }
  const forThreads = <Input>(bands: Band[], input: Input): Input[] =>
    Array<Input>(Math.min(threads, bands.length)).fill(input);

  const bands = bandsOf(pair.grid.rows, threads);
  const wasFilled = hasManyDeadEnds((yield* run('pack', forThreads(bands, bands))).flat());
  if (wasFilled) {
    yield* run('fillWithin', forThreads(bands, bands));
    // Bands join in pairs, then in fours, and so on. A seam not yet opened keeps the groups apart.
    for (let span = 1; span < bands.length; span *= 2) {
      const seams = bands.filter((_, index) => index % (2 * span) === span);
      yield* run('fillAcross', forThreads(seams, seams));
    }
    const [corridor] = yield* run('walkCorridor', [undefined]);
    if (corridor) return corridor;
  }
  yield* run('clearMarks', forThreads(bands, { bands, wasFilled }));
  yield* run('beginFrontiers', [undefined]);
  const met = (yield* run('runFrontier', [0, 1])).indexOf(FrontierOutcome.Contact);
  return met < 0 ? undefined : (yield* run('traceContact', [met as End]))[0];
}

/** In whole pairs of block rows, so that two seams never share a block. */
function bandsOf(rows: number, threads: number): Band[] {
  const height = threads === 1 ? rows : 16 * Math.ceil(rows / (threads * BANDS_A_THREAD) / 16);
  return Array.from({ length: Math.ceil(rows / height) }, (_, index) => ({
    from: index * height,
    to: Math.min(rows, (index + 1) * height),
  }));
}

/** A work queue: each task takes the next band as it comes free. */
function* eachBand<Result>(
  { counter }: Bitboard,
  bands: readonly Band[],
  work: (band: Band) => Work<Result>,
): Work<Result[]> {
  const results = [];
  for (let next; (next = Atomics.add(counter, 0, 1)) < bands.length;)
    results.push(yield* work(bands[next]));
  return results;
}

// The stages of a bulk search, for one thread or many. docs/auto.md explains each.
import type { GridStorage } from '../../grid/storage.js';
import { Bitboard, type End, type Pair } from './bitboard.js';
import { FrontierOutcome, type Kernel } from '../../wasm/kernel.js';
import { type Band, hasManyDeadEnds } from './patch.js';
import type { Work } from '../../search/work.js';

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
  runFrontier: (board: Bitboard, { end, mostDetours }: { end: End; mostDetours: number }) =>
    board.runFrontier(end, mostDetours),
  unpack: (board: Bitboard, bands: Band[]) => eachBand(board, bands, (band) => board.unpack(band)),
  traceContact: (board: Bitboard, end: End) => board.traceContact(end),
};

type StageName = keyof typeof STAGES;
type InputOf<Name extends StageName> = Parameters<(typeof STAGES)[Name]>[1];
type ResultOf<Name extends StageName> =
  ReturnType<(typeof STAGES)[Name]> extends Work<infer Result> ? Result : never;

/** One thread's share of a stage. It survives `postMessage`. */
export interface StageTask {
  readonly stage: StageName;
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

/** Runs the stages on one grid: `prune` once, and then `flood` for any of its pairs. */
export class Stages<Wait> {
  readonly #scheduler: Scheduler<Wait>;
  readonly #counter: Int32Array;
  readonly #bands: Band[];
  #pair: Pair;
  #wasFilled = false;

  constructor(scheduler: Scheduler<Wait>, pair: Pair) {
    this.#scheduler = scheduler;
    this.#pair = pair;
    this.#counter = new Bitboard(scheduler.kernel, pair, 0, scheduler.threads).counter;
    this.#bands = bandsOf(pair.grid.rows, scheduler.threads);
  }

  /** Returns the path, if that is all that is left. */
  *prune(): Generator<Wait, Uint8Array | undefined> {
    const bands = this.#bands;
    const counts = yield* this.#run('pack', this.#forThreads(bands, bands));
    this.#wasFilled = hasManyDeadEnds(counts.flat());
    if (!this.#wasFilled) return undefined;
    yield* this.#run('fillWithin', this.#forThreads(bands, bands));
    // Bands join in pairs, then in fours, and so on. A seam not yet opened keeps the groups apart.
    for (let span = 1; span < bands.length; span *= 2) {
      const seams = bands.filter((_, index) => index % (2 * span) === span);
      yield* this.#run('fillAcross', this.#forThreads(seams, seams));
    }
    return this.#pair.ends ? undefined : (yield* this.#run('walkCorridor', [undefined]))[0];
  }

  *flood(pair: Pair, mostDetours: number): Generator<Wait, Uint8Array | undefined> {
    const [bands, wasFilled] = [this.#bands, this.#wasFilled];
    this.#pair = pair;
    this.#wasFilled = false;
    yield* this.#run('clearMarks', this.#forThreads(bands, { bands, wasFilled }));
    yield* this.#run('beginFrontiers', [undefined]);
    const frontiers = ([0, 1] as const).map((end) => ({ end, mostDetours }));
    const met = (yield* this.#run('runFrontier', frontiers)).indexOf(FrontierOutcome.Contact);
    return met < 0 ? undefined : (yield* this.#run('traceContact', [met as End]))[0];
  }

  /** Whether pruning left the cells as bytes, with few of them open. */
  get wasFilled(): boolean {
    return this.#wasFilled;
  }

  /** Makes sure that the cells are there as bytes. */
  *unpack(): Generator<Wait, void> {
    if (!this.#wasFilled) yield* this.#run('unpack', this.#forThreads(this.#bands, this.#bands));
  }

  #run<Name extends StageName>(
    stage: Name,
    inputs: readonly InputOf<Name>[],
  ): Generator<Wait, ResultOf<Name>[]> {
    const [{ threads }, pair] = [this.#scheduler, this.#pair];
    Atomics.store(this.#counter, 0, 0);
    const tasks = inputs.map((input, thread) => ({ stage, input, pair, thread, threads }));
    return this.#scheduler.run(tasks) as Generator<Wait, ResultOf<Name>[]>;
  }

  #forThreads<Input>(bands: Band[], input: Input): Input[] {
    return Array<Input>(Math.min(this.#scheduler.threads, bands.length)).fill(input);
  }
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

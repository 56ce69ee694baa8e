import { type Cell, type Grid, MazeError, Run } from '@mazeworks/core';
import { anyStorageOf, cellAt, watchGrid } from '@mazeworks/core/internal';
import {
  cannotHonour,
  checkArgument,
  checkOptions,
  is,
  type OptionRules,
} from '@mazeworks/core/internal/checks';
import { Distances } from './distances.js';
import { Graph } from './graph.js';
import { Improver } from './improver.js';
import { type Agent, endsOf } from './instance.js';
import { costOf, Lacam, type Paths } from './lacam.js';
import { Random } from './random.js';

// Browsers and Node both have it, and the package is compiled with the types of neither.
declare const performance: { now(): number };

export interface PlanOptions {
  readonly agents: readonly Agent[];
  /** Defaults to 1. */
  readonly seed?: number;
  /** How long to go on improving the first plan. Defaults to 0. */
  readonly improveMs?: number;
  /** How long to look for the first plan. Defaults to 10,000. */
  readonly timeLimitMs?: number;
  /** In bytes, for the tables and the search. Defaults to 10^9. */
  readonly maxMemory?: number;
  /** An `AbortSignal` that cancels the search. */
  readonly signal?: { readonly aborted: boolean };
}

export type Plan = (
  | {
      readonly status: 'found';
      /** Each agent's cell at each step, up to its last arrival. It stays there afterwards. */
      readonly paths: Cell[][];
      readonly sumOfCosts: number;
      readonly makespan: number;
    }
  | {
      readonly status: 'unreachable' | 'gave-up';
      readonly paths: null;
      readonly sumOfCosts: null;
      readonly makespan: null;
    }
) & {
  /** The sum of costs if each agent were alone. It is null if one cannot arrive even so, or if time ran out before it was known. */
  readonly lowerBound: number | null;
};

/** A step is a fraction of a microsecond of work. */
export interface PlanStep {
  /** Of the best plan so far, or null before the first. */
  readonly sumOfCosts: number | null;
}

const RULES: OptionRules = {
  agents: is.anything,
  seed: is.whole(0, Number.MAX_SAFE_INTEGER),
  improveMs: is.cost,
  timeLimitMs: is.amount,
  maxMemory: is.amount,
  signal: is.signal,
};
const OTHER_NAMES = { timeLimitMs: /^(timeout|timelimit)(ms)?$/, improveMs: /^improve$/ };
/** For a search's queue, who holds each cell, and the timetable. */
const BYTES_PER_CELL = 28;
const STEPS_BETWEEN_CLOCK_READINGS = 2000;

/** Paths for all the agents, on which no two share a cell or swap places. */
export function planAgents(grid: Grid, options: PlanOptions): Plan {
  return new PlanRun('planAgents', grid, options).finish();
}

/** `planAgents` as a run, which can be sliced and cancelled. Its limits count only the time that it works. */
export function searchAgents(grid: Grid, options: PlanOptions): Run<PlanStep, Plan> {
  return new PlanRun('searchAgents', grid, options);
}

class PlanRun extends Run<PlanStep, Plan> {
  protected finished = false;
  readonly #grid: Grid;
  readonly #assertUnchanged: () => void;
  readonly #signal: PlanOptions['signal'];
  readonly #work: Generator<number, void>;
  /** Steps that were done ahead of the budget, since work comes in larger pieces. */
  #stepsAhead = 0;
  #msLeft: number;
  #failure: 'unreachable' | 'gave-up' = 'gave-up';
  #lowerBound: number | null = null;
  #best: { readonly paths: Paths; readonly cost: number } | undefined;

  constructor(who: string, grid: Grid, options: PlanOptions) {
    super();
    const { rows, cols } = anyStorageOf(grid);
    checkOptions(who, options, RULES, OTHER_NAMES);
    checkArgument('agents', options.agents, is.array);
    if (grid.weighted)
      throw cannotHonour(who, 'weights', 'every move takes one step, so use grid.setWeights(null)');
    const [starts, goals] = [
      endsOf(grid, options.agents, 'start'),
      endsOf(grid, options.agents, 'goal'),
    ];
    const maxMemory = given(options.maxMemory, 1e9);
    const needed = Distances.bytesFor(rows * cols, goals.length) + BYTES_PER_CELL * rows * cols;
    if (needed > maxMemory) {
      const [has, needs] = [maxMemory, needed].map((bytes) => Math.ceil(bytes / 1e6));
      const message = `the tables of ${goals.length} agents need ${needs} MB, and maxMemory allows ${has} MB`;
      throw new MazeError('too-large', message);
    }
    this.#grid = grid;
    this.#assertUnchanged = watchGrid(grid, 'while agents were being planned');
    this.#signal = options.signal;
    this.#msLeft = given(options.timeLimitMs, 10_000);
    const random = new Random(given(options.seed, 1));
    this.#work = this.#plan(starts, goals, random, maxMemory - needed, given(options.improveMs, 0));
  }

  *#plan(
    starts: Int32Array,
    goals: Int32Array,
    random: Random,
    bytes: number,
    improveMs: number,
  ): Generator<number, void> {
    const graph = new Graph(this.#grid);
    const distances = new Distances(graph, goals);
    yield* distances.measure(starts);
    const { shortest } = distances;
    if (shortest.includes(-1)) {
      this.#failure = 'unreachable';
      return;
    }
    const lowerBound = (this.#lowerBound = shortest.reduce((sum, it) => sum + it, 0));
    const lacam = new Lacam(graph, distances, random, bytes);
    const farthestFirst = Int32Array.from(goals.keys()).sort((a, b) => shortest[b] - shortest[a]);
    const paths = yield* lacam.search(starts, farthestFirst);
    if (typeof paths === 'string') {
      this.#failure = paths;
      return;
    }
    this.#best = { paths, cost: costOf(paths) };
    if (improveMs === 0) return;
    const improver = (this.#best = new Improver(graph, distances, lacam, random, paths));
    this.#msLeft = improveMs;
    yield* improver.improve(lowerBound);
  }

  protected work(budget: number): number {
    this.#assertUnchanged();
    for (let clock = performance.now(); this.#stepsAhead < budget && !this.finished;) {
      if (this.#signal?.aborted) throw new MazeError('cancelled', 'the signal was aborted');
      const until = Math.min(budget, this.#stepsAhead + STEPS_BETWEEN_CLOCK_READINGS);
      while (this.#stepsAhead < until && !this.finished) {
        const { done = false, value } = this.#work.next();
        this.finished = done;
        this.#stepsAhead += Math.ceil(value || 1);
      }
      this.#msLeft += clock - (clock = performance.now());
      this.finished ||= this.#msLeft <= 0;
    }
    const steps = Math.min(budget, this.#stepsAhead);
    this.#stepsAhead -= steps;
    return steps;
  }

  protected lastStep(): PlanStep {
    return { sumOfCosts: this.#best?.cost ?? null };
  }

  protected conclude(): Plan {
    const lowerBound = this.#lowerBound;
    if (!this.#best) {
      return { status: this.#failure, paths: null, sumOfCosts: null, makespan: null, lowerBound };
    }
    // A plan may have millions of steps, so all that are on one cell share its object.
    const cells = new Array<Cell | undefined>(this.#grid.rows * this.#grid.cols);
    const paths = this.#best.paths.map((path) => {
      const steps = new Array<Cell>(path.length);
      for (let time = 0; time < path.length; time++)
        steps[time] = cells[path[time]] ??= Object.freeze(cellAt(this.#grid, path[time]));
      return steps;
    });
    const makespan = paths.reduce((most, path) => Math.max(most, path.length - 1), 0);
    return { status: 'found', paths, sumOfCosts: this.#best.cost, makespan, lowerBound };
  }
}

/** An option that is null or false is not set. */
function given(value: unknown, otherwise: number): number {
  return typeof value === 'number' ? value : otherwise;
}

import type { Direction } from '../topology/square.js';
import type { Explainable } from './explainable.js';
import type { Forecast } from './forecast.js';
import type { CompactPath } from '../paths/path.js';
import type { Feature, Problem } from './problem.js';
import type { SolverState } from './solver.js';

/** Short enough that every counter in a hot loop stays a small integer. */
export const LARGEST_BUDGET = 2 ** 20;

/** A way to answer some problems: one row of the table of engines. */
export interface Engine {
  /** What a result gives as its `engine`. */
  readonly name: string;
  /** A problem with any other feature rules it out. Only the general search takes `all`. */
  readonly features: readonly Feature[] | 'all';
  /** Its limits of size, if it has any. */
  fits?(problem: Problem): boolean;
  /** The solvers whose steps it takes, one by one. */
  readonly solvers?: readonly string[];
  /** Beyond the grid. An engine that seldom has the last word gives none. */
  bytesPerCell?(features: readonly Feature[]): number;
  /** About how many nanoseconds it will take, or Infinity where it cannot pay. Without one, `auto` never picks it. */
  estimate?(problem: Problem, forecast: Forecast): number;
  /** The nanoseconds that a visit takes, for an engine whose time depends on how its search goes. It is tried under a budget. */
  readonly visitTime?: number;
  /** It searches from the goals, so it is the starts that could be walled in without its noticing. */
  readonly isFromGoals?: true;
  begin(problem: Problem): EngineState;
}

/** An engine at work. If it gives up, the next has its turn. */
export interface EngineState extends SolverState, Explainable {
  /** That of the path, where the rules make it more than the sum of its moves' weights. */
  readonly cost?: number;
  lastStep(): ReturnType<SolverState['lastStep']> & { readonly heading?: Direction };
  path(): CompactPath;
  /** Hears that it is abandoned, and gives back what it has borrowed. */
  release?(): void;
  /** For a field, once the search has ended. */
  costTree?(): CostTree;
}

/** The cheapest way from a start to each cell. Cells go by number. */
export interface CostTree {
  /** Infinity for a cell that was not reached. */
  costOf(cell: number): number;
  /** -1 for such a cell, and for a start. */
  parentOf(cell: number): number;
  /** For a cell that was reached. */
  pathTo(cell: number): CompactPath;
  /** Those that were reached, in rising order. */
  cells(): Iterable<number>;
}

export function supports({ features }: Engine, wanted: readonly Feature[]): boolean {
  return features === 'all' || wanted.every((feature) => features.includes(feature));
}

export function takes(engine: Engine, problem: Problem): boolean {
  return supports(engine, problem.features) && (engine.fits?.(problem) ?? true);
}

const supportersIn = /* @__PURE__ */ new WeakMap<
  readonly Engine[],
  Map<string, readonly Engine[]>
>();

/** Those that support all of a problem's features. It is memoised, since a short query takes no longer than going through the table. */
export function supportersOf(engines: readonly Engine[], { features }: Problem): readonly Engine[] {
  if (engines.length === 1) return supports(engines[0], features) ? engines : [];
  const key = features.length === 1 ? features[0] : features.join();
  const known = supportersIn.get(engines) ?? new Map<string, readonly Engine[]>();
  let supporters = known.get(key);
  if (!supporters) {
    supporters = engines.filter((engine) => supports(engine, features));
    supportersIn.set(engines, known.set(key, supporters));
  }
  return supporters;
}

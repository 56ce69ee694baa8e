import { MazeError } from '../errors/maze-error.js';
import { anyStorageOf, type Grid } from '../grid/grid.js';
import { checkWeightsSummable } from '../grid/weights.js';
import type { DiagonalRule } from '../rules/diagonal.js';
import { type RuleName, type Rules, spaceUnder } from '../rules/table.js';
import type { GridSpace } from '../space/grid-space.js';
import type { Heuristic } from '../space/heuristics.js';
import { type Cell, describeCell, indexOf } from '../topology/cell.js';
import type { Scratch } from './scratch.js';
import { describeUnit } from '../rules/unit-size.js';
import type { Query } from './solver.js';

/** What is wanted beside one path: the search's tree at each step, or the cost from or to every cell. */
export type Purpose = 'explain' | 'distanceField' | 'flowField';

/**
 * Each way in which a problem may differ from the plainest: one pair of ends on square tiles, in straight moves
 * that cost 1. An engine must name every feature of a problem to be given it.
 */
export type Feature =
  | RuleName
  | Exclude<DiagonalRule, 'no-cutting'>
  | Purpose
  | 'shape'
  | 'thinWalls'
  | 'weights'
  /** Some are not whole numbers up to 255. */
  | 'wideWeights'
  /** Some are 0, so that a cheapest path could wander. */
  | 'freeGround'
  /** Some cost other than 1. */
  | 'portalCosts'
  | 'severalEnds'
  | 'noGoal'
  /** It has goals, but the unit could enter none of them. */
  | 'barredGoals'
  | 'maxCost'
  /** Another than the usual one. */
  | 'heuristic';

/** The parts of a problem. The ends are open cells, and none is repeated. */
export interface Question extends Pick<Query, 'grid' | 'starts' | 'goals'> {
  readonly rules: Rules;
  readonly heuristic?: Heuristic;
  readonly maxCost?: number;
  readonly tolerance?: number;
  readonly purpose?: Purpose;
  /** A `Searcher`'s. */
  readonly scratch?: Scratch;
}

/** A checked question: a space, its ends, its limit, and the features that it uses. */
export class Problem implements Query {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  /** Those that the unit could enter. Any other would cost a search of the whole map. */
  readonly goals: readonly Cell[];
  readonly diagonal: DiagonalRule | false;
  readonly heuristic: Heuristic;
  readonly reuse: Query['reuse'];
  readonly rules: Rules;
  readonly maxCost: number;
  /** The share by which a path may be dearer than the cheapest. It is no feature, since an exact engine keeps to it. */
  readonly tolerance: number;
  readonly scratch: Scratch | undefined;
  readonly features: Feature[];
  readonly question: Question;
  #space: GridSpace | undefined;

  constructor(question: Question, reuse = question.scratch?.reuse) {
    const { grid, rules, maxCost = Infinity, purpose } = (this.question = question);
    const storage = anyStorageOf(grid);
    const { shaped, weights, kind } = storage;
    const usualHeuristic = rules.diagonal ? 'octile' : 'manhattan';
    if (weights) checkWeightsSummable(storage, weights);
    this.grid = grid;
    this.diagonal = rules.diagonal ?? false;
    this.heuristic = question.heuristic ?? usualHeuristic;
    this.reuse = reuse ?? ((create) => create(grid));
    this.rules = rules;
    this.maxCost = maxCost;
    // A dearer path could pass the limit where the cheapest does not, and a tour compares exact costs.
    this.tolerance = maxCost < Infinity || rules.via ? 0 : (question.tolerance ?? 0);
    this.scratch = question.scratch;

    const features = (this.features = Object.keys(rules) as Feature[]);
    const hasMoreRules = features.length > (rules.diagonal ? 1 : 0);
    ({ starts: this.starts, goals: this.goals } = hasMoreRules ? this.#usableEnds() : question);
    if (shaped) features.unshift('shape');
    if (weights) features.push('weights');
    if (grid.weightBytes > 1) features.push('wideWeights');
    if (weights?.least === 0 || (rules.costs && this.space.costs.least === 0))
      features.push('freeGround');
    if (kind === 'walls') features.push('thinWalls');
    if (rules.diagonal && rules.diagonal !== 'no-cutting') features.push(rules.diagonal);
    if (rules.portals?.some(({ cost }) => cost !== 1)) features.push('portalCosts');
    if (this.starts.length !== 1 || this.goals.length > 1) features.push('severalEnds');
    if (this.goals.length === 0)
      features.push(question.goals.length > 0 ? 'barredGoals' : 'noGoal');
    if (maxCost < Infinity) features.push('maxCost');
    if (this.heuristic !== usualHeuristic) features.push('heuristic');
    if (purpose) features.push(purpose);
  }

  /** It is made when first wanted, since the tuned engines read the grid's bytes. */
  get space(): GridSpace {
    return (this.#space ??= spaceUnder(this.grid, this.rules));
  }

  /** For A*. With a tolerance it is inflated (Pohl, 1970), which keeps the cost within that factor. */
  estimateTo(goals: readonly number[]): (cell: number) => number {
    const estimate = this.space.estimateTo(goals, this.heuristic);
    const factor = 1 + this.tolerance;
    return factor > 1 ? (cell) => factor * estimate(cell) : estimate;
  }

  has(feature: Feature): boolean {
    return this.features.includes(feature);
  }

  /** Whether it has one start and one goal. */
  get isPair(): boolean {
    return this.starts.length === 1 && this.goals.length === 1;
  }

  with(changes: Partial<Question>): Problem {
    return new Problem({ ...this.question, ...changes });
  }

  #usableEnds(): Pick<Question, 'starts' | 'goals'> {
    const { grid, space, question } = this;
    const starts = question.starts.filter((start) => {
      if (space.fits(indexOf(grid, start))) return true;
      // A flow field starts from its goals, and one of those may be out of reach.
      if (question.purpose === 'flowField') return false;
      const message = `${describeUnit(this.rules.unitSize)} does not fit at the start ${describeCell(start)}`;
      throw new MazeError('start-on-wall', message);
    });
    const begins = new Set(starts.map((start) => indexOf(grid, start)));
    // A large unit that begins on blocked cells may end on some of them.
    const mayEnd =
      this.rules.unitSize && ![...begins].every(space.isVacant) ? space.fits : space.isVacant;
    const goals = question.goals.filter(
      (goal) => mayEnd(indexOf(grid, goal)) || begins.has(indexOf(grid, goal)),
    );
    return { starts, goals };
  }
}

/** The problem behind a query that a solver was given, which may have been changed on the way. */
export function problemOf(query: Query): Problem {
  if (query instanceof Problem) return query;
  const { grid, starts, goals, diagonal, heuristic } = query;
  const rules = diagonal ? { diagonal } : {};
  return new Problem({ grid, starts, goals, rules, heuristic }, (create) => query.reuse(create));
}

// Which engines stand behind a solver.
import { invalidOption } from '../errors/arguments.js';
import { isInForce } from '../errors/known-options.js';
import { MazeError } from '../errors/maze-error.js';
import { needsSquares } from '../grid/grid.js';
import { RULE_NAMES } from '../rules/table.js';
import { Attempts, type Plan } from './attempts.js';
import { type Engine, supportersOf, supports } from './engine.js';
import { engineOf } from './own-solver.js';
import { type Feature, type Problem, problemOf } from './problem.js';
import { SealedEndCheck } from './sealed-ends.js';
import type { Solver } from './solver.js';

export interface Strategy {
  /** Those that take its steps. The first that takes a problem runs, and the last is the most general. */
  readonly engines: readonly Engine[];
  /** It ends early where an end is walled in. */
  readonly checksEnds?: boolean;
  /** For when no steps are wanted. */
  readonly choice?: {
    /** In the order in which they suit a large grid. */
    readonly engines: readonly Engine[];
    applies(problem: Problem): boolean;
    readonly plan: (problem: Problem) => Plan;
  };
}

export type Description = Pick<Solver, 'name' | 'summary' | 'shortest'>;

/** By the `begin` of a solver, so that a copy with a `begin` of its own counts as another solver. */
const strategies = /* @__PURE__ */ new WeakMap<object, Strategy>();

const REFUSALS: Partial<Record<Feature, string>> = {
  weights: 'ignores weights, and this grid has them',
  diagonal: 'does not move diagonally',
  thinWalls: 'needs tiles, and this grid has thin walls',
  portalCosts: 'cannot honour portals that cost other than 1',
};

/** A solver whose flags follow from its engines. */
export function solverWith(description: Description, strategy: Strategy): Solver {
  const has = (feature: Feature): boolean => strategy.engines.some((it) => supports(it, [feature]));
  const begin: Solver['begin'] = (query) => beginAttempts(solver, problemOf(query));
  const solver: Solver = {
    ...description,
    complete: true,
    shapes: has('shape'),
    weights: has('weights'),
    diagonals: has('diagonal'),
    tilesOnly: !has('thinWalls'),
    bytesPerCell({ weighted, diagonal, weightBytes = 1, rules = {} }) {
      const features: Feature[] = RULE_NAMES.filter((name) =>
        name === 'diagonal' ? diagonal : isInForce(name, rules[name]),
      );
      if (weighted) features.push('weights');
      if (weightBytes > 1) features.push('wideWeights');
      const engines = (strategy.choice ?? strategy).engines.filter((it) => 'bytesPerCell' in it);
      const engine = engines.find((it) => supports(it, features)) ?? engines[0];
      return engine.bytesPerCell?.(features) ?? 1;
    },
    begin,
  };
  strategies.set(begin, strategy);
  return solver;
}

export function choosesEngine(solver: Solver): boolean {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only a key.
  return !!strategies.get(solver.begin)?.choice;
}

function strategyOf(solver: Solver): Strategy {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only a key.
  return strategies.get(solver.begin) ?? { engines: [engineOf(solver)] };
}

/** The engine that takes a solver's steps. It refuses a problem that the solver would answer wrongly. */
export function engineFor(
  solver: Solver,
  problem: Problem,
  { engines } = strategyOf(solver),
): Engine {
  const engine = supportersOf(engines, problem).find((it) => it.fits?.(problem) ?? true);
  if (!engine) throw refusal(solver, engines[engines.length - 1], problem);
  const { diagonal, heuristic } = problem;
  if (diagonal && heuristic === 'manhattan' && solver.shortest) {
    const name = 'with diagonals, which manhattan overestimates, the heuristic';
    throw invalidOption(name, 'octile or euclidean', heuristic);
  }
  return engine;
}

export function beginAttempts(solver: Solver, problem: Problem): Attempts {
  const strategy = strategyOf(solver);
  const { choice, checksEnds } = strategy;
  return new Attempts(
    problem,
    engineFor(solver, problem, strategy),
    choice?.applies(problem) ? choice.plan : undefined,
    checksEnds ? new SealedEndCheck(problem) : undefined,
  );
}

function refusal({ name }: Solver, engine: Engine, { features, grid }: Problem): MazeError {
  const feature = features.find((it) => !supports(engine, [it]));
  if (feature === 'shape') return needsSquares(name, grid);
  const reason = feature
    ? (REFUSALS[feature] ?? `cannot honour ${feature}`)
    : 'takes no grid so large';
  return new MazeError('unsupported', `${name} ${reason}: use auto, astar or dijkstra`);
}

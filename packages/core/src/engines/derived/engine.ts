// Compiles `blocked`, `costs` and `unitSize` into a grid, so that every tuned engine serves them.
import { Recent } from '../../collections/recent.js';
import type { CompactPath } from '../../paths/path.js';
import { Attempts } from '../../search/attempts.js';
import type { CostTree, Engine, EngineState } from '../../search/engine.js';
import { createProfile } from '../../search/forecast.js';
import { Problem } from '../../search/problem.js';
import { SealedEndCheck } from '../../search/sealed-ends.js';
import { BulkWork, type Work } from '../../search/work.js';
import { indexOf } from '../../topology/cell.js';
import { Choice } from '../choice.js';
import { aStar } from '../general/engines.js';
import { DerivedGrid } from './derived-grid.js';
import { withWaysOut } from './ways-out.js';

/** A `Searcher` keeps the grids of so many kinds of unit. */
const MOST_KINDS = 4;
/** Nanoseconds a cell to copy the grid, to widen the unit by a cell, and to work out weights. */
const CELL_TIME = { copy: 0.1, widen: 0.15, weights: 3 };
const MOST_SIDE = 64;

/** `engines` are those that may search the derived grid. */
export function onDerivedGrid(engines: readonly Engine[]): Engine {
  return {
    name: 'derived-grid',
    features: [
      'blocked',
      'costs',
      'unitSize',
      'thinWalls',
      'weights',
      'wideWeights',
      'freeGround',
      'diagonal',
      'cut-corners',
      'squeeze',
      'severalEnds',
      'noGoal',
      'distanceField',
      'flowField',
    ],
    fits(problem) {
      const { blocked, costs, unitSize } = problem.rules;
      if (unitSize && Math.max(unitSize.rows, unitSize.cols) > MOST_SIDE) return false;
      // A single cell is simply not blocked at its start. Any other unit may have to work its way out.
      if (!costs && !unitSize) return !!blocked;
      return (
        problem.has('flowField') ||
        problem.starts.every((it) => problem.space.isVacant(indexOf(problem.grid, it)))
      );
    },
    estimate(problem, forecast) {
      const { blocked, costs, unitSize } = problem.rules;
      if (!(blocked ?? costs ?? unitSize)) return Infinity;
      const isKept = problem.scratch?.peek(createGrids)?.has(keyOf(problem));
      const sides = unitSize ? unitSize.rows + unitSize.cols - 2 : 0;
      const reweighs = costs ?? (unitSize && problem.grid.weighted);
      const aCell = CELL_TIME.copy + CELL_TIME.widen * sides + (reweighs ? CELL_TIME.weights : 0);
      const making = isKept ? 0 : Math.max(0, aCell * forecast.cells - forecast.profile.credit);
      const search = problem.goals.length > 0 ? forecast.guidedTime(15) : forecast.blindTime(15);
      return 15_000 + making + 500 * (blocked?.size ?? 0) + search;
    },
    begin(problem) {
      const derived = derive(problem);
      return derived
        ? new DerivedSearch(problem, derived, engines)
        : new BulkWork(problem, giveUp());
    },
  };
}

function createGrids(): Recent<DerivedGrid | undefined> {
  return new Recent(MOST_KINDS);
}

function keyOf({ rules: { costs, unitSize } }: Problem): string {
  return [unitSize?.rows, unitSize?.cols, ...(costs ?? [])].join();
}

function derive(problem: Problem): DerivedGrid | undefined {
  const { grid, rules, scratch, reuse } = problem;
  return reuse(createGrids).get(keyOf(problem), () => {
    const made = DerivedGrid.of(grid, rules);
    if (made && scratch) made.scratch.reuse(createProfile).credit = reuse(createProfile).credit;
    return made;
  });
}

function* giveUp(): Work<undefined> {
  yield 0;
  return undefined;
}

class DerivedSearch implements EngineState {
  readonly #problem: Problem;
  readonly #search: Attempts;
  readonly #derived: DerivedGrid;

  constructor(problem: Problem, derived: DerivedGrid, engines: readonly Engine[]) {
    const { grid, rules, question, scratch } = (this.#problem = problem);
    this.#derived = derived;
    const starts = new Set(
      problem.has('flowField') ? [] : problem.starts.map((it) => indexOf(grid, it)),
    );
    derived.block([...(rules.blocked ?? [])].filter((cell) => !starts.has(cell)));
    const plain = new Problem({
      ...question,
      grid: derived.grid,
      starts: problem.starts.filter((it) => derived.grid.isOpen(it)),
      goals: problem.goals,
      rules: rules.diagonal ? { diagonal: rules.diagonal } : {},
      scratch: scratch && derived.scratch,
    });
    this.#search = new Attempts(
      plain,
      aStar,
      () => new Choice(engines, plain),
      new SealedEndCheck(plain),
    );
    this.#search.skipSteps();
  }

  get status(): EngineState['status'] {
    return this.#search.status;
  }

  get visited(): number {
    return this.#search.visited;
  }

  advance(budget: number): number {
    const taken = this.#search.advance(budget);
    const { scratch, goals } = this.#problem;
    if (this.status !== 'running' && !scratch && goals.length > 0) this.#derived.drop();
    return taken;
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    return { action: 'mark', cell: this.#problem.starts[0] };
  }

  path(): CompactPath {
    return this.#search.path();
  }

  costTree(): CostTree {
    const tree = this.#search.costTree();
    return this.#problem.has('flowField') ? withWaysOut(tree, this.#problem) : tree;
  }
}

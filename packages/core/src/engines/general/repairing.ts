import {
  RepairingSearch,
  type RepairTask,
  type TwoWaySpace,
} from '../../algorithms/repairing-search.js';
import { statesIn } from '../../algorithms/search-tree.js';
import { tracePath } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import { spaceUnder } from '../../rules/table.js';
import { touchedBy } from '../../rules/touched.js';
import { reversedTurning } from '../../rules/turn-cost.js';
import type { CostTree } from '../../search/engine.js';
import type { Problem } from '../../search/problem.js';
import { type GridSpace, reversed, statesAt } from '../../space/grid-space.js';
import { startsOf } from './general-search.js';

/** What a result or a field gives as its `engine`. No table lists it, since only edits call for it. */
export const REPAIRING = 'repairing';

/** The repairing search on a problem's own space, under any rule but `via`. */
export class Repairing implements CostTree {
  readonly search: RepairingSearch;
  readonly #base: CostTree | undefined;
  readonly #space: GridSpace;

  /** A `base` has one state a cell, and its costs must not depend on the grid as it is now. */
  constructor(problem: Problem, aim?: Pick<RepairTask, 'estimate' | 'isGoal'>, base?: CostTree) {
    this.#base = base;
    this.#space = problem.space;
    this.search = new RepairingSearch(bothWays(problem), {
      ...aim,
      base: base && ((cell) => base.costOf(cell)),
      maxCost: problem.maxCost,
    });
  }

  /** `problem` is the same question, after these cells were edited. */
  follow(problem: Problem, edited: readonly number[]): void {
    const { space, rules } = problem;
    const cells = new Set(touchedBy(edited, space.topology, rules));
    const states = space.facingBits ? [...cells].flatMap((cell) => statesAt(space, cell)) : cells;
    this.search.follow(bothWays(problem), states);
  }

  costOf(cell: number): number {
    return this.search.costOf(this.#cheapestAt(cell));
  }

  parentOf(cell: number): number {
    return this.#cellOf(this.search.parentOf(this.#cheapestAt(cell)));
  }

  pathTo(cell: number): CompactPath {
    return tracePath(this.#space.topology, this.search, this.#cheapestAt(cell), this.#cellOf);
  }

  *cells(): Iterable<number> {
    // A field with a base takes memory for every cell, so it may as well take time for each.
    for (let cell = 0; this.#base && cell < this.#space.stateCount; cell++)
      if (this.costOf(cell) < Infinity) yield cell;
    let last = -1;
    for (const state of this.#base ? [] : statesIn(this.search.tree)) {
      if (this.#cellOf(state) !== last && this.search.costOf(state) < Infinity)
        yield (last = this.#cellOf(state));
    }
  }

  readonly #cellOf = (state: number): number => state >> this.#space.facingBits;

  #cheapestAt(cell: number): number {
    if (this.#space.facingBits === 0) return cell;
    const { search } = this;
    return statesAt(this.#space, cell).reduce((a, b) =>
      search.costOf(b) < search.costOf(a) ? b : a,
    );
  }
}

function bothWays(problem: Problem): TwoWaySpace {
  const { grid, rules, space } = problem;
  const backwards = rules.turnCost
    ? reversedTurning(spaceUnder(grid, { ...rules, turnCost: undefined }), rules.turnCost)
    : reversed(space);
  const [forth, back] = problem.has('flowField') ? [backwards, space] : [space, backwards];
  const { fits, facingBits } = space;
  const starts = new Set(startsOf(problem).map(([state]) => state));
  return { forth, back, starts, exists: (state) => fits(state >> facingBits) };
}

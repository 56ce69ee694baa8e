import { Choice } from '../engines/choice.js';
import { aStar } from '../engines/general/engines.js';
import { ENGINES } from '../engines/table.js';
import { watchGrid } from '../grid/watch.js';
import { runToEnd } from '../search/answer.js';
import { Attempts } from '../search/attempts.js';
import type { CostTree } from '../search/engine.js';
import type { Problem } from '../search/problem.js';
import { assertNotAborted, type Limits } from '../search/limits.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';

/** The cheapest ways between a problem's starts and every cell, which the distance field and the flow field both read. */
export class CostField {
  readonly engine: string;
  readonly tree: CostTree;
  readonly assertUnchanged: () => void;
  readonly #problem: Problem;

  /** The problem has no goals, and one of the two fields as its purpose. */
  constructor(problem: Problem, signal?: Limits['signal']) {
    const assertLive = (): void => {
      assertNotAborted(signal);
    };
    assertLive();
    const search = runToEnd(
      new Attempts(problem, aStar, () => new Choice(ENGINES, problem)),
      assertLive,
    );
    this.#problem = problem;
    this.engine = search.engine;
    this.tree = search.costTree();
    this.assertUnchanged = watchGrid(problem.grid, 'after its field was made: make it again');
  }

  get starts(): readonly Cell[] {
    return this.#problem.starts;
  }

  /** Infinity where there is no way. */
  costAt(cell: Cell): number {
    return this.tree.costOf(this.indexOf(cell));
  }

  /** The number of a caller's cell. */
  indexOf(cell: Cell): number {
    this.assertUnchanged();
    return checkedIndexOf(this.#problem.grid, cell);
  }
}

import type { Grid } from '../grid/grid.js';
import type { CostOptions } from '../rules/costs.js';
import { readRules, spaceUnder } from '../rules/table.js';
import { type Cell, indexOf } from '../topology/cell.js';
import { Problem, type Question } from './problem.js';

/** A question that is asked again after edits. An end that a wall has covered is left out while the wall stands. */
export class LastingQuestion {
  readonly question: Question;
  /** What they come to depends on whether the grid has weights. */
  readonly #costs: CostOptions;

  constructor(question: Question, { costs }: CostOptions = {}) {
    this.question = question;
    this.#costs = { costs: costs && { ...costs } };
  }

  /** On its own grid or on a copy. It may have no start. */
  problemOn(grid: Grid, scratch?: Question['scratch']): Problem {
    const { question } = this;
    const rules = { ...question.rules };
    if (this.#costs.costs) delete rules.costs;
    Object.assign(rules, readRules(grid, this.#costs));
    const isOpen = (cell: Cell): boolean => grid.isOpen(cell);
    const fits = rules.unitSize && spaceUnder(grid, rules).fits;
    return new Problem({
      ...question,
      grid,
      rules,
      scratch,
      starts: question.starts.filter(fits ? (start) => fits(indexOf(grid, start)) : isOpen),
      goals: question.goals.filter(isOpen),
    });
  }
}

import { checkArgument } from '../errors/arguments.js';
import type { OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { checkEnds } from '../grid/checks.js';
import type { Grid } from '../grid/grid.js';
import { optionsOf, readRules, RULE_NAMES } from '../rules/table.js';
import { Problem } from '../search/problem.js';
import { LastingQuestion } from '../search/lasting-question.js';
import { LIMITS, maxCostOf } from '../search/limits.js';
import { checkQueryOptions, ENDS, type RouteOptions } from '../search/request.js';
import { type Cell, cellAt, checkedIndexOf } from '../topology/cell.js';
import { CostField, type Field, type FieldOptions } from './cost-field.js';

/** The cheapest way from every cell to the nearest goal. */
export interface FlowField extends Field {
  /** What `solve` from this cell would cost, or Infinity where there is no way. */
  costAt(cell: Cell): number;
  /** The cell to move to. Null at a goal and where there is no way. */
  next(cell: Cell): Cell | null;
}

export type FlowOptions = Omit<
  RouteOptions,
  'start' | 'turnCost' | 'heading' | 'via' | 'viaOrder'
> &
  FieldOptions;

/** With `turnCost` or `via`, the next move would depend on more than the cell. It answers for every start. */
const OPTIONS: OptionRules = /* @__PURE__ */ (() => ({
  ...ENDS,
  ...LIMITS,
  lazy: is.flag,
  ...optionsOf(RULE_NAMES.filter((name) => name !== 'turnCost' && name !== 'via')),
}))();

/** One search backwards from the goals. It takes five to 13 bytes a cell, and with `maxCost` only for the cells within it. */
export function flowField(grid: Grid, options: FlowOptions): FlowField {
  checkArgument('options', options, ['{ goal }', is.object[1]]);
  checkQueryOptions('flowField', grid, options, OPTIONS);
  const problem = new Problem({
    grid,
    starts: checkEnds(grid, options.goal, 'goal'),
    goals: [],
    rules: readRules(grid, options),
    maxCost: maxCostOf(options),
    purpose: 'flowField',
  });
  const field = new CostField(new LastingQuestion(problem.question, options), options);
  return {
    get engine() {
      return field.engine;
    },
    update: (limit) => field.update(limit),
    costAt: (cell) => field.costAt(cell),
    next(cell) {
      const next = field.tree.parentOf(checkedIndexOf(grid, cell));
      return next < 0 ? null : cellAt(grid, next);
    },
  };
}

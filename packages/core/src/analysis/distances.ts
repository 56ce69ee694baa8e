import { checkArgument } from '../errors/arguments.js';
import type { OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { doorways } from '../grid/border.js';
import { checkMaze } from '../grid/checks.js';
import type { Grid } from '../grid/grid.js';
import { whileUnchanged } from '../grid/watch.js';
import { type Maze, withRulesOf } from '../rules/maze.js';
import { type MovementRules, optionsOf, RULE_NAMES } from '../rules/table.js';
import type { Path } from '../paths/path.js';
import { LastingQuestion } from '../search/lasting-question.js';
import { LIMITS, type Limits } from '../search/limits.js';
import {
  checkQueryOptions,
  ENDS,
  OTHER_NAMES,
  readProblem,
  type RouteOptions,
} from '../search/request.js';
import { type Cell, cellAt, indexOf } from '../topology/cell.js';
import { CostField, type Field, type FieldOptions } from './cost-field.js';

/** The cost from the nearest start to every cell. */
export interface DistanceField extends Field {
  /** Infinity for a wall and for a cell that cannot be reached. */
  at(cell: Cell): number;
  pathTo(cell: Cell): Path | null;
  /** The cells that can be reached, row by row. */
  cells(): IterableIterator<Cell>;
  /** A reachable cell that no other is farther than. */
  readonly farthest: Cell;
}

export interface ExitDistance {
  /** The cells that the opening spans. */
  readonly cells: readonly Cell[];
  /** The cost of reaching the nearest of them, or null if none can be reached. */
  readonly cost: number | null;
}

/** `maxCost` makes it a movement range, whose time and memory depend only on the cells within it. */
export interface DistanceOptions
  extends Omit<RouteOptions, 'goal' | 'via' | 'viaOrder'>, FieldOptions {}

/** It answers for every goal. */
const OPTIONS: OptionRules = /* @__PURE__ */ (() => ({
  ...ENDS,
  ...LIMITS,
  ...optionsOf(RULE_NAMES.filter((name) => name !== 'via')),
}))();

/** O(n log n) at worst. It takes five to 13 bytes a cell, and with `turnCost` that for each heading. */
export function distanceField(grid: Grid, options: DistanceOptions): DistanceField {
  checkArgument('options', options, ['{ start }', is.object[1]]);
  const field = measure('distanceField', grid, options, options.start, { lazy: is.flag });
  let farthest = { cell: 0, revision: -1 };
  return {
    get engine() {
      return field.engine;
    },
    update: (limit) => field.update(limit),
    at: (cell) => field.costAt(cell),
    pathTo: (cell) =>
      field.costAt(cell) < Infinity ? field.tree.pathTo(indexOf(grid, cell)) : null,
    *cells() {
      for (const cell of whileUnchanged(grid, 'while its field was read', field.tree.cells()))
        yield cellAt(grid, cell);
    },
    get farthest() {
      const { tree } = field;
      if (farthest.revision !== grid.revision) {
        farthest = { cell: indexOf(grid, field.starts[0]), revision: grid.revision };
        let most = -1;
        for (const cell of tree.cells()) {
          const cost = tree.costOf(cell);
          if (cost >= most) [farthest.cell, most] = [cell, cost];
        }
      }
      return cellAt(grid, farthest.cell);
    },
  };
}

/** Each opening in the border, but for those that a start stands in, with its distance. */
export function exitDistances(
  maze: Omit<Maze, 'goals'>,
  options: MovementRules & Limits & Partial<Pick<RouteOptions, 'start'>> = {},
): ExitDistance[] {
  checkMaze(maze, ['starts']);
  checkArgument('options', options, is.object);
  // The cells to pass on the way to a goal have no bearing on the exits.
  const rules = maze.rules && { ...maze.rules, via: undefined, viaOrder: undefined };
  const field = measure(
    'exitDistances',
    maze.grid,
    withRulesOf({ rules }, options),
    options.start ?? maze.starts,
  );
  return doorways(maze, field.starts).map((cells) => {
    const cost = cells.reduce((least, cell) => Math.min(least, field.costAt(cell)), Infinity);
    return { cells, cost: cost === Infinity ? null : cost };
  });
}

function measure(
  who: string,
  grid: Grid,
  options: MovementRules & Limits,
  start: RouteOptions['start'],
  more?: OptionRules,
): CostField {
  checkQueryOptions(
    who,
    grid,
    options,
    { ...OPTIONS, ...more },
    {
      ...OTHER_NAMES,
      maxCost: /^(range|maxdistance)$/,
    },
  );
  const problem = readProblem(grid, options, { start, goal: [] }, { purpose: 'distanceField' });
  return new CostField(
    new LastingQuestion(problem.question, options),
    more ? options : { signal: options.signal },
  );
}

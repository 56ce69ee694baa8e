import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import type { OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import type { Grid } from '../grid/grid.js';
import type { GridSpace } from '../space/grid-space.js';
import { type Cell, checkedIndexOf, describeCell } from '../topology/cell.js';
import { type Direction, DIRECTIONS, SIDES } from '../topology/square.js';

/** A way in which a query changes how its unit moves. Its first option has its name, and puts it in force. */
export interface MovementRule<Options, Value> {
  readonly options: OptionRules;
  /** It needs no rows, columns or compass, and so holds on every shape. */
  readonly takesShapes?: true;
  /** Checks and copies its options. Undefined where they change nothing after all. */
  read(options: Options, grid: Grid): Value | undefined;
  /** The space under this rule too. */
  apply(space: GridSpace, value: Value): GridSpace;
}

/** A cost model in which entering a cell weighs something else, and never under `least`. */
export function reweighted(
  { topology }: GridSpace,
  least: number,
  weightOf: (cell: number) => number,
): GridSpace['costs'] {
  const { lastStraight } = topology;
  return {
    least,
    into: (cell, heading) => (heading > lastStraight ? Math.SQRT2 : 1) * weightOf(cell),
  };
}

/** The number of a cell that a rule names as its `role`. */
export function openCell(grid: Grid, role: string, cell: Cell): number {
  const index = checkedIndexOf(grid, cell, 'cell', role);
  if (grid.isOpen(cell)) return index;
  throw new MazeError('cell-on-wall', `the ${role} ${describeCell(cell)} is on a wall`);
}

export function headingOf(name: string, direction: Direction, diagonal: unknown): number {
  checkArgument(name, direction, is.oneOf(diagonal ? DIRECTIONS : SIDES));
  return DIRECTIONS.indexOf(direction);
}

import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import { CellGraph } from '../topology/cell-graph.js';
import { checkSize, type Size } from '../topology/cell.js';
import type { Shape, ShapeName } from '../topology/shapes/shape.js';
import { SHAPES, shapes } from '../topology/shapes/table.js';
import { Bit, firstHeading } from '../topology/square.js';
import type { GridStorage } from './storage.js';

/** How the cells of a grid are arranged. */
export interface Layout {
  /** Defaults to `square`. The rows of a `circle` are its rings, and a row's values past its ring do not count. */
  readonly shape?: ShapeName;
  /** The rows are those of so many floors, one after another. A cell adjoins those above and below it. */
  readonly levels?: number;
}

/** The rows and columns are those of one floor. */
export interface FloorPlan extends Size {
  readonly shape: ShapeName;
  readonly levels: number;
}

/** A wall is numbered as its cell times eight, plus its side. */
const MOST_CELLS = 2 ** 27;

export function checkShape(name: ShapeName): Shape {
  checkArgument('shape', name, is.oneOf(shapes));
  return SHAPES[name];
}

export function checkFloorPlan(plan: FloorPlan): void {
  const { rows, cols, levels } = plan;
  const shape = checkShape(plan.shape);
  checkArgument('levels', levels, is.whole(1), 'invalid-size');
  checkSize(plan);
  checkArgument(
    `with the shape ${shape.name}, cols`,
    cols,
    is.whole(shape.leastCols ?? 1),
    'invalid-size',
  );
  if (shape.cellsInRing && cols !== shape.cellsInRing(rows - 1))
    throw new MazeError(
      'invalid-size',
      `a circle of ${rows} rings has ${shape.cellsInRing(rows - 1)} cols, not ${cols}`,
    );
  if (rows * cols * levels > MOST_CELLS)
    throw new MazeError('too-large', 'a maze with a shape or with levels is limited to 2^27 cells');
}

export function floorPlanOf({ rows, cols, shape, levels }: Size & Layout): FloorPlan {
  levels ??= 1;
  checkArgument(
    'levels',
    levels,
    [
      `a whole number that divides the ${rows} rows`,
      (it) => is.whole(1)[1](it) && !(rows % levels),
    ],
    'invalid-size',
  );
  return { rows: rows / levels, cols, shape: shape ?? 'square', levels };
}

type ShapedStorage = GridStorage & Required<Pick<GridStorage, 'shaped'>>;

/** Thin walls, all standing. `isKept` may leave places of each floor out. */
export function shapedStorage(
  plan: FloorPlan,
  isKept?: (row: number, col: number) => boolean,
): ShapedStorage {
  checkFloorPlan(plan);
  const { rows, cols, levels } = plan;
  const shape = SHAPES[plan.shape];
  const open = new Uint8Array(rows * cols);
  const cells = new Uint8Array(levels * open.length).fill(Bit.Solid);
  for (let row = 0; row < rows; row++) {
    const [first, count] = [row * cols, shape.cellsInRing?.(row) ?? cols];
    open.fill(1, first, first + count);
    cells.fill(0, first, first + count);
    for (let col = 0; isKept && col < count; col++) {
      if (isKept(row, col)) continue;
      open[first + col] = 0;
      cells[first + col] = Bit.Solid;
    }
  }
  for (let level = 1; level < levels; level++)
    cells.copyWithin(level * open.length, 0, open.length);
  const shaped = {
    graph: new CellGraph(shape, plan, levels, open),
    exits: new Uint8Array(cells.length),
  };
  return { rows: rows * levels, cols, kind: 'walls', cells, revision: 0, shaped };
}

/** Every two open tiles that adjoin are joined. */
export function shapedTiles(plan: FloorPlan, open: Uint8Array): GridStorage {
  const storage = shapedStorage(plan);
  const { graph, exits } = storage.shaped;
  for (let cell = 0; cell < open.length; cell++) {
    if (open[cell] === 0) storage.cells[cell] = Bit.Solid;
    for (let sides = open[cell] && graph.sides[cell]; sides !== 0; sides &= sides - 1)
      if (open[graph.next(cell, firstHeading(sides))]) exits[cell] |= sides & -sides;
  }
  return { ...storage, kind: 'tiles' };
}

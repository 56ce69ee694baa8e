import type { Cell, Maze } from '@mazeworks/core';
import { ShapeLayout } from '@mazeworks/render';
import { allCells, indexOf, isOnGrid } from './cells.js';
import { memoizeLatest } from './memoize.js';
import { isShaped } from './recipe.js';

/** A place on the maze, in cells. The middle of the first square cell is 0.5, 0.5. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the cells of a maze lie. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** For a maze with a shape or with levels. */
  readonly layout?: ShapeLayout;
  centre(cell: Cell): Point;
  outline(cell: Cell): Point[];
  cellUnder(point: Point): Cell | undefined;
  /** The line on which a thin wall between two adjacent cells stands. Stairs have none. */
  sideBetween(cell: Cell, other: Cell): readonly Point[] | undefined;
}

/** Only a scale: what a layout gives is divided by it again. */
const LAYOUT_CELL_SIZE = 32;
/** No point of a cell is further from its centre. */
const LARGEST_RADIUS = 1.5;
/** A point in no cell, as between the passages of a weave, belongs to a centre this near. */
const NEAR_MISS = 0.9;

export const geometryOf = memoizeLatest((maze: Maze) =>
  isShaped(maze.grid) ? shapeGeometry(maze) : squareGeometry(maze),
);

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** As a line that ends where it began. */
export function rectangle(left: number, top: number, right: number, bottom: number): Point[] {
  const first = { x: left, y: top };
  return [first, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }, first];
}

export function middleOf(line: readonly Point[]): Point {
  return between(line[(line.length - 1) >> 1], line[line.length >> 1]);
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  const gaps = line.slice(1).map((b, at) => {
    const a = line[at];
    const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const share = Math.max(0, Math.min(1, along / (distance(a, b) ** 2 || 1)));
    return distance(point, between(a, b, share));
  });
  return Math.min(...gaps);
}

/** The cell with the least gap, if that is at most `reach`. */
export function nearest(
  cells: readonly Cell[],
  gapTo: (cell: Cell) => number,
  reach: number,
): Cell | undefined {
  let best: Cell | undefined;
  for (const cell of cells) {
    const gap = gapTo(cell);
    if (gap <= reach) [best, reach] = [cell, gap];
  }
  return best;
}

/** By the even-odd rule: a ray from inside crosses an odd number of sides. */
function isInside({ x, y }: Point, corners: readonly Point[]): boolean {
  const crossed = corners.filter((a, at) => {
    const b = corners[(at + 1) % corners.length];
    return a.y > y !== b.y > y && x < between(a, b, (y - a.y) / (b.y - a.y)).x;
  });
  return crossed.length % 2 === 1;
}

function squareGeometry({ grid }: Maze): Geometry {
  return {
    width: grid.cols,
    height: grid.rows,
    centre: ({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }),
    outline: ({ row, col }) => rectangle(col, row, col + 1, row + 1),
    cellUnder({ x, y }) {
      const cell = { row: Math.floor(y), col: Math.floor(x) };
      return isOnGrid(grid, cell) ? cell : undefined;
    },
    sideBetween(a, b) {
      const [x, y] = [Math.max(a.col, b.col), Math.max(a.row, b.row)];
      return [{ x, y }, a.row === b.row ? { x, y: y + 1 } : { x: x + 1, y }];
    },
  };
}

function shapeGeometry(maze: Maze): Geometry {
  const { grid } = maze;
  const layout = new ShapeLayout(maze, LAYOUT_CELL_SIZE);
  const centres = new Array<Point | undefined>(grid.rows * grid.cols);
  // A wall tile can be erased, but a place past the end of a ring is no cell.
  const cells = allCells(grid).filter(
    (cell) => grid.isOpen(cell) || (grid.kind === 'tiles' && grid.adjacent(cell).length > 0),
  );
  const inCells = ([x, y]: readonly [number, number]): Point => ({
    x: x / layout.cellSize,
    y: y / layout.cellSize,
  });
  const centre = (cell: Cell): Point =>
    (centres[indexOf(grid, cell)] ??= inCells(layout.centre(cell)));
  const outline = (cell: Cell): Point[] => layout.outline(cell).map(inCells);
  return {
    width: layout.width / layout.cellSize,
    height: layout.height / layout.cellSize,
    layout,
    centre,
    outline,
    cellUnder(point) {
      const gapTo = (cell: Cell): number => distance(centre(cell), point);
      const near = cells.filter((cell) => gapTo(cell) <= LARGEST_RADIUS);
      return near.find((cell) => isInside(point, outline(cell))) ?? nearest(near, gapTo, NEAR_MISS);
    },
    sideBetween: (cell, other) => layout.sideBetween(cell, other)?.map(inCells),
  };
}

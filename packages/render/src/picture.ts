import type { Cell, DistanceField, Grid, Maze } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  checkedIndexOf,
  invalidOption,
  SIDES,
  storageOf,
} from '@mazeworks/core/internal';
import { blend, checkColors, type PictureOptions } from './style.js';

export type Box = readonly [x: number, y: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

/** A maze as shapes on whole pixels, from back to front. SVG and raster both draw this. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  readonly fills: readonly { color: string; boxes: Iterable<Box> }[];
  readonly line: { color: string; width: number; points: readonly Point[] };
  readonly markers: readonly { color: string; round: boolean; centre: Point; radius: number }[];
}

const HEAT_BANDS = 48;

export function layOut(maze: Maze, options: PictureOptions): Picture {
  const { grid } = maze;
  const colors = checkColors(options.colors);
  const frame = new Frame(grid, options.cellSize);
  const tints = options.heat
    ? heatBands(grid, options.heat)
    : new Uint8Array(grid.rows * grid.cols);
  for (const cell of options.visited ?? []) tints[checkedIndexOf(grid, cell)] = HEAT_BANDS + 1;
  const tintColor = (tint: number): string =>
    tint > HEAT_BANDS
      ? colors.visited
      : blend(colors.near, colors.far, (tint - 1) / (HEAT_BANDS - 1));
  const marker = (color: string, round: boolean) => (cell: Cell) => {
    checkedIndexOf(grid, cell);
    return { color, round, centre: frame.centre(cell), radius: frame.inner * 0.36 };
  };
  return {
    width: frame.edge(grid.cols) + frame.wall + frame.margin,
    height: frame.edge(grid.rows) + frame.wall + frame.margin,
    background: colors.background,
    fills: [
      ...[...new Set(tints)]
        .filter((tint) => tint > 0)
        .map((tint) => ({
          color: tintColor(tint),
          boxes: cellRuns(grid, frame, (cell) => tints[cell] === tint),
        })),
      { color: blend(colors.background, colors.wall, 0.3), boxes: outline(grid, frame) },
      { color: colors.wall, boxes: wallBoxes(maze, frame) },
    ],
    line: {
      color: colors.path,
      width: Math.max(1, frame.inner * 0.3),
      points: corners(options.path ?? []).map((cell) => frame.centre(cell)),
    },
    markers: [
      ...maze.starts.map(marker(colors.start, true)),
      ...maze.goals.map(marker(colors.goal, false)),
    ],
  };
}

/** Where things fall in pixels. Each cell has its thin walls along its top and left. */
class Frame {
  readonly size: number;
  readonly wall: number;
  readonly inner: number;
  readonly margin: number;

  constructor({ rows, cols, kind }: Grid, cellSize?: number) {
    const least = kind === 'walls' ? 3 : 1;
    this.size =
      cellSize ??
      Math.min(24, Math.max(kind === 'walls' ? 4 : 1, Math.floor(800 / Math.max(rows, cols))));
    if (!Number.isInteger(this.size) || this.size < least || this.size > 1000) {
      throw invalidOption('the cell size', `a whole number from ${least} to 1000`, cellSize);
    }
    this.wall = kind === 'walls' ? Math.max(1, Math.round(this.size / 10)) : 0;
    this.inner = this.size - this.wall;
    this.margin = kind === 'walls' ? this.size >> 1 : 0;
  }

  edge(line: number): number {
    return this.margin + line * this.size;
  }

  centre({ row, col }: Cell): Point {
    const offset = this.wall + this.inner / 2;
    return [this.edge(col) + offset, this.edge(row) + offset];
  }
}

/** Zero where a cell cannot be reached. */
function heatBands(grid: Grid, field: DistanceField): Uint8Array {
  const farthest = field.at(field.farthest) || 1;
  return Uint8Array.from({ length: grid.rows * grid.cols }, (_, index) => {
    const distance = field.at(cellAt(grid, index));
    return distance === Infinity ? 0 : 1 + Math.round((distance / farthest) * (HEAT_BANDS - 1));
  });
}

/** The stretches, as [from, to), in which `holds` is true. */
function* runs(length: number, holds: (position: number) => boolean): Iterable<[number, number]> {
  for (let from = 0; from < length; from++) {
    if (!holds(from)) continue;
    let to = from + 1;
    while (to < length && holds(to)) to++;
    yield [from, to];
    from = to;
  }
}

function* cellRuns(
  { rows, cols }: Grid,
  frame: Frame,
  holds: (cell: number) => boolean,
): Iterable<Box> {
  for (let row = 0; row < rows; row++) {
    for (const [from, to] of runs(cols, (col) => holds(row * cols + col))) {
      yield [
        frame.edge(from),
        frame.edge(row),
        (to - from) * frame.size + frame.wall,
        frame.size + frame.wall,
      ];
    }
  }
}

/** Tiles may be open along their border, which would then melt into the page. */
function outline({ rows, cols, kind }: Grid, frame: Frame): Box[] {
  if (kind === 'walls' || frame.size < 6) return [];
  const [width, height] = [frame.edge(cols), frame.edge(rows)];
  return [
    [0, 0, width, 1],
    [0, height - 1, width, 1],
    [0, 0, 1, height],
    [width - 1, 0, 1, height],
  ];
}

function* wallBoxes({ grid, openings = [] }: Maze, frame: Frame): Iterable<Box> {
  const { rows, cols } = grid;
  const cells = new Uint8Array(storageOf(grid).cells);
  if (grid.kind === 'tiles') {
    yield* cellRuns(grid, frame, (cell) => (cells[cell] & Bit.Solid) !== 0);
    return;
  }
  for (const opening of openings)
    cells[checkedIndexOf(grid, opening)] |= 1 << SIDES.indexOf(opening.side);
  // Only open cells have walls, which leaves the ground around a shaped maze blank.
  const isWalled = (row: number, col: number, side: Bit): boolean =>
    row >= 0 &&
    row < rows &&
    col >= 0 &&
    col < cols &&
    (cells[row * cols + col] & (side | Bit.Solid)) === 0;
  for (let row = 0; row <= rows; row++) {
    for (const [from, to] of runs(
      cols,
      (col) => isWalled(row, col, Bit.North) || isWalled(row - 1, col, Bit.South),
    )) {
      yield [frame.edge(from), frame.edge(row), (to - from) * frame.size + frame.wall, frame.wall];
    }
  }
  for (let col = 0; col <= cols; col++) {
    for (const [from, to] of runs(
      rows,
      (row) => isWalled(row, col, Bit.West) || isWalled(row, col - 1, Bit.East),
    )) {
      yield [frame.edge(col), frame.edge(from), frame.wall, (to - from) * frame.size + frame.wall];
    }
  }
}

/** The ends of a path and the cells where it turns. */
function corners(path: Iterable<Cell>): Cell[] {
  const kept: Cell[] = [];
  let lastMove = NaN;
  for (const cell of path) {
    const last = kept.at(-1);
    const move = last ? 3 * (cell.row - last.row) + (cell.col - last.col) : NaN;
    if (move === lastMove) kept.pop();
    kept.push(cell);
    lastMove = move;
  }
  return kept;
}

import { type Cell, type Grid, type Maze, MazeError } from '@mazeworks/core';
import {
  anyStorageOf,
  type CellGraph,
  cellAt,
  type Edge,
  GEOMETRIES,
  type Geometry,
  Stairs,
} from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, checkMaze, is } from '@mazeworks/core/internal/checks';
import { chooseCellSize, type Point } from './frame.js';
import { joinLines } from './join-lines.js';
import { extend } from './path-lines.js';

/** Walls are joined among this many at a time, which bounds the memory that a large maze takes. */
const WALLS_AT_ONCE = 2 ** 15;

/**
 * Where a maze with a shape or with levels lies in a picture, in pixels. Its floors stand in reading order.
 * It reads the grid live, so it can show carving.
 */
export class ShapeLayout {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly #grid: Grid;
  readonly #ends: readonly number[];
  readonly #graph: CellGraph;
  readonly #geometry: Geometry;
  readonly #exits: Uint8Array;
  readonly #floorsAcross: number;
  /** From one floor to the next, in cells. */
  readonly #pitch: Point;

  constructor(maze: Maze, cellSize?: number) {
    checkMaze(maze);
    const { grid, starts, goals } = maze;
    const { shaped } = anyStorageOf(grid);
    if (!shaped)
      throw new MazeError('unsupported', 'a ShapeLayout is for a maze with a shape or with levels');
    const { shape, floor, levels } = shaped.graph;
    this.#geometry = GEOMETRIES[shape.name];
    const [width, height] = this.#geometry.extent(floor);
    this.#grid = grid;
    this.#ends = [...starts, ...goals].map((end) => checkedIndexOf(grid, end));
    this.#graph = shaped.graph;
    this.#exits = shaped.exits;
    this.#pitch = [width + 1, height + 1];
    this.#floorsAcross = Math.ceil(Math.sqrt(levels));
    const across = this.#floorsAcross * (width + 1);
    const down = Math.ceil(levels / this.#floorsAcross) * (height + 1);
    this.cellSize = chooseCellSize(cellSize, Math.max(across, down), 3, 6);
    this.width = Math.ceil(across * this.cellSize);
    this.height = Math.ceil(down * this.cellSize);
  }

  centre(cell: Cell): Point {
    return this.#centre(checkedIndexOf(this.#grid, cell));
  }

  /** The corners of a cell. */
  outline(cell: Cell): Point[] {
    return this.#edges(checkedIndexOf(this.#grid, cell)).flatMap(({ points }) => points.slice(1));
  }

  /** Every wall once, joined into long strokes. A start or goal at the rim has a gap beside it. */
  *walls(): Iterable<Point[]> {
    const { cells } = anyStorageOf(this.#grid);
    const graph = this.#graph;
    const ends = new Set(this.#ends);
    let walls: (readonly Point[])[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell]) continue;
      const gap = ends.has(cell) ? this.#outerSide(cell) : -1;
      for (const { side, points } of this.#edges(cell)) {
        if (side !== undefined) {
          if (side === gap || this.#exits[cell] & (1 << side)) continue;
          const isShared = !this.#geometry.isInset && graph.sides[cell] & (1 << side);
          if (isShared && graph.next(cell, side) < cell && !cells[graph.next(cell, side)]) continue;
        }
        walls.push(points);
      }
      if (walls.length < WALLS_AT_ONCE) continue;
      yield* joinLines(walls);
      walls = [];
    }
    yield* joinLines(walls);
  }

  /** The line on which a wall between two cells stands or would stand. Stairs have none. */
  sideBetween(cell: Cell, other: Cell): Point[] | undefined {
    const [from, to] = [cell, other].map((it) => checkedIndexOf(this.#grid, it));
    const side = this.#graph.sideBetween(from, to);
    return this.#edges(from)
      .find((edge) => edge.side === side)
      ?.points.slice();
  }

  /** The outline of each tile that is a wall. A maze with thin walls has none. */
  *wallTiles(): Iterable<Point[]> {
    const { cells, kind } = anyStorageOf(this.#grid);
    const { sides } = this.#graph;
    // A place past the end of a circle's ring is solid too, but has no sides.
    for (let cell = 0; kind === 'tiles' && cell < cells.length; cell++)
      if (cells[cell] && sides[cell]) yield this.outline(cellAt(this.#grid, cell));
  }

  /** A triangle for each stair. One that points up leads to the same place on the next floor. */
  *stairs(): Iterable<Point[]> {
    const size = 0.2 * this.cellSize;
    for (const [cell, exits] of this.#exits.entries()) {
      const ways = [Stairs.Up, Stairs.Down].filter((side) => exits & (1 << side));
      for (const way of ways) {
        const [x, y] = this.#centre(cell);
        const rise = way === Stairs.Up ? -size : size;
        const base = y + rise * (ways.length > 1 ? 0.2 : -0.6);
        yield [
          [x - size, base],
          [x + size, base],
          [x, base + 1.5 * rise],
        ];
      }
    }
  }

  /** A path as lines through the middle of each door. It breaks off in a tunnel and on stairs. */
  pathLines(path: Iterable<Cell>): Point[][] {
    checkArgument('each path', path, is.iterable);
    const lines: Point[][] = [];
    let line: Point[] = [];
    let last = -1;
    for (const cell of path) {
      const index = checkedIndexOf(this.#grid, cell);
      const side = last < 0 ? -1 : this.#graph.sideBetween(last, index);
      const [out, into] = side < 0 ? [] : [this.#door(last, side), this.#door(index, side ^ 2)];
      if (out) extend(line, out);
      if (!out || !into || Math.hypot(out[0] - into[0], out[1] - into[1]) > 0.1)
        lines.push((line = into ? [into] : []));
      extend(line, this.#centre(index));
      last = index;
    }
    return lines;
  }

  #place(level: number, [x, y]: Point): Point {
    const [across, down] = [level % this.#floorsAcross, Math.floor(level / this.#floorsAcross)];
    return [
      (across * this.#pitch[0] + 0.5 + x) * this.cellSize,
      (down * this.#pitch[1] + 0.5 + y) * this.cellSize,
    ];
  }

  #centre(cell: number): Point {
    const [row, col, level] = this.#locate(cell);
    return this.#place(level, this.#geometry.centre(this.#graph.floor, row, col));
  }

  /** A cell's place on its floor, and the number of that floor. */
  #locate(cell: number): [row: number, col: number, level: number] {
    const { rows } = this.#graph.floor;
    const { row, col } = cellAt(this.#grid, cell);
    return [row % rows, col, Math.floor(row / rows)];
  }

  #edges(cell: number): Edge[] {
    const { floor } = this.#graph;
    const [row, col, level] = this.#locate(cell);
    return this.#geometry.outline(floor, row, col, this.#exits[cell]).map(({ side, points }) => ({
      side,
      points: points.map((point) => this.#place(level, point)),
    }));
  }

  #door(cell: number, side: number): Point | undefined {
    const points = this.#edges(cell).find((edge) => edge.side === side)?.points;
    if (!points) return undefined;
    const [[x0, y0], [x1, y1]] = [points[(points.length - 1) >> 1], points[points.length >> 1]];
    return [(x0 + x1) / 2, (y0 + y1) / 2];
  }

  /** Of the sides without a neighbour, the one farthest from the middle of the floor. */
  #outerSide(cell: number): number {
    const [x, y] = this.#place(this.#locate(cell)[2], [
      (this.#pitch[0] - 1) / 2,
      (this.#pitch[1] - 1) / 2,
    ]);
    let [outer, farthest] = [-1, -1];
    for (const { side } of this.#edges(cell)) {
      if (side === undefined || this.#graph.sides[cell] & (1 << side)) continue;
      const door = this.#door(cell, side) as Point;
      const distance = Math.hypot(door[0] - x, door[1] - y);
      if (distance > farthest) [outer, farthest] = [side, distance];
    }
    return outer;
  }
}

import type { Cell, Maze } from '@mazeworks/core';
import { cellAt } from '../model/cells.js';
import { type Geometry, geometryOf, type Point, rectangle } from '../model/geometry.js';
import type { Frame } from './camera.js';
import type { Palette } from './palette.js';

/** Draws on a canvas in CSS pixels, at places that are given in cells. */
export class Pen {
  readonly geometry: Geometry;
  readonly cellSize: number;
  readonly #maze: Maze;
  readonly #size: readonly [number, number];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly frame: Frame,
    readonly palette: Palette,
    maze: Maze,
  ) {
    this.geometry = geometryOf(maze);
    this.cellSize = frame.cellSize;
    this.#maze = maze;
    this.#size = [context.canvas.clientWidth, context.canvas.clientHeight];
    Object.assign(context, {
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineCap: 'round',
    });
  }

  centre(cell: Cell): Point {
    return this.geometry.centre(cell);
  }

  isInSight(point: Point): boolean {
    const [x, y] = this.#pixels(point);
    const margin = 2 * this.cellSize;
    return x > -margin && y > -margin && x < this.#size[0] + margin && y < this.#size[1] + margin;
  }

  /** The open cells on the canvas. */
  *cellsInSight(): Iterable<Cell> {
    const { grid } = this.#maze;
    const { left, top, cellSize } = this.frame;
    if (this.geometry.layout) {
      for (let index = 0; index < grid.rows * grid.cols; index++) {
        const cell = cellAt(grid, index);
        if (grid.isOpen(cell) && this.isInSight(this.centre(cell))) yield cell;
      }
      return;
    }
    for (let row = Math.floor(-top / cellSize); top + row * cellSize < this.#size[1]; row++)
      for (let col = Math.floor(-left / cellSize); left + col * cellSize < this.#size[0]; col++)
        if (grid.isOpen({ row, col })) yield { row, col };
  }

  /** `width` is in cells, and a line is never thinner than `least` pixels. */
  lines(lines: Iterable<readonly Point[]>, color: string, width: number, least = 1): void {
    const { context } = this;
    this.#trace(lines);
    Object.assign(context, {
      strokeStyle: color,
      lineWidth: Math.max(least, width * this.cellSize),
    });
    context.stroke();
  }

  /** Covers cells with a colour, which may be translucent. */
  fill(cells: Iterable<Cell>, color: string): void {
    this.#trace(Array.from(cells, (cell) => this.geometry.outline(cell)));
    this.context.fillStyle = color;
    this.context.fill();
  }

  /** `radius` is in pixels. A `rounding` of 1 makes a circle. */
  badge(point: Point, color: string, radius: number, rounding = 1, label = ''): void {
    const { context } = this;
    const [x, y] = this.#pixels(point);
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * rounding);
    Object.assign(context, { fillStyle: color, strokeStyle: this.palette.floor, lineWidth: 2 });
    context.stroke();
    context.fill();
    if (label) this.text(point, label, this.palette['on-end'], `700 ${1.25 * radius}px`);
  }

  text(point: Point, text: string, color: string, font: string): void {
    Object.assign(this.context, { fillStyle: color, font: `${font} system-ui` });
    this.context.fillText(text, ...this.#pixels(point));
  }

  #trace(lines: Iterable<readonly Point[]>): void {
    this.context.beginPath();
    for (const line of lines)
      for (const [at, point] of line.entries())
        this.context[at === 0 ? 'moveTo' : 'lineTo'](...this.#pixels(point));
  }

  #pixels({ x, y }: Point): [number, number] {
    return [this.frame.left + x * this.cellSize, this.frame.top + y * this.cellSize];
  }
}

/** A point `along` the line from one to another, and `across` it, both in cells. */
export function offset(from: Point, to: Point, along: number, across = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + along * x - across * y, y: from.y + along * y + across * x };
}

/** The lines of an arrow that points from one place towards another, between two distances from the first. */
export function arrow(from: Point, to: Point, tail: number, tip: number): Point[][] {
  const at = (along: number, across = 0): Point => offset(from, to, along, across);
  return [
    [at(tail), at(tip)],
    [at(tip - 0.16, -0.13), at(tip), at(tip - 0.16, 0.13)],
  ];
}

/** A square that reaches `before` up and left of a point, and `after` down and right. */
export function square({ x, y }: Point, before: number, after: number): Point[] {
  return rectangle(x - before, y - before, x + after, y + after);
}

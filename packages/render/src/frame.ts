import type { Cell, Grid } from '@mazeworks/core';
import { invalidOption } from '@mazeworks/core/internal/checks';

export type Box = readonly [x: number, y: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

/** Where things fall in pixels. Each cell has its thin walls along its top and left. */
export class Frame {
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
      throw invalidOption(
        'the cell size (cellSize)',
        `a whole number from ${least} to 1000`,
        cellSize,
      );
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

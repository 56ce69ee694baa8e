// A maze with a shape as text. Each Braille character is two by four dots, which serve as pixels.
import type { Grid, Maze } from '@mazeworks/core';
import { cellAt } from '@mazeworks/core/internal';
import type { Point } from './frame.js';
import { ShapeLayout } from './shape-layout.js';

const DOTS_A_CELL = 10;
const NO_DOTS = 0x2800;
/** Unicode's bit for each dot, row by row. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export function brailleSize(grid: Grid): { lines: number; columns: number } {
  const { width, height } = new ShapeLayout({ grid, starts: [], goals: [] }, DOTS_A_CELL);
  return { lines: Math.ceil(height / 4), columns: Math.ceil(width / 2) };
}

export function brailleLines(maze: Maze, glyphAt: (index: number) => string): string[] {
  const { grid } = maze;
  const layout = new ShapeLayout(maze, DOTS_A_CELL);
  const { lines, columns } = brailleSize(grid);
  const characterAt = ([x, y]: Point): number => (y >> 2) * columns + (x >> 1);
  const dots = new Uint8Array(lines * columns);
  for (const wall of layout.walls()) {
    for (const [x, y] of pointsAlong(wall))
      dots[characterAt([x, y])] |= DOT_BITS[2 * (y & 3) + (x & 1)];
  }
  const text = Array.from(dots, (bits) => (bits ? String.fromCharCode(NO_DOTS + bits) : ' '));
  for (const [[, base], , [x, tip]] of layout.stairs())
    text[characterAt([x, (base + tip) / 2])] = tip < base ? '^' : 'v';
  for (const corners of layout.wallTiles()) {
    const meanOf = (axis: number): number =>
      corners.reduce((sum, it) => sum + it[axis], 0) / corners.length;
    text[characterAt([meanOf(0), meanOf(1)])] = '#';
  }
  for (let index = 0; index < grid.rows * grid.cols; index++) {
    if (glyphAt(index) !== ' ')
      text[characterAt(layout.centre(cellAt(grid, index)))] = glyphAt(index);
  }
  return Array.from({ length: lines }, (_, line) =>
    text.slice(line * columns, (line + 1) * columns).join(''),
  );
}

function* pointsAlong(line: readonly Point[]): Iterable<Point> {
  for (let corner = 1; corner < line.length; corner++) {
    const [[x0, y0], [x1, y1]] = [line[corner - 1], line[corner]];
    const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
    for (let step = 0; step <= steps; step++)
      yield [
        Math.round(x0 + ((x1 - x0) * step) / steps),
        Math.round(y0 + ((y1 - y0) * step) / steps),
      ];
  }
}

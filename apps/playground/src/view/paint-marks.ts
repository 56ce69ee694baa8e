import type { Cell, Grid } from '@mazeworks/core';
import { cellAt, indexOf } from '../model/cells.js';
import type { PassageMarks } from '../model/passage-marks.js';
import { between, distance, type Point } from '../model/geometry.js';
import type { Settings } from '../model/settings.js';
import type { Frame } from './camera.js';
import { type Palette, pixelOf } from './palette.js';
import { arrow, offset, type Pen } from './pen.js';
import type { Scene } from './scene.js';

/** Below this a path is plotted as pixels, since a line of a million turns is slow to stroke. */
export const SMALLEST_STROKED_CELL = 4;
export const SMALLEST_MARKED_CELL = 10;
const SMALLEST_NUMBERED_CELL = 18;
const STEP_TOWARDS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const SMALLEST_END_RADIUS = 8;

/** `frame` is in the image's pixels. */
export function plotPath(
  image: ImageData,
  { maze, path = new Int32Array(0) }: Scene,
  { cellSize, left, top }: Frame,
  palette: Palette,
): void {
  const pixels = new Uint32Array(image.data.buffer);
  const ink = pixelOf(palette.path);
  const size = Math.ceil(cellSize);
  for (const index of path) {
    const x = Math.round(left + (index % maze.grid.cols) * cellSize);
    const y = Math.round(top + Math.floor(index / maze.grid.cols) * cellSize);
    if (x < 0 || y < 0 || x + size > image.width || y + size > image.height) continue;
    for (let line = y; line < y + size; line++) {
      for (let at = line * image.width + x, end = at + size; at < end; at++) pixels[at] = ink;
    }
  }
}

/** What lies over the cells. */
export function paintMarks(pen: Pen, scene: Scene): void {
  const { cellSize, palette, geometry } = pen;
  const { maze, flow, passageMarks, path, walk, current, pointed } = scene;
  const { grid } = maze;
  if (grid.kind === 'tiles' && !geometry.layout)
    pen.lines([rectangle(0, 0, geometry.width, geometry.height)], palette.uncarved, 0);
  if (path && (geometry.layout || cellSize >= SMALLEST_STROKED_CELL))
    pen.lines(linesAlong(pen, grid, path), palette.path, 0.24, 2);
  if (walk) pen.lines(linesAlong(pen, grid, walk), palette.path, 0.2, 2);
  if (flow && cellSize >= SMALLEST_MARKED_CELL)
    pen.lines(flowArrows(pen, grid, flow), palette.muted, 0.05);
  if (passageMarks && cellSize >= SMALLEST_MARKED_CELL)
    pen.lines(markStrokes(pen, passageMarks), palette.current, 0.06);
  if (grid.weighted && cellSize >= SMALLEST_NUMBERED_CELL) writeWeights(pen, grid);
  for (const cell of scene.waiting ?? [])
    pen.badge(pen.centre(cell), palette.frontier, Math.max(2, cellSize * 0.42), 0.2);
  if (scene.settings && !geometry.layout) paintRules(pen, maze.starts, scene.settings);
  const radius = Math.max(SMALLEST_END_RADIUS, cellSize * 0.36);
  for (const start of maze.starts) pen.badge(pen.centre(start), palette.start, radius, 1, 'S');
  for (const goal of maze.goals) pen.badge(pen.centre(goal), palette.goal, radius, 0.3, 'G');
  if (current) pen.badge(pen.centre(current), palette.current, Math.max(4, cellSize * 0.26));
  if (!pointed) return;
  const centre = pen.centre(pointed.cell);
  const half = Math.max(0.5, 6 / cellSize);
  pen.lines([square(centre, half, half)], palette.accent, 0, 3);
  const parent = pointed.parent && pen.centre(pointed.parent);
  if (parent)
    pen.lines(arrow(centre, parent, half, distance(centre, parent)), palette.accent, 0.08, 2);
}

/** It breaks off at a jump, and where it is out of sight. */
function linesAlong(pen: Pen, grid: Grid, indices: Iterable<number>): Point[][] {
  const { layout } = pen.geometry;
  if (layout) {
    const lines = layout.pathLines(Array.from(indices, (index) => cellAt(grid, index)));
    return lines.map((line) =>
      line.map(([x, y]) => ({ x: x / layout.cellSize, y: y / layout.cellSize })),
    );
  }
  const lines: Point[][] = [];
  let last: Point | undefined;
  for (const index of indices) {
    const point = pen.centre(cellAt(grid, index));
    if (!pen.isInSight(point)) continue;
    if (last && distance(last, point) < 1.5) lines.at(-1)?.push(point);
    else lines.push([point]);
    last = point;
  }
  return lines;
}

function* flowArrows(pen: Pen, grid: Grid, flow: Int32Array): Iterable<Point[]> {
  for (const cell of pen.cellsInSight()) {
    const next = flow[indexOf(grid, cell)];
    if (next >= 0) yield* arrow(pen.centre(cell), pen.centre(cellAt(grid, next)), -0.22, 0.22);
  }
}

/** One stroke across a passage for each time that it was walked. */
function* markStrokes(pen: Pen, passageMarks: PassageMarks): Iterable<Point[]> {
  for (const cell of pen.cellsInSight()) {
    for (const { to, marks } of passageMarks.from(cell)) {
      const [from, towards] = [pen.centre(cell), pen.centre(to)];
      const door =
        distance(from, towards) > 2.5 ? offset(from, towards, 0.3) : between(from, towards);
      for (const along of marks === 1 ? [0] : [-0.09, 0.09])
        yield [-0.24, 0.24].map((across) => offset(door, towards, along, across));
    }
  }
}

function writeWeights(pen: Pen, grid: Grid): void {
  const shift = pen.geometry.layout ? 0 : 0.25;
  for (const cell of pen.cellsInSight()) {
    const { x, y } = pen.centre(cell);
    const weight = Number(grid.weightAt(cell).toPrecision(3));
    if (weight !== 1)
      pen.text(
        { x: x - shift, y: y - shift },
        String(weight),
        pen.palette.wall,
        `${pen.cellSize * 0.36}px`,
      );
  }
}

function paintRules(
  pen: Pen,
  starts: readonly Cell[],
  { unitSize, via, blocked, portals, oneWay }: Settings,
): void {
  const { palette } = pen;
  const radius = Math.max(6, pen.cellSize * 0.32);
  const label = (cell: Cell, color: string, text: string): void => {
    pen.badge(pen.centre(cell), color, radius, 0.6, text);
  };
  if (unitSize > 1)
    pen.lines(
      starts.map((start) => square(pen.centre(start), 0.45, unitSize - 0.55)),
      palette.start,
      0.08,
      2,
    );
  for (const { from, to } of portals) {
    const [a, b] = [pen.centre(from), pen.centre(to)];
    pen.lines(arrow(a, b, 0, distance(a, b)), palette.current, 0.05);
    label(from, palette.current, 'P');
  }
  for (const { cell, direction } of oneWay) {
    const centre = pen.centre(cell);
    const [x, y] = STEP_TOWARDS[direction as keyof typeof STEP_TOWARDS];
    pen.lines(
      arrow(centre, { x: centre.x + x, y: centre.y + y }, -0.3, 0.3),
      palette.current,
      0.11,
      2,
    );
  }
  for (const cell of blocked) label(cell, palette.muted, '×');
  for (const [at, cell] of via.entries()) label(cell, palette.accent, String(at + 1));
}

function square({ x, y }: Point, before: number, after: number): Point[] {
  return rectangle(x - before, y - before, x + after, y + after);
}

function rectangle(left: number, top: number, right: number, bottom: number): Point[] {
  const first = { x: left, y: top };
  return [first, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }, first];
}

import type { Cell, Grid } from '@mazeworks/core';
import { cellAt, indexOf, unwrapped } from '../model/cells.js';
import type { PassageMarks } from '../model/passage-marks.js';
import { between, distance, type Point, rectangle } from '../model/geometry.js';
import type { Frame } from './camera.js';
import { type Palette, pixelOf } from './palette.js';
import { paintRules } from './paint-rules.js';
import { arrow, offset, type Pen, square } from './pen.js';
import type { Scene } from './scene.js';

/** Below this a path is plotted as pixels, since a line of a million turns is slow to stroke. */
export const SMALLEST_STROKED_CELL = 4;
export const SMALLEST_MARKED_CELL = 10;
const SMALLEST_NUMBERED_CELL = 18;
export const SMALLEST_END_RADIUS = 8;

/** Where a move from one cell is drawn to: past the edge, if it wraps round. */
type PlaceOf = (to: Cell, from: Cell) => Point;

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
  const placeOf: PlaceOf = (to, from) =>
    pen.centre(scene.settings?.wrap ? unwrapped(grid, from, to) : to);
  if (scene.highlighted) pen.fill(scene.highlighted, `${palette.frontier}90`);
  scene.paintUnder?.(pen);
  if (grid.kind === 'tiles' && !geometry.layout)
    pen.lines([rectangle(0, 0, geometry.width, geometry.height)], palette.uncarved, 0);
  if (path && (geometry.layout || cellSize >= SMALLEST_STROKED_CELL))
    pen.lines(linesAlong(pen, grid, path, placeOf), palette.path, 0.24, 2);
  if (walk) pen.lines(linesAlong(pen, grid, walk, placeOf), palette.path, 0.2, 2);
  if (flow && cellSize >= SMALLEST_MARKED_CELL)
    pen.lines(flowArrows(pen, grid, flow, placeOf), palette.muted, 0.05);
  if (passageMarks && cellSize >= SMALLEST_MARKED_CELL)
    pen.lines(markStrokes(pen, passageMarks), palette.current, 0.06);
  if (grid.weighted && !flow && cellSize >= SMALLEST_NUMBERED_CELL) writeWeights(pen, grid);
  for (const cell of scene.waiting ?? [])
    pen.badge(pen.centre(cell), palette.frontier, Math.max(2, cellSize * 0.42), 0.2);
  const radius = Math.max(SMALLEST_END_RADIUS, cellSize * 0.36);
  for (const start of maze.starts) pen.badge(pen.centre(start), palette.start, radius, 1, 'S');
  for (const goal of maze.goals) pen.badge(pen.centre(goal), palette.goal, radius, 0.3, 'G');
  if (scene.settings) paintRules(pen, scene, scene.settings);
  if (scene.root) pen.badge(pen.centre(scene.root), palette.start, radius);
  scene.paintOver?.(pen);
  if (current) pen.badge(pen.centre(current), palette.current, Math.max(4, cellSize * 0.26));
  if (!pointed) return;
  const centre = pen.centre(pointed.cell);
  const half = Math.max(0.5, 6 / cellSize);
  pen.lines([square(centre, half, half)], palette.accent, 0, 3);
  const parent = pointed.parent && placeOf(pointed.parent, pointed.cell);
  if (parent)
    pen.lines(arrow(centre, parent, half, distance(centre, parent)), palette.accent, 0.08, 2);
}

/** It breaks off at a jump, and where it is out of sight. */
function linesAlong(pen: Pen, grid: Grid, indices: Iterable<number>, placeOf: PlaceOf): Point[][] {
  const { layout } = pen.geometry;
  if (layout) {
    const lines = layout.pathLines(Array.from(indices, (index) => cellAt(grid, index)));
    return lines.map((line) =>
      line.map(([x, y]) => ({ x: x / layout.cellSize, y: y / layout.cellSize })),
    );
  }
  const lines: Point[][] = [];
  let last: Cell | undefined;
  for (const index of indices) {
    const cell = cellAt(grid, index);
    const [point, from] = [pen.centre(cell), last];
    last = cell;
    if (!from) lines.push([point]);
    else if (pen.isInSight(point) || pen.isInSight(pen.centre(from))) {
      const [before, after] = [pen.centre(from), placeOf(cell, from)];
      if (distance(before, after) > 1.5) continue;
      // A move that wraps round is drawn in two halves, each as far as the edge.
      const wraps = distance(after, point) > 0;
      extend(lines, before, wraps ? between(before, after) : point);
      if (wraps) lines.push([between(placeOf(from, cell), point), point]);
    }
  }
  return lines;
}

function extend(lines: Point[][], from: Point, to: Point): void {
  const end = lines.at(-1)?.at(-1);
  if (end && distance(end, from) === 0) lines.at(-1)?.push(to);
  else lines.push([from, to]);
}

function* flowArrows(pen: Pen, grid: Grid, flow: Int32Array, placeOf: PlaceOf): Iterable<Point[]> {
  for (const cell of pen.cellsInSight()) {
    const next = flow[indexOf(grid, cell)];
    if (next >= 0) yield* arrow(pen.centre(cell), placeOf(cellAt(grid, next), cell), -0.22, 0.22);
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

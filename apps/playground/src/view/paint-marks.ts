import type { Cell, Grid } from '@mazeworks/core';
import type { Frame } from './camera.js';
import { type Palette, pixelOf } from './palette.js';
import type { Scene } from './scene.js';

/** Below this a path is plotted as pixels, since a line of a million turns is slow to stroke. */
export const SMALLEST_STROKED_CELL = 4;
const SMALLEST_NUMBERED_CELL = 18;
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

/** What lies over the cells, in CSS pixels. */
export function paintMarks(
  context: CanvasRenderingContext2D,
  scene: Scene,
  frame: Frame,
  palette: Palette,
): void {
  const { cellSize, left, top } = frame;
  const { grid, starts, goals } = scene.maze;
  const centre = ({ row, col }: Cell): [number, number] => [
    left + (col + 0.5) * cellSize,
    top + (row + 0.5) * cellSize,
  ];
  const badge = (
    cell: Cell,
    color: string,
    radius: number,
    rounding: number,
    letter = '',
  ): void => {
    const [x, y] = centre(cell);
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * rounding);
    Object.assign(context, { fillStyle: color, strokeStyle: palette.floor, lineWidth: 2 });
    context.stroke();
    context.fill();
    Object.assign(context, {
      fillStyle: palette['on-end'],
      font: `700 ${1.25 * radius}px system-ui`,
    });
    context.fillText(letter, x, y + radius * 0.08);
  };

  Object.assign(context, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineCap: 'round',
  });
  if (grid.kind === 'tiles') {
    Object.assign(context, { strokeStyle: palette.uncarved, lineWidth: 1 });
    context.strokeRect(left - 0.5, top - 0.5, grid.cols * cellSize + 1, grid.rows * cellSize + 1);
  }
  if (scene.path && cellSize >= SMALLEST_STROKED_CELL)
    strokePath(context, scene.path, grid.cols, frame, palette);
  if (grid.weighted && cellSize >= SMALLEST_NUMBERED_CELL)
    writeWeights(context, grid, frame, palette);
  const radius = Math.max(SMALLEST_END_RADIUS, cellSize * 0.36);
  for (const start of starts) badge(start, palette.start, radius, 1, 'S');
  for (const goal of goals) badge(goal, palette.goal, radius, 0.3, 'G');
  if (scene.current) badge(scene.current, palette.current, Math.max(4, cellSize * 0.26), 1);
  if (scene.cursor) {
    const [x, y] = centre(scene.cursor);
    const half = Math.max(6, cellSize * 0.5);
    Object.assign(context, { strokeStyle: palette.accent, lineWidth: 3 });
    context.strokeRect(x - half, y - half, 2 * half, 2 * half);
  }
}

function strokePath(
  context: CanvasRenderingContext2D,
  path: Int32Array,
  cols: number,
  { cellSize, left, top }: Frame,
  palette: Palette,
): void {
  const { clientWidth, clientHeight } = context.canvas;
  const margin = 2 * cellSize;
  let isDrawing = false;
  context.beginPath();
  for (const index of path) {
    const x = left + ((index % cols) + 0.5) * cellSize;
    const y = top + (Math.floor(index / cols) + 0.5) * cellSize;
    const isInSight =
      x > -margin && y > -margin && x < clientWidth + margin && y < clientHeight + margin;
    if (isInSight && isDrawing) context.lineTo(x, y);
    else if (isInSight) context.moveTo(x, y);
    isDrawing = isInSight;
  }
  Object.assign(context, { strokeStyle: palette.path, lineWidth: Math.max(2, cellSize * 0.24) });
  context.stroke();
}

function writeWeights(
  context: CanvasRenderingContext2D,
  grid: Grid,
  { cellSize, left, top }: Frame,
  palette: Palette,
): void {
  const { clientWidth, clientHeight } = context.canvas;
  Object.assign(context, { fillStyle: palette.muted, font: `${cellSize * 0.3}px system-ui` });
  for (let row = Math.floor(-top / cellSize); top + row * cellSize < clientHeight; row++) {
    for (let col = Math.floor(-left / cellSize); left + col * cellSize < clientWidth; col++) {
      if (!grid.isOpen({ row, col })) continue;
      const weight = String(Number(grid.weightAt({ row, col }).toPrecision(3)));
      context.fillText(weight, left + (col + 0.24) * cellSize, top + (row + 0.24) * cellSize);
    }
  }
}

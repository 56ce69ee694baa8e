import { Grid, type Opening } from '@mazeworks/core';
import { cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';
import type { Reading } from '../codec.js';
import { greatestCommonDivisor } from '../reading/pitch.js';

/** A picture reduced to 1 for floor and 0 for wall. */
export interface Bitmap extends Size {
  readonly open: Uint8Array;
}

/** The pixel rows, or columns, on which the walls of a lattice are centred. */
type Lines = readonly number[];

/** Finds the maze in a picture: a lattice read as cells, enlarged tiles, or one tile a pixel. */
export function readDrawing(picture: Bitmap, assumptions: string[]): Reading {
  const framed = cropToFrame(picture);
  if (framed && framed !== picture) assumptions.push('the margin is cut off');
  const bitmap = framed ?? picture;
  const edges = framed && findEdges(framed);
  const unit = edges?.flat().reduce(greatestCommonDivisor) ?? 1;
  const tiles = unit > 1 ? shrink(bitmap, unit) : bitmap;

  const [down, across] = edges?.map(fitLines) ?? [];
  let reading =
    down && across && down.length + across.length > 4 ? readCells(bitmap, down, across) : undefined;
  if (!reading && unit > 1 && hasPosts(tiles))
    reading = readCells(tiles, everyOther(tiles.rows), everyOther(tiles.cols));
  if (reading)
    assumptions.push(
      `the picture is a lattice of ${reading.grid.rows} by ${reading.grid.cols} cells`,
    );
  else assumptions.push(unit > 1 ? `a tile is ${unit} pixels wide` : 'each pixel is a tile');
  return reading ?? { grid: Grid.fromTiles(tiles), starts: [], goals: [] };
}

/** The box around all walls, if its sides are mostly wall. A map with open edges has no such frame. */
function cropToFrame(picture: Bitmap): Bitmap | undefined {
  const { open, cols } = picture;
  const [top, bottom] = [open.indexOf(0), open.lastIndexOf(0)].map((pixel) =>
    Math.floor(pixel / cols),
  );
  if (top < 0) return undefined;
  const lines = Array.from({ length: bottom - top + 1 }, (_, row) =>
    open.subarray((top + row) * cols, (top + row + 1) * cols),
  );
  const left = lines.reduce(
    (least, line) => (line.includes(0) ? Math.min(least, line.indexOf(0)) : least),
    cols,
  );
  const right = lines.reduce((most, line) => Math.max(most, line.lastIndexOf(0)), 0);
  let box = picture;
  if (lines.length < picture.rows || right - left + 1 < cols) {
    box = {
      rows: lines.length,
      cols: right - left + 1,
      open: new Uint8Array(lines.length * (right - left + 1)),
    };
    for (const [row, line] of lines.entries())
      box.open.set(line.subarray(left, right + 1), row * box.cols);
  }
  const border = SIDES.flatMap((side) => cellsAlong(box, side));
  const gaps = border.filter((cell) => box.open[indexOf(box, cell)]).length;
  // A solid block in an open field is an obstacle, not a frame.
  return gaps < border.length / 3 && box.open.includes(1) ? box : undefined;
}

/** The rows, and the columns, at which the picture changes. Both lists include its own edges. */
function findEdges({ rows, cols, open }: Bitmap): number[][] {
  const changesAtRow = new Uint8Array(rows + 1);
  const changesAtCol = new Uint8Array(cols + 1);
  for (let row = 0, pixel = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, pixel++) {
      if (row > 0) changesAtRow[row] |= open[pixel] ^ open[pixel - cols];
      if (col > 0) changesAtCol[col] |= open[pixel] ^ open[pixel - 1];
    }
  }
  return [changesAtRow, changesAtCol].map((changes) =>
    [...changes.keys()].filter((at) => changes[at] || at % (changes.length - 1) === 0),
  );
}

/** Groups edges into thin walls, and accepts them if they are evenly spaced. */
function fitLines(edges: readonly number[]): Lines | undefined {
  const gaps = edges.slice(1).map((edge, index) => edge - edges[index]);
  const widest = gaps.reduce((most, gap) => Math.max(most, gap));
  // The narrowest gap that is plainly a corridor: wider than the outer wall, and than any blur.
  const corridor = gaps.reduce(
    (least, gap) =>
      gap > Math.max(gaps[0], 2) && gap >= widest / 4 ? Math.min(least, gap) : least,
    Infinity,
  );
  const walls = [[0, 0]];
  for (const [index, gap] of gaps.entries()) {
    const edge = edges[index + 1];
    if (gap >= corridor) walls.push([edge, edge]);
    else walls[walls.length - 1][1] = edge;
  }
  if (walls.length < 2 || walls.some(([from, to]) => to === from || to - from > corridor))
    return undefined;
  const centres = walls.map(([from, to]) => (from + to - 1) / 2);
  const pitch = (centres[centres.length - 1] - centres[0]) / (centres.length - 1);
  const isEven = centres.every(
    (centre, line) => Math.abs(centre - centres[0] - line * pitch) <= pitch / 6,
  );
  return isEven ? centres : undefined;
}

function shrink({ rows, cols, open }: Bitmap, unit: number): Bitmap {
  const size = { rows: rows / unit, cols: cols / unit };
  const sample = (_: unknown, tile: number): number =>
    open[(Math.floor(tile / size.cols) * cols + (tile % size.cols)) * unit];
  return { ...size, open: Uint8Array.from({ length: size.rows * size.cols }, sample) };
}

/** Whether tiles alternate as a lattice does: wall on every post and floor in every room. */
function hasPosts({ rows, cols, open }: Bitmap): boolean {
  const fits = (tile: number, index: number): boolean => {
    const parity = Math.floor(index / cols) % 2;
    return parity !== (index % cols) % 2 || tile === parity;
  };
  return rows % 2 === 1 && cols % 2 === 1 && open.every(fits);
}

function everyOther(length: number): Lines {
  return Array.from({ length: (length + 1) / 2 }, (_, line) => 2 * line);
}

/** Two cells are joined if nothing dark lies between their centres. Undefined if a centre is dark. */
function readCells(bitmap: Bitmap, down: Lines, across: Lines): Reading | undefined {
  const [ys, xs] = [down, across].map((lines) =>
    lines.slice(1).map((line, index) => Math.round((lines[index] + line) / 2)),
  );
  const isClear = (fromY: number, fromX: number, toY: number, toX: number): boolean => {
    const step = fromY === toY ? 1 : bitmap.cols;
    for (let pixel = fromY * bitmap.cols + fromX; pixel <= toY * bitmap.cols + toX; pixel += step) {
      if (!bitmap.open[pixel]) return false;
    }
    return true;
  };
  const grid = Grid.walled({ rows: ys.length, cols: xs.length });
  const openings: Opening[] = [];
  for (const [row, y] of ys.entries()) {
    for (const [col, x] of xs.entries()) {
      if (!isClear(y, x, y, x)) return undefined;
      if (row === 0 && isClear(0, x, y, x)) openings.push({ row, col, side: 'north' });
      if (col === 0 && isClear(y, 0, y, x)) openings.push({ row, col, side: 'west' });
      if (isClear(y, x, y, xs.at(col + 1) ?? bitmap.cols - 1)) {
        if (col + 1 < xs.length) grid.link({ row, col }, { row, col: col + 1 });
        else openings.push({ row, col, side: 'east' });
      }
      if (isClear(y, x, ys.at(row + 1) ?? bitmap.rows - 1, x)) {
        if (row + 1 < ys.length) grid.link({ row, col }, { row: row + 1, col });
        else openings.push({ row, col, side: 'south' });
      }
    }
  }
  return { grid, openings, starts: [], goals: [] };
}

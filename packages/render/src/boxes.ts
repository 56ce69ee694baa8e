// Cells and walls as boxes, with neighbours merged.
import type { Grid, Maze } from '@mazeworks/core';
import { Bit, storageOf } from '@mazeworks/core/internal';
import { drawnCells } from './drawn-cells.js';
import type { Box, Frame } from './frame.js';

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

export function* cellRuns(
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
export function outline({ rows, cols, kind }: Grid, frame: Frame): Box[] {
  if (kind === 'walls' || frame.size < 6) return [];
  const [width, height] = [frame.edge(cols), frame.edge(rows)];
  return [
    [0, 0, width, 1],
    [0, height - 1, width, 1],
    [0, 0, 1, height],
    [width - 1, 0, 1, height],
  ];
}

export function* wallBoxes(maze: Maze, frame: Frame): Iterable<Box> {
  const { grid } = maze;
  const { rows, cols } = grid;
  if (grid.kind === 'tiles') {
    const { cells } = storageOf(grid);
    yield* cellRuns(grid, frame, (cell) => (cells[cell] & Bit.Solid) !== 0);
    return;
  }
  const cells = drawnCells(maze);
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

import type { Cell, Opening, Side } from '@mazeworks/core';
import {
  Bit,
  contains,
  drawnPosition,
  indexOf,
  neighbor,
  sameCell,
  SIDES,
} from '@mazeworks/core/internal';
import { cornerEnds } from '../symbols/to-maze.js';
import { groupBy } from './group-by.js';
import { Overlay, type WritableMaze } from './writable-maze.js';

/** What a writer draws in one place. */
export const enum Tile {
  Wall,
  Floor,
  Visited,
  Path,
  Start,
  Goal,
  StartAndGoal,
  /** One-way cells follow, by their heading. */
  Arrow,
}

/** The maze as rows of `Tile`s. Thin walls become tiles of their own. Rows are reused. */
export function tileRows(maze: WritableMaze): Iterable<Uint8Array> {
  return maze.kind === 'walls' ? latticeRows(maze) : withMarks(plainRows(maze), maze, (at) => at);
}

/** 2n+1 tiles a side: posts, walls and cells in turn. An end at an opening is drawn in the gap. */
export function latticeRows(maze: WritableMaze): Iterable<Uint8Array> {
  const outer = maze.openings.filter((gap) => isOuter(maze, gap));
  const gapsAt = groupBy(outer, (opening) => indexOf(maze, opening));
  const place = (end: Cell, isStart: boolean): Cell =>
    drawnPosition(gapsAt.get(indexOf(maze, end))?.at(isStart ? 0 : -1) ?? end);
  return withMarks(expandedRows(maze), maze, drawnPosition, place);
}

/** Whether a reader finds the ends of a matrix without marks. */
export function endsGoWithoutSaying({
  grid,
  kind,
  starts,
  goals,
  openings,
}: WritableMaze): boolean {
  if (starts.length !== 1 || goals.length !== 1) return false;
  if (kind === 'tiles') {
    const custom = grid && cornerEnds(grid).customaryEnds;
    return !!custom && sameCell(starts[0], custom.start) && sameCell(goals[0], custom.goals[0]);
  }
  if (openings.length !== 2) return false;
  const [entrance, exit] = openings;
  const runsDown = entrance.side === 'west' && exit.side === 'east' && entrance.row <= exit.row;
  return (
    runsDown && entrance.col === 0 && sameCell(entrance, starts[0]) && sameCell(exit, goals[0])
  );
}

/** It faces off the grid, and not a solid cell. */
export function isOuter(maze: WritableMaze, gap: Opening): boolean {
  return !contains(maze, neighbor(gap, SIDES.indexOf(gap.side)));
}

function* withMarks(
  rows: Iterable<Uint8Array>,
  maze: WritableMaze,
  placeOf: (cell: Cell) => Cell,
  place: (end: Cell, isStart: boolean) => Cell = placeOf,
): Iterable<Uint8Array> {
  const byRow = (cells: Cell[]): Map<number, Cell[]> => groupBy(cells, (cell) => cell.row);
  const gaps = byRow(maze.kind === 'walls' ? maze.openings.map(drawnPosition) : []);
  const starts = byRow(maze.starts.map((start) => place(start, true)));
  const goals = byRow(maze.goals.map((goal) => place(goal, false)));
  const arrows = groupBy(maze.arrows, ({ cell }) => placeOf(cell).row);
  let row = 0;
  for (const tiles of rows) {
    for (const { cell, direction } of arrows.get(row) ?? [])
      tiles[placeOf(cell).col] = Tile.Arrow + SIDES.indexOf(direction as Side);
    for (const { col } of gaps.get(row) ?? []) tiles[col] = Tile.Floor;
    for (const { col } of starts.get(row) ?? []) tiles[col] = Tile.Start;
    for (const { col } of goals.get(row) ?? []) {
      tiles[col] = tiles[col] === Tile.Start ? Tile.StartAndGoal : Tile.Goal;
    }
    yield tiles;
    row++;
  }
}

function* plainRows(maze: WritableMaze): Iterable<Uint8Array> {
  const tiles = new Uint8Array(maze.cols);
  for (const [cells, drawn] of rowsWithOverlay(maze)) {
    for (let col = 0; col < cells.length; col++) tiles[col] = tileOf(cells[col], drawn[col]);
    yield tiles;
  }
}

function* expandedRows(maze: WritableMaze): Iterable<Uint8Array> {
  const throughCells = new Uint8Array(2 * maze.cols + 1);
  const belowCells = new Uint8Array(2 * maze.cols + 1);
  yield belowCells;
  for (const [cells, drawn] of rowsWithOverlay(maze)) {
    expand(cells, drawn, throughCells, belowCells);
    yield throughCells;
    yield belowCells;
  }
}

function expand(
  cells: Uint8Array,
  drawn: Uint8Array,
  through: Uint8Array,
  below: Uint8Array,
): void {
  through[0] = Tile.Wall;
  for (let col = 0; col < cells.length; col++) {
    const cell = cells[col];
    through[2 * col + 1] = tileOf(cell, drawn[col]);
    // An exit bit, moved to the lowest place, is Tile.Floor.
    through[2 * col + 2] = drawn[col] & Bit.East ? Tile.Path : (cell >> 1) & 1;
    below[2 * col + 1] = drawn[col] & Bit.South ? Tile.Path : (cell >> 2) & 1;
  }
}

function* rowsWithOverlay({
  cellRows,
  overlay,
  cols,
}: WritableMaze): Iterable<[Uint8Array, Uint8Array]> {
  const blank = new Uint8Array(cols);
  let start = 0;
  for (const cells of cellRows) {
    yield [cells, overlay?.subarray(start, start + cols) ?? blank];
    start += cols;
  }
}

function tileOf(cell: number, drawn: number): Tile {
  if (cell & Bit.Solid) return Tile.Wall;
  if (drawn & Overlay.Path) return Tile.Path;
  return drawn & Overlay.Visited ? Tile.Visited : Tile.Floor;
}

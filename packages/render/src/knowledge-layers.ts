import type { Grid, Maze } from '@mazeworks/core';
import { cellAt, COL_STEP, DIRECTIONS, indexOf, ROW_STEP } from '@mazeworks/core/internal';
import { cellRuns, wallBoxes } from './boxes.js';
import type { Frame, Point } from './frame.js';
import type { Knowledge } from './knowledge.js';
import type { Layer } from './picture.js';
import { blend, type Colors } from './style.js';

/** A mouse's colours are meant for a black screen, so they are thinned. */
const TINT = 0.35;
const FAINT = 0.2;

export function knowledgeLayers(
  maze: Maze,
  { grid, notes, robot }: Knowledge,
  frame: Frame,
  colors: Colors,
): Record<'ground' | 'walls' | 'robot', Layer[]> {
  const colorAt = new Map(notes.map(({ cell, color }) => [indexOf(grid, cell), color]));
  const wallsOf = (it: Grid, color: string): Layer => ({
    kind: 'boxes',
    color,
    boxes: wallBoxes({ ...maze, grid: it }, frame),
  });
  const heading = DIRECTIONS.indexOf(robot.heading);
  const angle = Math.atan2(ROW_STEP[heading], COL_STEP[heading]);
  const [x, y] = frame.centre(robot.cell);
  const arrow = [0, 2.5, -2.5].map((turn): Point => [
    x + 0.42 * frame.inner * Math.cos(angle + turn),
    y + 0.42 * frame.inner * Math.sin(angle + turn),
  ]);
  return {
    ground: Array.from(new Set(notes.flatMap(({ color }) => color ?? [])), (color) => ({
      kind: 'boxes',
      color: blend(colors.background, color, TINT),
      boxes: cellRuns(grid, frame, (cell) => colorAt.get(cell) === color),
    })),
    // Each covers the one before wherever both have a wall.
    walls: [
      wallsOf(grid, colors.path),
      wallsOf(maze.grid, blend(colors.background, colors.wall, FAINT)),
      wallsOf(sharedWalls(maze.grid, grid), colors.wall),
    ],
    robot: [{ kind: 'areas', color: colors.wall, polygons: [arrow] }],
  };
}

/** With the walls that both grids have. */
function sharedWalls(one: Grid, other: Grid): Grid {
  const shared = one.clone();
  for (let index = 0; index < one.rows * one.cols; index++) {
    const cell = cellAt(one, index);
    for (const next of other.neighbors(cell))
      if (one.isOpen(cell) && one.isOpen(next)) shared.link(cell, next);
  }
  return shared;
}

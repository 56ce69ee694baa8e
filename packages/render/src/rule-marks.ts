import type { Cell, Grid, MovementRules } from '@mazeworks/core';
import { cellAt, COL_STEP, ROW_STEP } from '@mazeworks/core/internal';
import { checkOptions, readRules, SOLVE } from '@mazeworks/core/internal/checks';
import type { Point } from './frame.js';

/** One-way cells as arrowheads, blocked cells as crosses, `via` cells as diamonds, and portals as rings: a large one to enter and a small one to leave. */
export function ruleMarks(
  grid: Grid,
  centreOf: (cell: Cell) => Point,
  size: number,
  options: MovementRules,
): Point[][] {
  // The options of the search that found the path pass too.
  checkOptions('a picture', options, SOLVE);
  const { oneWay = [], blocked = [], via, portals = [] } = readRules(grid, options);
  /** Corners in cells from a cell's centre, turned by an angle. */
  const figure = (cell: number, corners: Point[], angle = 0): Point[] => {
    const [x, y] = centreOf(cellAt(grid, cell));
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    return corners.map(([across, down]) => [
      x + across * cos - down * sin,
      y + across * sin + down * cos,
    ]);
  };
  const ring = (sides: number, radius: number): Point[] =>
    Array.from({ length: sides + 1 }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / sides;
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  const arrowhead: Point[] = [
    [-0.1, -0.3],
    [0.25, 0],
    [-0.1, 0.3],
  ];
  return [
    ...[...oneWay].flatMap(([cell, moves]) =>
      ROW_STEP.flatMap((down, heading) =>
        moves & (1 << heading)
          ? [figure(cell, arrowhead, Math.atan2(down, COL_STEP[heading]))]
          : [],
      ),
    ),
    ...[...blocked].flatMap((cell) =>
      [1, 3].map((turn) => figure(cell, ring(2, 0.4), (turn * Math.PI) / 4)),
    ),
    ...(via?.cells ?? []).map((cell) => figure(cell, ring(4, 0.42))),
    ...portals.flatMap(({ from, to }) => [
      figure(from, ring(16, 0.42)),
      figure(to, ring(12, 0.26)),
    ]),
  ];
}

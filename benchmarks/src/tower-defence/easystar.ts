// The same game on EasyStar. It cannot say whether a path is still good, so a unit looks at its next step.
import { type Cell, checkPath, type Grid } from '@mazeworks/core';
import EasyStar from 'easystarjs';
import type { Navigator, Unit } from './game.js';

/** It has no limit in time, so it is called for a few iterations at once until the time is up. */
const ITERATIONS = 100;
const WALL = 0;

export function withEasyStar(grid: Grid, base: Cell): Navigator {
  const tileAt = (cell: Cell): number => (grid.isOpen(cell) ? grid.weightAt(cell) : WALL);
  const tiles = Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.cols }, (_, col) => tileAt({ row, col })),
  );
  const kinds = [...new Set(tiles.flat())].filter((kind) => kind !== WALL);
  const finder = new EasyStar.js();
  finder.setGrid(tiles);
  finder.setAcceptableTiles(kinds);
  for (const kind of kinds) finder.setTileCost(kind, kind);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.setIterationsPerCalculation(ITERATIONS);

  const waiting = new Set<Unit>();
  const paths = new WeakMap<Unit, Cell[]>();
  return {
    think(edited, ms) {
      const end = performance.now() + ms;
      for (const cell of edited) tiles[cell.row][cell.col] = tileAt(cell);
      while (waiting.size > 0 && performance.now() < end) finder.calculate();
    },
    stepOf(unit) {
      if (waiting.has(unit)) return undefined;
      const next = paths.get(unit)?.pop();
      if (next && checkPath(grid, [unit.cell, next], { diagonal: true }).valid) return next;
      waiting.add(unit);
      finder.findPath(unit.cell.col, unit.cell.row, base.col, base.row, (path: Point[] | null) => {
        waiting.delete(unit);
        paths.set(
          unit,
          (path ?? [])
            .map(({ x, y }) => ({ row: y, col: x }))
            .slice(1)
            .reverse(),
        );
      });
      return undefined;
    },
  };
}

interface Point {
  readonly x: number;
  readonly y: number;
}

// The parts of a maze that our JSON and `.maze` both store.
import type { Grid, MovementRules, ShapeName } from '@mazeworks/core';
import {
  cellAt,
  describeCell,
  firstHeading,
  gridFrom,
  shapedStorage,
  type Size,
} from '@mazeworks/core/internal';
import { plainRules, MOVEMENT } from '@mazeworks/core/internal/checks';
import { malformed } from '../parse-error.js';
import type { Fields } from './json/layout.js';

/** A rule of a later release would change the answer, so it is refused and not passed over. */
export function readStoredRules(grid: Grid, rules: unknown): MovementRules | undefined {
  const unknown = Object.keys(Object(rules) as object).find((it) => !Object.hasOwn(MOVEMENT, it));
  if (unknown === undefined) return plainRules(grid, rules as MovementRules | undefined);
  throw malformed(
    `the maze has a rule ${JSON.stringify(unknown)}, which this Mazeworks does not know`,
  );
}

/** Thin walls with a shape or with levels. `exitsOf` is undefined where there is no cell. */
export function shapedGrid(
  { rows, cols }: Size,
  fields: Fields,
  exitsOf: (cell: number) => number | undefined,
): Grid {
  const { shape, levels } = fields as { shape: ShapeName; levels: number };
  if (!Number.isInteger(levels) || levels < 1 || rows % levels !== 0)
    throw malformed('"levels" must be a whole number that divides "rows"');
  const plan = { shape, levels, rows: rows / levels, cols };
  const storage = shapedStorage(plan, (row, col) => exitsOf(row * cols + col) !== undefined);
  const [grid, { cells }, { exits, graph }] = [gridFrom(storage), storage, storage.shaped];
  const fault = (cell: number, cause: string): Error =>
    malformed(`cell ${describeCell(cellAt(grid, cell))} ${cause}`);

  cells.forEach((solid, cell) => {
    const stored = exitsOf(cell);
    if (!solid === (stored === undefined))
      throw fault(cell, solid ? 'has no place in this shape' : 'is missing from one floor alone');
    exits[cell] = stored ?? 0;
    if (exits[cell] & ~graph.sides[cell]) throw fault(cell, 'has an exit that leads to no cell');
  });
  exits.forEach((open, cell) => {
    for (; open !== 0; open &= open - 1) {
      const side = firstHeading(open);
      if (!(exits[graph.next(cell, side)] & (1 << (side ^ 2))))
        throw fault(cell, 'has an exit that its neighbour lacks');
    }
  });
  return grid;
}

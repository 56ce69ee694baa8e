import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import type { Cell } from '../topology/cell.js';
import type { Direction } from '../topology/square.js';
import type { MoveOptions } from './diagonal.js';
import { headingOf, type MovementRule, openCell } from './rule.js';

/** A cell that is left only in this direction, and in any other that is listed for it. */
export interface OneWay {
  readonly cell: Cell;
  readonly direction: Direction;
}

export interface OneWayOptions extends MoveOptions {
  readonly oneWay?: readonly OneWay[];
}

/** Its value has the exits that each one-way cell keeps. */
export const oneWay: MovementRule<OneWayOptions, ReadonlyMap<number, number>> = {
  options: { oneWay: is.array },
  read({ oneWay: entries = [], diagonal }, grid) {
    const kept = new Map<number, number>();
    for (const entry of entries) {
      checkArgument('each of oneWay', entry, is.object);
      const cell = openCell(grid, 'one-way cell', entry.cell);
      const exit = 1 << headingOf("a one-way cell's direction", entry.direction, diagonal);
      kept.set(cell, (kept.get(cell) ?? 0) | exit);
    }
    return kept;
  },
  apply: (space, kept) => ({
    ...space,
    isSymmetric: false,
    exitsOf: (cell) => space.exitsOf(cell) & (kept.get(cell) ?? -1),
    mayJump: (cell) => !kept.has(cell),
  }),
};

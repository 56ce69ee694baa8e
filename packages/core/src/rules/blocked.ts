import * as is from '../errors/rules.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';
import { firstHeading } from '../topology/square.js';
import type { MovementRule } from './rule.js';

export interface BlockedOptions {
  /** Cells that cannot be entered, such as those of other units. They can be left. */
  readonly blocked?: Iterable<Cell>;
}

export const blocked: MovementRule<BlockedOptions, ReadonlySet<number>> = {
  options: { blocked: is.iterable },
  takesShapes: true,
  read({ blocked: cells = [] }, grid) {
    const numbers = new Set<number>();
    for (const cell of cells) numbers.add(checkedIndexOf(grid, cell, 'cell', 'blocked cell'));
    return numbers.size > 0 ? numbers : undefined;
  },
  apply(space, cells) {
    const { topology, exitsOf, isVacant } = space;
    /** For each cell beside a blocked one, the exits that lead into it. */
    const barred = new Map<number, number>();
    for (const cell of cells) {
      for (let open = exitsOf(cell); open !== 0; open &= open - 1) {
        const heading = firstHeading(open);
        const beside = topology.next(cell, heading);
        barred.set(beside, (barred.get(beside) ?? 0) | (1 << (heading ^ 2)));
      }
    }
    return {
      ...space,
      isSymmetric: false,
      exitsOf: (cell) => exitsOf(cell) & ~(barred.get(cell) ?? 0),
      isVacant: (cell) => isVacant(cell) && !cells.has(cell),
    };
  },
};

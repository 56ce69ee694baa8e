import { invalidOption } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import { type Cell, cellList } from '../topology/cell.js';
import { type MovementRule, openCell } from './rule.js';

export interface ViaOptions {
  /** Cells to pass through on the way. */
  readonly via?: Cell | readonly Cell[];
  /** `best` takes up to 12 `via` cells in the cheapest order. Defaults to `given`. */
  readonly viaOrder?: 'given' | 'best';
}

export interface Stops {
  readonly cells: readonly number[];
  readonly inBestOrder: boolean;
}

/** Trying every order takes time and memory that double with each cell. */
const MOST_IN_BEST_ORDER = 12;

/** It changes no move. The general search goes from each stop to the next. */
export const via: MovementRule<ViaOptions, Stops> = {
  options: {
    via: ['a cell or an array of cells', (value) => typeof value === 'object'],
    viaOrder: /* @__PURE__ */ is.oneOf(['given', 'best']),
  },
  takesShapes: true,
  read({ via: given = [], viaOrder }, grid) {
    const cells = Array.from(cellList(given), (cell) => openCell(grid, 'via cell', cell));
    const inBestOrder = viaOrder === 'best' && cells.length > 1;
    if (!inBestOrder || cells.length <= MOST_IN_BEST_ORDER) return { cells, inBestOrder };
    const limit = `at most ${MOST_IN_BEST_ORDER}`;
    throw invalidOption('for the best order, the count of via', limit, cells.length, 'too-large');
  },
  apply: (space) => space,
};

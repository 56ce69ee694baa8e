import { cannotHonour, checkOptions } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { openIndexOf } from '../grid/checks.js';
import { anyStorageOf, type Grid, gridFrom } from '../grid/grid.js';
import { runToEnd } from '../search/answer.js';
import type { Attempts } from '../search/attempts.js';
import { Problem } from '../search/problem.js';
import { beginAttempts } from '../search/strategy.js';
import { bfs } from '../solvers/classic.js';
import { type Cell, cellAt } from '../topology/cell.js';
import { Bit } from '../topology/square.js';
import { diametralPair } from './diameter.js';

export interface FarthestCells {
  readonly from: Cell;
  readonly to: Cell;
  readonly moves: number;
}

export interface FarthestOptions {
  /** Only the cells that this one reaches are considered. Defaults to the first open cell. */
  readonly start?: Cell;
  /** Takes two searches and no more. That is exact without loops, and with them finds a far pair. */
  readonly approximate?: boolean;
}

/** The two cells of one region that are most straight moves apart. Weights do not count. */
export function farthestCells(grid: Grid, options: FarthestOptions = {}): FarthestCells {
  const storage = anyStorageOf(grid);
  checkOptions('farthestCells', options, { start: is.anything, approximate: is.flag });
  if ('goal' in options && options.goal) throw cannotHonour('farthestCells', 'goal');
  const first = Math.max(
    0,
    storage.cells.findIndex((cell) => !(cell & Bit.Solid)),
  );
  const start = openIndexOf(storage, options.start ?? cellAt(grid, first), 'start');
  const unweighted = gridFrom({ ...storage, weights: undefined });
  if (options.approximate) return doubleSweep(unweighted, cellAt(grid, start));
  const { from, to, moves } = diametralPair(unweighted, start);
  return { from: cellAt(grid, from), to: cellAt(grid, to), moves };
}

/** The cell farthest from the start, and the cell farthest from that. One byte a cell. */
function doubleSweep(grid: Grid, start: Cell): FarthestCells {
  const sweep = (from: Cell): Attempts =>
    runToEnd(beginAttempts(bfs, new Problem({ grid, starts: [from], goals: [], rules: {} })));
  const from = sweep(start).lastStep().cell;
  const { end, length } = sweep(from).path();
  return { from, to: end, moves: length - 1 };
}

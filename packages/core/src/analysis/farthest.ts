import { type Cell, cellAt } from '../grid/cell.js';
import { Bit } from '../grid/directions.js';
import { type Grid, storageOf } from '../grid/grid.js';
import { checkQuery } from '../search/query.js';
import { BreadthFirst } from '../solvers/bfs.js';

export interface FarthestCells {
  readonly from: Cell;
  readonly to: Cell;
  readonly moves: number;
}

/**
 * The cell farthest from the first open one, and the cell farthest from that. In a tree no two cells
 * are farther apart; with loops another pair may be.
 */
export function farthestCells(grid: Grid): FarthestCells {
  const first = storageOf(grid).cells.findIndex((cell) => !(cell & Bit.Solid));
  const from = flood(grid, cellAt(grid, first)).lastStep().cell;
  const { end, length } = flood(grid, from).path();
  return { from, to: end, moves: length - 1 };
}

function flood(grid: Grid, start: Cell): BreadthFirst {
  const search = new BreadthFirst(checkQuery(grid, { start, goal: [] }));
  while (search.status === 'running') search.advance(2 ** 20);
  return search;
}

import type { Grid } from '../grid/grid.js';
import { whileUnchanged } from '../grid/watch.js';
import { diagonal, type MoveOptions } from '../rules/diagonal.js';
import { readRules, spaceUnder } from '../rules/table.js';
import { checkQueryOptions } from '../search/request.js';
import type { GridSpace } from '../space/grid-space.js';
import { MoveList, NO_HEADING } from '../space/space.js';
import { type Cell, cellAt } from '../topology/cell.js';

export interface Adjacency {
  readonly cell: Cell;
  readonly neighbors: readonly { readonly cell: Cell; readonly cost: number }[];
}

/** The maze as a graph: each open cell in reading order, with the moves that leave it. */
export function adjacencyList(grid: Grid, options: MoveOptions = {}): IterableIterator<Adjacency> {
  checkQueryOptions('adjacencyList', grid, options, diagonal.options);
  const space = spaceUnder(grid, readRules(grid, options));
  return whileUnchanged(grid, 'while its cells were being listed', list(space));
}

function* list(space: GridSpace): Iterable<Adjacency> {
  const { grid } = space;
  const moves = new MoveList();
  for (let cell = 0; cell < space.stateCount; cell++) {
    if (!space.fits(cell)) continue;
    space.movesFrom(cell, moves, NO_HEADING);
    const neighbors = Array.from(moves.states.subarray(0, moves.count), (next, move) => ({
      cell: cellAt(grid, next),
      cost: moves.costs[move],
    }));
    yield { cell: cellAt(grid, cell), neighbors };
  }
}

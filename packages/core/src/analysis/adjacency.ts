import { type Cell, cellAt } from '../grid/cell.js';
import { Bit, firstHeading } from '../grid/directions.js';
import { type Grid, storageOf } from '../grid/grid.js';
import { checkDiagonal, type MoveOptions, Moves } from '../grid/moves.js';

export interface Adjacency {
  readonly cell: Cell;
  readonly neighbors: readonly { readonly cell: Cell; readonly cost: number }[];
}

/** The maze as a graph: each open cell in reading order, with the moves that leave it. */
export function* adjacencyList(grid: Grid, options: MoveOptions = {}): IterableIterator<Adjacency> {
  const { cells } = storageOf(grid);
  const moves = new Moves(grid, checkDiagonal(options));
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & Bit.Solid) continue;
    const neighbors = [];
    for (let open = moves.from(index); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const next = index + moves.steps[heading];
      neighbors.push({ cell: cellAt(grid, next), cost: moves.costInto(next, heading) });
    }
    yield { cell: cellAt(grid, index), neighbors };
  }
}

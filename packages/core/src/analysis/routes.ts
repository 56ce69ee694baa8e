import { MazeError } from '../errors.js';
import { cellAt } from '../grid/cell.js';
import { type Grid, storageOf } from '../grid/grid.js';
import { CompactPath } from '../search/path.js';
import type { Route } from '../search/result.js';

/** Returns a function that measures paths on a grid, and refuses once the grid has been edited. */
export function routeMaker(
  grid: Grid,
): (start: number, end: number, headings: Uint8Array) => Route {
  const storage = storageOf(grid);
  const { revision } = storage;
  return (start, end, headings) => {
    if (storage.revision !== revision) {
      throw new MazeError('grid-changed', 'the grid was edited while its paths were being listed');
    }
    const path = new CompactPath(cellAt(grid, start), cellAt(grid, end), headings);
    return { moves: headings.length, cost: path.costOn(storage), path };
  };
}

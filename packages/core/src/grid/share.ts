import { invalidOption } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { Grid, gridFrom, storageOf } from './grid.js';
import type { GridStorage } from './storage.js';

/** A grid in shared memory, as it was when it was shared. `postMessage` sends it without a copy. */
export interface SharedGrid {
  readonly rows: number;
  readonly cols: number;
  /** @internal */
  readonly storage: GridStorage;
}

/**
 * Moves a grid into shared memory, unless it is there already, for `gridFromShared` in a worker.
 * An edit on either side makes a private copy first, so no thread sees another's edits.
 */
export function shareGrid(grid: Grid): SharedGrid {
  const storage = storageOf(grid, 'sharing among threads');
  if (typeof SharedArrayBuffer === 'undefined') {
    throw new MazeError('unsupported', 'sharing a grid needs a cross-origin isolated page');
  }
  if (!storage.isShared) {
    const { cells, weights } = storage;
    storage.cells = new Uint8Array(new SharedArrayBuffer(cells.byteLength));
    storage.cells.set(cells);
    if (weights) {
      const buffer = new SharedArrayBuffer(weights.values.byteLength);
      const values =
        weights.values instanceof Uint8Array ? new Uint8Array(buffer) : new Float64Array(buffer);
      values.set(weights.values);
      storage.weights = { ...weights, values };
    }
    storage.isShared = true;
  }
  return { rows: grid.rows, cols: grid.cols, storage: { ...storage } };
}

/** A grid that reads shared memory in place. */
export function gridFromShared(shared: SharedGrid): Grid {
  const { storage } = Object(shared) as Partial<SharedGrid>;
  if (storage?.cells instanceof Uint8Array) return gridFrom({ ...storage });
  throw invalidOption('the shared grid', 'what shareGrid returned', shared);
}

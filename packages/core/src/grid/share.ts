import { type Grid, type GridStorage, storageOf } from './grid.js';

/**
 * Moves a grid into shared memory, unless it is there already, and returns a message about it.
 * Workers wrap that with `gridFrom`, copying nothing.
 */
export function shareGrid(grid: Grid): GridStorage {
  const storage = storageOf(grid);
  const { cells, weights } = storage;
  if (!(cells.buffer instanceof SharedArrayBuffer)) {
    storage.cells = new Uint8Array(new SharedArrayBuffer(cells.byteLength));
    storage.cells.set(cells);
  }
  if (weights && !(weights.values.buffer instanceof SharedArrayBuffer)) {
    storage.weights = {
      ...weights,
      values: new Float64Array(new SharedArrayBuffer(weights.values.byteLength)),
    };
    storage.weights.values.set(weights.values);
  }
  return { ...storage };
}

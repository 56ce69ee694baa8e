import { type Grid, type GridStorage, storageOf } from './grid.js';

/** Copies a grid into shared memory once. Workers wrap the message with `gridFrom`, copying nothing. */
export function shareGrid(grid: Grid): GridStorage {
  const storage = storageOf(grid);
  const cells = new Uint8Array(new SharedArrayBuffer(storage.cells.length));
  cells.set(storage.cells);
  if (!storage.weights) return { ...storage, cells };
  const values = new Float64Array(new SharedArrayBuffer(storage.weights.values.byteLength));
  values.set(storage.weights.values);
  return { ...storage, cells, weights: { ...storage.weights, values } };
}

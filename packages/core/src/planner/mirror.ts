// Keeps a worker's copy of a grid in step, by messages that need no shared memory.
import { anyStorageOf, type Grid, gridFrom } from '../grid/grid.js';
import { editsSince, noteEdit } from '../grid/journal.js';
import { type FloorPlan, shapedStorage } from '../grid/shaped.js';
import type { GridStorage } from '../grid/storage.js';
import { storeWeight } from '../grid/weights.js';
import { touchedBy } from '../rules/touched.js';
import { topologyOf } from '../space/grid-space.js';

interface Whole extends Pick<GridStorage, 'rows' | 'cols' | 'kind' | 'cells' | 'weights'> {
  readonly shaped?: { plan: FloorPlan; floor: Uint8Array; exits: Uint8Array };
}

interface Patch {
  readonly edited: readonly number[];
  /** Those and their neighbours. */
  readonly cells: readonly (readonly [
    cell: number,
    byte: number,
    exits?: number,
    weight?: number,
  ])[];
}

export type Changes = Whole | Patch;

/** What a copy lacks that was last brought up to `revision`. */
export function changesSince(grid: Grid, revision: number): Changes {
  const storage = anyStorageOf(grid);
  const edited = editsSince(storage, revision);
  // A clone has arrays of its own, which shared memory would not give.
  if (!edited) return wholeOf(anyStorageOf(grid.clone()));
  const { cells, shaped, weights } = storage;
  const touched = [...new Set(touchedBy(edited, topologyOf(grid), {}))];
  return {
    edited,
    cells: touched.map((cell) => [cell, cells[cell], shaped?.exits[cell], weights?.values[cell]]),
  };
}

function wholeOf({ rows, cols, kind, cells, weights, shaped }: GridStorage): Whole {
  if (!shaped) return { rows, cols, kind, cells, weights };
  const { floor, shape, levels } = shaped.graph;
  const plan = { rows: floor.rows, cols, shape: shape.name, levels };
  const places = new Uint8Array(floor.rows * cols).map((_, at) =>
    Number(floor.has(Math.floor(at / cols), at % cols)),
  );
  return { rows, cols, kind, cells, weights, shaped: { plan, floor: places, exits: shaped.exits } };
}

/** The first changes are the whole grid. */
export function mirrorOf(changes: Changes): Grid {
  const { shaped, ...squares } = changes as Whole;
  if (!shaped) return gridFrom({ ...squares, revision: 0 });
  const { plan, floor, exits } = shaped;
  const { graph } = shapedStorage(plan, (row, col) => floor[row * plan.cols + col] > 0).shaped;
  return gridFrom({ ...squares, shaped: { graph, exits }, revision: 0 });
}

export function applyChanges(mirror: Grid, changes: Changes): void {
  const storage = anyStorageOf(mirror);
  if (!('edited' in changes)) {
    storage.cells.set(changes.cells);
    storage.shaped?.exits.set(changes.shaped?.exits ?? []);
    storage.weights = changes.weights;
    storage.revision++;
    return;
  }
  const { cells, shaped } = storage;
  for (const [cell, byte, exits = 0, weight] of changes.cells) {
    cells[cell] = byte;
    if (shaped) shaped.exits[cell] = exits;
    if (weight === undefined) continue;
    storage.weights ??= { values: new Uint8Array(cells.length).fill(1), least: 1, most: 1 };
    storeWeight(storage.weights, cells, cell, weight);
  }
  for (const cell of changes.edited) {
    storage.revision++;
    noteEdit(storage, cell);
  }
}

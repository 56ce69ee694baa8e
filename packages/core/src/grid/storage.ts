import type { CellGraph } from '../topology/cell-graph.js';
import type { Size } from '../topology/cell.js';
import { Bit } from '../topology/square.js';
import type { Weights } from './weights.js';

/** In `tiles` a cell is wall or floor. In `walls` thin walls stand between the cells. */
export type GridKind = 'tiles' | 'walls';

/** What a grid holds. It survives `postMessage`. */
export interface GridStorage extends Size {
  readonly kind: GridKind;
  /** One byte of `Bit`s a cell, row by row. */
  cells: Uint8Array;
  /**
   * A large thin-wall grid fresh from a file: east and south in two bits a cell, and none solid.
   * Reading `cells` unpacks them and ends this, so only what can use the bits as they are gains.
   */
  packed?: Uint8Array;
  /** For a maze with a shape or with levels: its passages, a bit for each side. `cells` then only says which are solid. */
  readonly shaped?: { readonly graph: CellGraph; readonly exits: Uint8Array };
  /** Absent where every cell costs 1. */
  weights?: Weights;
  /** Counts edits, so that whatever was derived from the grid can tell that it is stale. */
  revision: number;
  /** Other threads may be reading the arrays, so an edit copies them first. */
  isShared?: boolean;
}

export function isOpenAt(storage: GridStorage, index: number): boolean {
  return !!storage.packed || (storage.cells[index] & Bit.Solid) === 0;
}

import type { Cell, Maze } from '@mazeworks/core';

/** What one canvas shows. */
export interface Scene {
  readonly maze: Maze;
  /** As `Grid.toExits` gives them. */
  readonly exits: Uint8Array;
  /** A `Shade` for each cell. */
  readonly shades?: Uint8Array;
  /** Takes the place of the shades. */
  readonly heat?: Uint8Array;
  readonly path?: Int32Array;
  readonly current?: Cell;
  readonly cursor?: Cell;
}

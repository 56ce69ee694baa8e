import type { Cell, Grid, Opening } from '@mazeworks/core';
import type { Ruling } from './ruling.js';
import type { Tones } from './tones.js';

/** A picture that was understood. */
export interface Layout {
  readonly grid: Grid;
  readonly openings?: readonly Opening[];
  readonly tones: Tones;
  /** Down and across. */
  readonly rulings: readonly Ruling[];
  /** The cells that have something drawn inside them in the ink of the walls, such as a letter. */
  readonly inscribed: readonly Cell[];
  readonly description: string;
}

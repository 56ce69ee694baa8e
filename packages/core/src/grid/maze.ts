import type { Cell } from '../topology/cell.js';
import type { Side } from '../topology/square.js';
import type { Grid } from './grid.js';

/** A gap in a thin-wall maze's outer wall, on one side of a cell. Nothing walks through it. */
export interface Opening extends Cell {
  readonly side: Side;
}

export interface GridWithEnds {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  /** Only thin-wall mazes have these: a tile maze's openings are its open border tiles. */
  readonly openings?: readonly Opening[];
}

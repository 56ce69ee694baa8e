/** A cell's cost from each of eight landmarks, and then to each of eight others. */
export const BOUNDS_A_CELL = 16;

/** Tables for lower bounds by the triangle inequality (Goldberg and Harrelson, 2005). */
export interface Landmarks {
  /** Row by row, in whole units rounded down. A cell that no landmark reaches has zeros. */
  readonly bounds: Uint16Array;
  /** The cost of one unit. */
  readonly unit: Float64Array;
}

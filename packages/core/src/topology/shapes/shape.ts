import type { Cell, Size } from '../cell.js';

export type ShapeName = 'square' | 'hex' | 'triangle' | 'circle' | 'weave';

/** In units of about one cell, with y running down. */
export type Point = readonly [x: number, y: number];

/** One floor of a maze. Its cells stand in rows and columns, whatever their shape. */
export interface Floor extends Size {
  /** False off the floor, and for a place that holds no cell. */
  has(row: number, col: number): boolean;
}

/** A stretch of a cell's outline. One with a `side` is a door when that side is open, and any other is always wall. */
export interface Edge {
  readonly side?: number;
  readonly points: readonly Point[];
}

/**
 * A way to tile a floor: its cells and their neighbours.
 * Sides are numbered 0 to 4 and 6, such that the way back through a side is `side ^ 2`. Stairs take 5 and 7.
 * Stored mazes hold these numbers, so they never change.
 * The pattern must repeat after four rows, and a cell's neighbours may depend on no row more than two away.
 */
export interface Shape {
  readonly name: ShapeName;
  readonly sides: readonly number[];
  /** With fewer columns the cells would not hang together. */
  readonly leastCols?: number;
  /** Where the rows are rings: how many cells each has. The way then leads from the rim to the centre. */
  cellsInRing?(ring: number): number;
  /** The number of the cell behind a side, or -1. */
  neighbor(floor: Floor, row: number, col: number, side: number): number;
  /** No way between two cells has fewer moves. One move must change it by at most 1. */
  distance(a: Cell, b: Cell): number;
}

/** Where a shape's cells are drawn. It stands apart from the shape, so that a bundle that only searches leaves it out. */
export interface Geometry {
  /** Each cell has walls of its own, and shares none. */
  readonly isInset?: true;
  /** The width and height of the drawing. */
  extent(size: Size): Point;
  centre(size: Size, row: number, col: number): Point;
  /** Once around the cell. `exits` has a bit for each open side. */
  outline(floor: Floor, row: number, col: number, exits: number): Edge[];
}

export function cellOn(floor: Floor, row: number, col: number): number {
  return floor.has(row, col) ? row * floor.cols + col : -1;
}

/** Straight edges from each corner to the next. */
export function polygon(corners: readonly Point[], sides: readonly number[]): Edge[] {
  return sides.map((side, at) => ({
    side,
    points: [corners[at], corners[(at + 1) % sides.length]],
  }));
}

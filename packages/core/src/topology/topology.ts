import type { CellGraph } from './cell-graph.js';
import { type Cell, indexOf, type Size } from './cell.js';
import { COL_STEP, Heading, headingBetween, indexSteps, ROW_STEP } from './square.js';

/**
 * Where each heading leads, whatever the walls: on squares, on a torus, or in a maze with a shape, whose
 * sides are its headings. The way back is always `heading ^ 2`. It is one class, so that V8 inlines it everywhere.
 */
export class Topology implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly graph: CellGraph | undefined;
  /** The top is joined to the bottom. */
  readonly wrapsRows: boolean;
  /** The left is joined to the right. */
  readonly wrapsCols: boolean;
  readonly wraps: boolean;
  /** Higher headings are diagonals. With a shape every move has length 1, on stairs and through tunnels too. */
  readonly lastStraight: number;
  readonly #steps: Int32Array;

  constructor({ rows, cols }: Size, graph?: CellGraph, wrapsRows = false, wrapsCols = false) {
    this.rows = rows;
    this.cols = cols;
    this.graph = graph;
    this.wrapsRows = wrapsRows;
    this.wrapsCols = wrapsCols;
    this.wraps = wrapsRows || wrapsCols;
    this.lastStraight = graph ? Heading.NorthWest : Heading.West;
    this.#steps = graph ? graph.steps : indexSteps(cols);
  }

  /** For a heading that is known to lead to a cell. */
  next(cell: number, heading: number): number {
    if (this.wraps) return this.neighbor(cell, heading);
    return cell + this.#steps[this.graph ? this.graph.tableOf[cell] + heading : heading];
  }

  /** The same for any heading, with -1 where there is no cell. */
  neighbor(cell: number, heading: number): number {
    if (!this.graph) return this.shift(cell, ROW_STEP[heading], COL_STEP[heading]);
    return this.graph.sides[cell] & (1 << heading) ? this.next(cell, heading) : -1;
  }

  /** The square so many rows down and columns across, or -1 off the grid. */
  shift(cell: number, down: number, across: number): number {
    const { rows, cols } = this;
    let row = (cell / cols) | 0;
    let col = cell - row * cols + across;
    row += down;
    if (row < 0 || row >= rows) row = this.wrapsRows ? (row + rows) % rows : -1;
    if (col < 0 || col >= cols) col = this.wrapsCols ? (col + cols) % cols : -1;
    return (row | col) < 0 ? -1 : row * cols + col;
  }

  /** -1 unless the two are neighbours, and not across an edge. */
  headingBetween(from: Cell, to: Cell): number {
    return (
      this.graph?.sideBetween(indexOf(this, from), indexOf(this, to)) ?? headingBetween(from, to)
    );
  }
}

import { type Grid, storageOf } from '../../grid/grid.js';
import { type PathBuilder, tracePath, type Trail } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { CostTree } from '../../search/engine.js';
import { COL_STEP, firstHeading, Heading, ROW_STEP } from '../../topology/square.js';
import { Topology } from '../../topology/topology.js';
import { slotOf } from './board.js';

/** What a search of the kernel leaves. */
export interface Planes {
  readonly costs: Float64Array;
  /** 0 for a cell that the search could not have visited. */
  readonly moves: Uint8Array;
  readonly stripe: number;
}

/** The kernel stores no parents. A cell's parent is the neighbour through which it is cheapest. */
export class Descent implements CostTree, Trail {
  readonly topology: Topology;
  readonly #planes: Planes;
  readonly #weights: ArrayLike<number> | undefined;
  readonly #isBackward: boolean;

  constructor(grid: Grid, planes: Planes, isBackward: boolean) {
    this.topology = new Topology(grid);
    this.#planes = planes;
    this.#weights = storageOf(grid).weights?.values;
    this.#isBackward = isBackward;
  }

  costOf(cell: number): number {
    const { cols } = this.topology;
    const row = (cell / cols) | 0;
    return this.#planes.costs[slotOf(this.#planes.stripe, row, cell - row * cols)];
  }

  parentOf(cell: number): number {
    const heading = this.#headingBack(cell);
    return heading < 0 ? -1 : this.topology.next(cell, heading);
  }

  stepBack(cell: number, path: PathBuilder): number {
    const heading = this.#headingBack(cell);
    if (heading < 0) return -1;
    path.write(heading);
    return this.topology.next(cell, heading);
  }

  pathTo(cell: number): CompactPath {
    return tracePath(this.topology, this, cell);
  }

  *cells(): Iterable<number> {
    for (let cell = 0; cell < this.topology.rows * this.topology.cols; cell++)
      if (this.costOf(cell) < Infinity) yield cell;
  }

  /** -1 for an origin, and for a cell that was not reached. */
  #headingBack(cell: number): number {
    const { costs, moves, stripe } = this.#planes;
    const { cols } = this.topology;
    const weights = this.#weights;
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    const at = slotOf(stripe, row, col);
    let best = -1;
    let least = Infinity;
    for (
      let open = costs[at] > 0 && costs[at] < Infinity ? moves[at] : 0;
      open !== 0;
      open &= open - 1
    ) {
      const heading = firstHeading(open);
      const down = ROW_STEP[heading];
      const across = COL_STEP[heading];
      const weight = weights ? weights[this.#isBackward ? cell + down * cols + across : cell] : 1;
      const next = slotOf(stripe, row + down, col + across);
      const cost = costs[next] + (heading > Heading.West ? Math.SQRT2 : 1) * weight;
      if (cost >= least || moves[next] === 0) continue;
      least = cost;
      best = heading;
    }
    return best;
  }
}

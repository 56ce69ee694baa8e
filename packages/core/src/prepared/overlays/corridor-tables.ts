// Peels dead ends until only loops and the ways between them are left, and finds the corridors that join
// the junctions there. Each corridor hangs from its first junction and each dead end from a corridor or a
// junction, so all the cells form a forest whose roots are the junctions.
import type { GridStorage } from '../../grid/storage.js';
import type { GridSpace } from '../../space/grid-space.js';
import { Bit, firstHeading } from '../../topology/square.js';
import type { Budget, Building } from '../budget.js';

/** The numbers that describe a corridor with at least one cell inside. */
export const enum Corridor {
  FirstNode,
  LastNode,
  /** The last cell inside, and the heading from there into the last node. */
  LastCell,
  LastHeading,
  Size,
}

export interface CorridorTables {
  /** The heading from each cell to its parent. */
  readonly parents: Uint8Array;
  /** The moves from each cell to its root. */
  readonly depths: Int32Array;
  /** Heavy-path decomposition: the top of each cell's path. Any ancestor is a few paths away. */
  readonly tops: Int32Array;
  /** For a dead end, the cell that it hangs from. Otherwise ~node, or ~(nodes + corridor). */
  readonly anchors: Int32Array;
  readonly nodeCells: Int32Array;
  readonly corridors: Int32Array;
  /** The cost from each cell to its root, and from the root to it. Each is empty where it would repeat the table before. */
  readonly upCosts: Float64Array;
  readonly downCosts: Float64Array;
}

const CELLS_IN_A_PIECE = 2 ** 15;
const HEAVIEST = 1;

export function buildCorridors(
  grid: GridStorage,
  space: GridSpace,
  diagonal: boolean,
  budget: Budget,
): Building<CorridorTables> {
  return new Builder(grid, space, diagonal, budget).build();
}

class Builder {
  readonly #grid: GridStorage;
  readonly #space: GridSpace;
  readonly #budget: Budget;
  readonly #tables: { -readonly [Name in keyof CorridorTables]: CorridorTables[Name] };
  /** The moves that peeling has left. */
  readonly #moves: Uint8Array;
  /** Parents before children: corridors fill it from the front, and dead ends from the back. */
  readonly #order: Int32Array;
  #corridorCells = 0;
  #firstPeeled: number;
  #nodes = 0;
  #corridors = 0;

  constructor(grid: GridStorage, space: GridSpace, diagonal: boolean, budget: Budget) {
    const { length } = grid.cells;
    this.#grid = grid;
    this.#space = space;
    this.#budget = budget;
    this.#tables = {
      parents: budget.allocate(Uint8Array, length),
      depths: budget.allocate(Int32Array, length),
      tops: budget.allocate(Int32Array, length),
      anchors: budget.allocate(Int32Array, length),
      nodeCells: budget.allocate(Int32Array, 16),
      corridors: budget.allocate(Int32Array, 16),
      upCosts: budget.allocate(Float64Array, grid.weights || diagonal ? length : 0),
      downCosts: budget.allocate(Float64Array, grid.weights ? length : 0),
    };
    this.#moves = budget.allocate(Uint8Array, length);
    this.#order = budget.allocate(Int32Array, length);
    this.#firstPeeled = length;
  }

  *build(): Building<CorridorTables> {
    const { length } = this.#grid.cells;
    const tables = this.#tables;
    const passes: ((from: number, to: number) => void)[] = [
      this.#readMoves,
      this.#peel,
      this.#findJunctions,
      this.#followCorridors,
      this.#findRings,
      this.#countDescendants,
      this.#hangFromParents,
    ];
    for (const [index, pass] of passes.entries()) {
      for (let from = 0; from < length; from += CELLS_IN_A_PIECE) {
        pass(from, Math.min(length, from + CELLS_IN_A_PIECE));
        yield (index + from / length) / passes.length;
      }
    }
    this.#budget.release(this.#moves, this.#order);
    tables.nodeCells = this.#budget.resize(tables.nodeCells, this.#nodes);
    tables.corridors = this.#budget.resize(tables.corridors, Corridor.Size * this.#corridors);
    return tables;
  }

  readonly #readMoves = (from: number, to: number): void => {
    const { cells } = this.#grid;
    for (let cell = from; cell < to; cell++) {
      // Until the forest is hung, `depths` counts descendants, and is 0 for a cell with no place yet.
      if (cells[cell] & Bit.Solid) this.#tables.depths[cell] = 1;
      else this.#moves[cell] = this.#space.exitsOf(cell);
    }
  };

  readonly #peel = (from: number, to: number): void => {
    const { parents, depths } = this.#tables;
    const [moves, order, { topology }] = [this.#moves, this.#order, this.#space];
    let first = this.#firstPeeled;
    for (let tip = from; tip < to; tip++) {
      for (let cell = tip; moves[cell] !== 0 && (moves[cell] & (moves[cell] - 1)) === 0;) {
        const heading = (parents[cell] = firstHeading(moves[cell]));
        moves[cell] = 0;
        depths[cell] = 1;
        order[--first] = cell;
        cell = topology.next(cell, heading);
        moves[cell] &= ~(1 << (heading ^ 2));
      }
    }
    this.#firstPeeled = first;
  };

  readonly #findJunctions = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) {
      const others = this.#moves[cell] & (this.#moves[cell] - 1);
      const isCorridor = others !== 0 && (others & (others - 1)) === 0;
      if (this.#tables.depths[cell] === 0 && !isCorridor) this.#addNode(cell);
    }
  };

  readonly #followCorridors = (from: number, to: number): void => {
    for (let node = from; node < Math.min(to, this.#nodes); node++) this.#followFrom(node);
  };

  /** What is left is rings without a junction, and any of their cells can stand for one. */
  readonly #findRings = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++)
      if (this.#tables.depths[cell] === 0) this.#followFrom(this.#addNode(cell));
  };

  /** Children first. A parent's `tops` holds one more than its heaviest child so far. */
  readonly #countDescendants = (from: number, to: number): void => {
    const { parents, depths: sizes, tops } = this.#tables;
    const [order, { topology }] = [this.#order, this.#space];
    for (let at = order.length - 1 - from; at >= order.length - to; at--) {
      if (at >= this.#corridorCells && at < this.#firstPeeled) continue;
      const cell = order[at];
      const parent = topology.next(cell, parents[cell]);
      sizes[parent] += sizes[cell];
      if (tops[parent] === 0 || sizes[cell] > sizes[tops[parent] - 1]) tops[parent] = cell + 1;
    }
  };

  /** Parents first. A heaviest child goes on with its parent's path, and any other begins its own. */
  readonly #hangFromParents = (from: number, to: number): void => {
    const { parents, depths, tops, anchors, nodeCells, upCosts, downCosts } = this.#tables;
    const [order, space] = [this.#order, this.#space];
    // Once `tops` is final for a cell, `moves` tells its heaviest child that it is one.
    const place = (cell: number, depth: number, top: number): void => {
      if (tops[cell] > 0) this.#moves[tops[cell] - 1] = HEAVIEST;
      depths[cell] = depth;
      tops[cell] = top;
    };
    if (from === 0) {
      this.#moves.fill(0);
      for (let node = 0; node < this.#nodes; node++) place(nodeCells[node], 0, nodeCells[node]);
    }
    for (let at = from; at < to; at++) {
      if (at >= this.#corridorCells && at < this.#firstPeeled) continue;
      const cell = order[at];
      const heading = parents[cell];
      const parent = space.topology.next(cell, heading);
      place(cell, depths[parent] + 1, this.#moves[cell] === HEAVIEST ? tops[parent] : cell);
      if (at >= this.#firstPeeled) anchors[cell] = anchors[parent] < 0 ? parent : anchors[parent];
      else anchors[cell] = ~(this.#nodes + anchors[cell]);
      if (upCosts.length > 0) upCosts[cell] = upCosts[parent] + space.costs.into(parent, heading);
      if (downCosts.length > 0)
        downCosts[cell] = downCosts[parent] + space.costs.into(cell, heading);
    }
  };

  #addNode(cell: number): number {
    const tables = this.#tables;
    if (this.#nodes === tables.nodeCells.length)
      tables.nodeCells = this.#budget.resize(tables.nodeCells, 2 * this.#nodes);
    tables.nodeCells[this.#nodes] = cell;
    tables.anchors[cell] = ~this.#nodes;
    tables.depths[cell] = 1;
    return this.#nodes++;
  }

  /** Walks each corridor that leaves a node, unless it was walked from its other end. */
  #followFrom(node: number): void {
    const tables = this.#tables;
    const { parents, depths, anchors } = tables;
    const [moves, { topology }] = [this.#moves, this.#space];
    const first = tables.nodeCells[node];
    for (let open = moves[first]; open !== 0; open &= open - 1) {
      let heading = firstHeading(open);
      let cell = first;
      while (depths[topology.next(cell, heading)] === 0) {
        cell = topology.next(cell, heading);
        parents[cell] = heading ^ 2;
        depths[cell] = 1;
        // The number of nodes is added once it is known.
        anchors[cell] = this.#corridors;
        this.#order[this.#corridorCells++] = cell;
        heading = firstHeading(moves[cell] & ~(1 << (heading ^ 2)));
      }
      if (cell === first) continue;
      const at = Corridor.Size * this.#corridors++;
      if (at === tables.corridors.length)
        tables.corridors = this.#budget.resize(tables.corridors, 2 * at);
      tables.corridors[at + Corridor.FirstNode] = node;
      tables.corridors[at + Corridor.LastNode] = ~anchors[topology.next(cell, heading)];
      tables.corridors[at + Corridor.LastCell] = cell;
      tables.corridors[at + Corridor.LastHeading] = heading;
    }
  }
}

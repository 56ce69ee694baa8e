import type { Entry, Explainable } from '../search/explainable.js';
import { gridFrom, anyStorageOf } from '../grid/grid.js';
import type { Query, Solver, SolverState } from '../search/solver.js';
import { topologyOf } from '../space/grid-space.js';
import { type Cell, cellAt, indexOf } from '../topology/cell.js';
import { Bit, countMoves, firstHeading } from '../topology/square.js';
import type { Topology } from '../topology/topology.js';
import { bfs } from './classic.js';

/**
 * Fills each dead end back to its junction, sparing the ends. In a perfect maze only the solution is
 * left. Loops and rooms cannot be filled, so a breadth-first search of what remains picks a shortest
 * path. It always looks at the whole grid. Linear time; two bytes a cell.
 */
export const deadEndFill: Solver = {
  name: 'dead-end-fill',
  summary: 'Fills in every dead end, then walks what is left.',
  shortest: true,
  complete: true,
  shapes: true,
  bytesPerCell: () => 2,
  begin: (query) => new DeadEndFill(query),
};

class DeadEndFill implements SolverState {
  readonly #query: Query;
  /** A copy of each cell's exits. A filled cell holds `#filledByte`. */
  readonly #cells: Uint8Array;
  readonly #filledByte: number;
  readonly #topology: Topology;
  readonly #ends: Set<number>;
  /** The scan for dead ends has come this far. */
  #scanned = 0;
  #lastFilled = -1;
  /** The cell behind the last one filled, which may be a dead end now. */
  #exposed = -1;
  #filled = 0;
  #walk: (SolverState & Explainable) | undefined;

  constructor(query: Query) {
    const { grid, starts, goals } = query;
    this.#query = query;
    const { cells, shaped } = anyStorageOf(grid);
    this.#cells = new Uint8Array(shaped?.exits ?? cells);
    this.#filledByte = shaped ? 0 : Bit.Solid;
    this.#topology = topologyOf(grid);
    this.#ends = new Set([...starts, ...goals].map((end) => indexOf(grid, end)));
  }

  get status(): SolverState['status'] {
    return this.#walk?.status ?? 'running';
  }

  get visited(): number {
    return this.#filled + (this.#walk?.visited ?? 0);
  }

  advance(budget: number): number {
    let taken = 0;
    for (; !this.#walk && taken < budget; taken++) {
      const cell = this.#nextDeadEnd();
      if (cell < 0) break;
      this.#fill(cell);
    }
    return taken > 0 ? taken : this.#remains().advance(budget);
  }

  lastStep(): ReturnType<SolverState['lastStep']> {
    return (
      this.#walk?.lastStep() ?? { action: 'fill', cell: cellAt(this.#query.grid, this.#lastFilled) }
    );
  }

  path(): Iterable<Cell> {
    return this.#remains().path();
  }

  entryOf(cell: number): Entry | undefined {
    return this.#walk?.entryOf?.(cell);
  }

  waiting(): Iterable<Entry> {
    return this.#walk?.waiting?.() ?? [];
  }

  #nextDeadEnd(): number {
    if (this.#exposed >= 0 && this.#isDeadEnd(this.#exposed)) return this.#exposed;
    for (; this.#scanned < this.#cells.length; this.#scanned++) {
      if (this.#isDeadEnd(this.#scanned)) return this.#scanned;
    }
    return -1;
  }

  #isDeadEnd(cell: number): boolean {
    const byte = this.#cells[cell];
    return byte !== this.#filledByte && countMoves(byte) <= 1 && !this.#ends.has(cell);
  }

  #fill(cell: number): void {
    const cells = this.#cells;
    this.#exposed = -1;
    if (cells[cell] !== 0) {
      const heading = firstHeading(cells[cell]);
      this.#exposed = this.#topology.next(cell, heading);
      cells[this.#exposed] &= ~(1 << (heading ^ 2));
    }
    cells[cell] = this.#filledByte;
    this.#lastFilled = cell;
    this.#filled++;
  }

  #remains(): SolverState {
    if (this.#walk) return this.#walk;
    const storage = anyStorageOf(this.#query.grid);
    const { shaped } = storage;
    const grid = gridFrom({
      ...storage,
      ...(shaped ? { shaped: { ...shaped, exits: this.#cells } } : { cells: this.#cells }),
    });
    return (this.#walk = bfs.begin({ ...this.#query, grid, reuse: (create) => create(grid) }));
  }
}

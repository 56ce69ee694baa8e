import { openIndexOf } from '../grid/checks.js';
import { anyStorageOf, type Grid } from '../grid/grid.js';
import type { GridStorage } from '../grid/storage.js';
import { watchGrid } from '../grid/watch.js';
import { PathBuilder } from '../paths/path-builder.js';
import type { Path } from '../paths/path.js';
import type { SolveResult } from '../search/result.js';
import { Board, createBoard } from '../engines/best-first/board.js';
import { createProfile } from '../search/forecast.js';
import { checkRequest } from '../search/request.js';
import { Scratch } from '../search/scratch.js';
import { auto } from '../solvers/auto.js';
import { answer } from '../solvers/begin.js';
import type { DiagonalRule } from '../rules/diagonal.js';
import { topologyOf } from '../space/grid-space.js';
import { type Cell, indexOf } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import { overlayOf } from './build.js';
import { Hierarchy } from './hierarchy/hierarchy.js';
import { listTables, type StoredIndex, writeIndex } from './index-bytes.js';
import type { Overlay } from './overlays/overlay.js';

/** A cost this much smaller than the sums that it came from has lost digits that matter. */
const CANCELLED = 1e-4;

/** Cheapest paths between any two cells of one grid, as it was when it was prepared. */
export class PathIndex {
  /** The rule for diagonals that it was prepared with. */
  readonly diagonal: DiagonalRule | false;
  /** `landmarks` where no hierarchy paid or fitted, and `search` where those cannot be had either. */
  readonly form: 'hierarchy' | 'landmarks' | 'search';
  /** The size of its tables. */
  readonly byteLength: number;
  readonly #stored: StoredIndex;
  readonly #storage: GridStorage;
  readonly #topology: Topology;
  readonly #assertUnchanged: () => void;
  readonly #grid: Grid;
  readonly #scratch: Scratch;
  readonly #parts: { readonly overlay: Overlay; readonly hierarchy: Hierarchy } | undefined;
  readonly #writer = new PathBuilder();

  /** @internal */
  constructor(grid: Grid, stored: StoredIndex) {
    const { rule, tables } = stored;
    this.diagonal = rule;
    this.byteLength = listTables(tables).reduce((sum, table) => sum + table.byteLength, 0);
    this.#stored = stored;
    this.#storage = anyStorageOf(grid);
    this.#topology = topologyOf(grid);
    this.#assertUnchanged = watchGrid(grid, 'after it was prepared: prepare it again');
    this.#grid = grid;
    this.#scratch = new Scratch(grid);
    this.form = !tables ? 'search' : 'bounds' in tables ? 'landmarks' : 'hierarchy';
    if (!tables) return;
    if ('bounds' in tables) {
      this.#scratch.keep(createBoard, new Board(grid, true, tables));
      // An index is for many queries, so every table pays.
      this.#scratch.reuse(createProfile).credit = Number.MAX_SAFE_INTEGER;
      return;
    }
    const overlay = overlayOf(grid, rule, tables.overlay);
    this.#parts = { overlay, hierarchy: new Hierarchy(overlay, tables.hierarchy, tables.labels) };
  }

  /** The cost of a cheapest path, which without weights or diagonals is its moves. Infinity where there is none. */
  distance(from: Cell, to: Cell): number {
    this.#assertUnchanged();
    const start = openIndexOf(this.#storage, from, 'start');
    const goal = openIndexOf(this.#storage, to, 'goal');
    if (!this.#parts) return this.#search(from, to).cost ?? Infinity;
    const { overlay, hierarchy } = this.#parts;
    let cost = overlay.direct(start, goal);
    if (cost === Infinity || !overlay.isDirectBest(start, goal))
      cost = Math.min(cost, hierarchy.cost(start, goal));
    return cost < CANCELLED * overlay.roundingScale
      ? (this.#search(from, to).cost as number)
      : cost;
  }

  /** A cheapest path, or null where there is none. */
  path(from: Cell, to: Cell): Path | null {
    this.#assertUnchanged();
    const [storage, writer] = [this.#storage, this.#writer];
    const start = openIndexOf(storage, from, 'start');
    const goal = openIndexOf(storage, to, 'goal');
    if (!this.#parts) return this.#search(from, to).path;
    const { overlay, hierarchy } = this.#parts;
    const direct = overlay.direct(start, goal);
    const isSettled = direct < Infinity && overlay.isDirectBest(start, goal);
    const cost = isSettled ? direct : Math.min(direct, hierarchy.cost(start, goal));
    if (cost === Infinity) return null;
    if (!isSettled && cost < CANCELLED * overlay.roundingScale) return this.#search(from, to).path;
    if (cost === direct) overlay.writeDirect(start, goal, writer);
    else hierarchy.write(start, goal, writer);
    const path = writer.take(this.#topology, start, goal);
    return !isSettled && this.#crossesFreeGround(path) ? this.#search(from, to).path : path;
  }

  /** What `loadIndex` takes. It holds no copy of the grid. */
  toBytes(): Uint8Array {
    this.#assertUnchanged();
    return writeIndex(this.#storage, this.#stored);
  }

  /** The hierarchy knows only costs, so where moves are free its path may wander. */
  #crossesFreeGround(path: Path): boolean {
    const { weights } = this.#storage;
    if (weights?.least !== 0) return false;
    for (const cell of path) if (weights.values[indexOf(this.#storage, cell)] === 0) return true;
    return false;
  }

  #search(start: Cell, goal: Cell): SolveResult {
    const options = { start, goal, diagonal: this.diagonal };
    return answer(checkRequest('an index', this.#grid, options, { scratch: this.#scratch }), auto);
  }
}

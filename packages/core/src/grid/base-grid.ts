import { checkArgument, invalidOption } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import { checkOptions, type OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import {
  type Cell,
  cellAt,
  checkCell,
  checkedIndexOf,
  checkSize,
  contains,
  describeCell,
  indexOf,
  type Size,
} from '../topology/cell.js';
import type { ShapeName } from '../topology/shapes/shape.js';
import { Bit, firstHeading, Heading, headingBetween, neighbor } from '../topology/square.js';
import { noteEdit } from './journal.js';
import { type GridKind, type GridStorage, isOpenAt } from './storage.js';
import { flagsOf, joinTiles, tilesOfMatrix } from './tiles.js';
import { checkWeight, copyWeights, storeWeight } from './weights.js';

/** The live storage of a grid, for code that knows of shapes. */
export let anyStorageOf: (grid: BaseGrid) => GridStorage;

/** The live storage of a square grid. Code that reads its bytes would take any other for a wrong maze. */
export function storageOf(grid: BaseGrid, who = 'this function'): GridStorage {
  const storage = anyStorageOf(grid);
  if (storage.shaped) throw needsSquares(who, grid);
  return storage;
}

export function needsSquares(
  who: string,
  { shape, levels }: Pick<BaseGrid, 'shape' | 'levels'>,
): MazeError {
  const kind = shape === 'square' ? `has ${levels} levels` : `has the shape ${shape}`;
  return new MazeError(
    'unsupported',
    `${who} needs square cells on one level, and the maze ${kind}`,
  );
}

export function isShaped({ shape, levels }: Pick<BaseGrid, 'shape' | 'levels'>): boolean {
  return shape !== 'square' || levels > 1;
}

export const SQUARES: OptionRules = {
  rows: is.anything,
  cols: is.anything,
  open: is.anything,
  wall: is.anything,
};

/** A rectangle of cells and the ways between them. Searches only read it. `Grid` adds the making of other shapes. */
export class BaseGrid {
  readonly rows: number;
  readonly cols: number;
  readonly kind: GridKind;
  readonly #storage: GridStorage;

  static {
    anyStorageOf = (grid) => {
      if (grid instanceof BaseGrid) return grid.#storage;
      throw invalidOption('grid', 'a Grid', grid);
    };
  }

  /** @internal */
  protected constructor(storage: GridStorage) {
    this.rows = storage.rows;
    this.cols = storage.cols;
    this.kind = storage.kind;
    this.#storage = storage;
  }

  /** Tiles from rows of numbers. `wall` is the number that blocks; every other one is floor. */
  static fromMatrix(matrix: readonly ArrayLike<number>[], options: { wall: number }): BaseGrid {
    const tiles = tilesOfMatrix(matrix, options);
    checkOptions('Grid.fromMatrix', options, SQUARES);
    return BaseGrid.fromTiles(tiles);
  }

  /** Tiles from one value a cell, row by row. Non-zero is open. */
  static fromTiles(tiles: Size & { open: ArrayLike<number> }): BaseGrid {
    checkSize(tiles);
    checkOptions('Grid.fromTiles', tiles, SQUARES);
    const { rows, cols } = tiles;
    const cells = joinTiles(tiles, flagsOf(tiles));
    return new BaseGrid({ rows, cols, kind: 'tiles', cells, revision: 0 });
  }

  /** Thin walls, all standing. */
  static walled(size: Size): BaseGrid {
    checkSize(size);
    checkOptions('Grid.walled', size, SQUARES);
    const { rows, cols } = size;
    return new BaseGrid({
      rows,
      cols,
      kind: 'walls',
      cells: new Uint8Array(rows * cols),
      revision: 0,
    });
  }

  /** How its cells are arranged. The rows of a `circle` are its rings, from the centre out. */
  get shape(): ShapeName {
    return this.#storage.shaped?.graph.shape.name ?? 'square';
  }

  /** How many floors it has. They are stacked, so each has `rows / levels` of the rows. */
  get levels(): number {
    return this.#storage.shaped?.graph.levels ?? 1;
  }

  /** A number that grows with every edit, for telling whether something made from the grid is stale. */
  get revision(): number {
    return this.#storage.revision;
  }

  /** False for a wall tile and for anywhere off the grid. */
  isOpen(cell: Cell): boolean {
    checkCell(cell);
    return contains(this, cell) && isOpenAt(this.#storage, indexOf(this, cell));
  }

  /** The cells one straight move away. Square ones come in the order north, east, south, west. */
  neighbors(cell: Cell): Cell[] {
    const { shaped } = this.#storage;
    const index = checkedIndexOf(this, cell);
    return this.#behind(
      cell,
      shaped ? shaped.exits[index] : this.#storage.cells[index] & Bit.Exits,
    );
  }

  /** The cells that share a side with this one, whether or not a wall stands there. */
  adjacent(cell: Cell): Cell[] {
    const index = checkedIndexOf(this, cell);
    const sides = this.#storage.shaped?.graph.sides[index] ?? Bit.Exits;
    return this.#behind(cell, sides).filter((next) => contains(this, next));
  }

  #behind(cell: Cell, sides: number): Cell[] {
    const { shaped } = this.#storage;
    const index = indexOf(this, cell);
    const cells: Cell[] = [];
    for (; sides !== 0; sides &= sides - 1) {
      const heading = firstHeading(sides);
      cells.push(
        shaped ? cellAt(this, shaped.graph.next(index, heading)) : neighbor(cell, heading),
      );
    }
    return cells;
  }

  /** A grid with the same walls and weights. An edit to either leaves the other alone. */
  clone(): BaseGrid {
    const { rows, cols, kind, cells, shaped, weights } = this.#storage;
    return new BaseGrid({
      rows,
      cols,
      kind,
      cells: cells.slice(),
      shaped: shaped && { ...shaped, exits: shaped.exits.slice() },
      weights: weights && { ...weights, values: weights.values.slice() },
      revision: 0,
    });
  }

  /** A fresh array of each cell's exits, row by row: 1 north, 2 east, 4 south, 8 west. */
  toExits(): Uint8Array {
    if (isShaped(this)) throw needsSquares('toExits', this);
    const { cells } = this.#storage;
    const exits = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) exits[index] = cells[index] & Bit.Exits;
    return exits;
  }

  /** Whether the cells have entry costs of their own. */
  get weighted(): boolean {
    return this.#storage.weights !== undefined;
  }

  /** What each weight takes to hold: 1 while all are whole and up to 255, or else 8. It is 0 without weights. */
  get weightBytes(): number {
    return this.#storage.weights?.values.BYTES_PER_ELEMENT ?? 0;
  }

  /** What it costs to enter a cell. */
  weightAt(cell: Cell): number {
    const index = checkedIndexOf(this, cell);
    return this.#storage.weights?.values[index] ?? 1;
  }

  /** Copies an entry cost of 0 or more for each cell, row by row. `null` makes them all 1 again. */
  setWeights(weights: ArrayLike<number> | null): void {
    const copy = weights === null ? undefined : copyWeights(this.#storage, weights);
    const values = this.#storage.weights?.values;
    const isSame =
      copy && values ? copy.values.every((it, cell) => it === values[cell]) : !copy && !values;
    if (!isSame) this.#edit().weights = copy;
  }

  setWeight(cell: Cell, weight: number): void {
    const index = checkedIndexOf(this, cell);
    checkWeight(this, index, weight);
    if (weight === this.weightAt(cell)) return;
    const storage = this.#edit(index);
    storage.weights ??= { values: new Uint8Array(storage.cells.length).fill(1), least: 1, most: 1 };
    storeWeight(storage.weights, storage.cells, index, weight);
  }

  /** Removes the thin wall between two adjacent cells. */
  link(a: Cell, b: Cell): void {
    this.#checkThinWall(a, b);
    const solid = [a, b].find((cell) => !this.isOpen(cell));
    if (solid) throw new MazeError('cell-on-wall', `the cell ${describeCell(solid)} is solid`);
    this.#setExit(a, b, true);
  }

  /** Builds the thin wall between two adjacent cells. */
  unlink(a: Cell, b: Cell): void {
    this.#checkThinWall(a, b);
    this.#setExit(a, b, false);
  }

  /** Makes a cell floor or solid. A tile joins its open neighbours; thin walls stay standing. */
  setOpen(cell: Cell, open: boolean): void {
    const index = checkedIndexOf(this, cell);
    checkArgument('open', open, is.flag);
    const { shaped } = this.#storage;
    if (shaped && this.kind === 'walls') throw needsSquares('between thin walls, setOpen', this);
    if (open ? this.isOpen(cell) : !this.isOpen(cell)) return;
    if (shaped && !shaped.graph.floor.has(cell.row % shaped.graph.floor.rows, cell.col))
      throw new MazeError('cell-off-grid', `the cell ${describeCell(cell)} is past its ring`);
    const { cells, weights } = this.#edit(index);
    cells[index] = open ? 0 : Bit.Solid;
    if (weights) storeWeight(weights, cells, index, weights.values[index]);
    for (const next of this.adjacent(cell))
      if (this.isOpen(next)) this.#setExit(cell, next, open && this.kind === 'tiles');
  }

  #checkThinWall(a: Cell, b: Cell): void {
    if (this.kind === 'tiles')
      throw new MazeError('unsupported', 'a tile grid has no thin walls: use setOpen');
    if (this.#sideBetween(a, b) >= 0) return;
    const message = `${describeCell(a)} and ${describeCell(b)} do not share a wall`;
    throw new MazeError('not-adjacent', message);
  }

  /** -1 unless the two share a side. */
  #sideBetween(a: Cell, b: Cell): number {
    const [from, to] = [checkedIndexOf(this, a), checkedIndexOf(this, b)];
    const heading = headingBetween(a, b);
    return (
      this.#storage.shaped?.graph.sideBetween(from, to) ?? (heading > Heading.West ? -1 : heading)
    );
  }

  #setExit(a: Cell, b: Cell, open: boolean): void {
    const [side, from, to] = [this.#sideBetween(a, b), indexOf(this, a), indexOf(this, b)];
    const exitsOf = ({ shaped, cells }: GridStorage): Uint8Array => shaped?.exits ?? cells;
    if (((exitsOf(this.#storage)[to] >> (side ^ 2)) & 1) === Number(open)) return;
    const exits = exitsOf(this.#edit(from));
    exits[from] = open ? exits[from] | (1 << side) : exits[from] & ~(1 << side);
    exits[to] = open ? exits[to] | (1 << (side ^ 2)) : exits[to] & ~(1 << (side ^ 2));
  }

  /** The storage, ready to be written to. Shared arrays are copied on write. */
  #edit(cell?: number): GridStorage {
    const storage = this.#storage;
    if (storage.isShared) {
      storage.cells = storage.cells.slice();
      storage.weights &&= { ...storage.weights, values: storage.weights.values.slice() };
      storage.isShared = false;
    }
    storage.revision++;
    if (cell !== undefined) noteEdit(storage, cell);
    return storage;
  }
}

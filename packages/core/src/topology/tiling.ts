import type { Cell, Size } from './cell.js';

/** A rectangle of cells, by its top left cell and its size. */
export interface Tile extends Cell, Size {}

/** Cuts a maze into tiles, which are numbered in reading order. Those at the right and the bottom are cut short. */
export class Tiling {
  readonly size: Size;
  readonly down: number;
  readonly across: number;
  readonly #height: number;
  readonly #width: number;

  constructor({ rows, cols }: Size, height: number, width = height) {
    this.size = { rows, cols };
    this.down = Math.ceil(rows / height);
    this.across = Math.ceil(cols / width);
    this.#height = height;
    this.#width = width;
  }

  get count(): number {
    return this.down * this.across;
  }

  /** The tile that holds a cell. */
  indexAt(row: number, col: number): number {
    return Math.floor(row / this.#height) * this.across + Math.floor(col / this.#width);
  }

  tileOf(index: number): Tile {
    const row = this.#height * Math.floor(index / this.across);
    const col = this.#width * (index % this.across);
    const rows = Math.min(this.#height, this.size.rows - row);
    return { row, col, rows, cols: Math.min(this.#width, this.size.cols - col) };
  }

  *[Symbol.iterator](): IterableIterator<Tile> {
    for (let index = 0; index < this.count; index++) yield this.tileOf(index);
  }
}

/** A tile with as much of a margin on each side as the maze has room for. */
export function withMargin(tile: Tile, margin: number, maze: Size): Tile {
  const [row, col] = [Math.max(0, tile.row - margin), Math.max(0, tile.col - margin)];
  return {
    row,
    col,
    rows: Math.min(maze.rows, tile.row + tile.rows + margin) - row,
    cols: Math.min(maze.cols, tile.col + tile.cols + margin) - col,
  };
}

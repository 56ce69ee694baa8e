import type { ScratchFile } from '@mazeworks/io/internal';
import { LRUCache } from 'lru-cache';
import type { Quadtree } from '../tiles/quadtree.js';

/** The cheapest way to a cell so far. */
export interface Label {
  readonly cost: number;
  /** The region whose search found it, or -1 for a start. */
  readonly region: number;
  /** The labelled cell at which that search began, or -1 where it could not tell. */
  readonly from: number;
}

const enum Field {
  Cost,
  /** Plus two, so that what was never written has no label. */
  Region,
  From,
  Length,
}

/** The labels of the ends and of the cells on lines. A tile's side is a page, which goes to disk when memory is short. */
export class Labels {
  readonly #tree: Quadtree;
  readonly #pages: LRUCache<number, Float64Array>;
  readonly #ends = new Map<number, Float64Array>();
  /** Where `#find` found a label. */
  #page: Float64Array = new Float64Array(0);
  #at = 0;
  #pageNumber = -1;

  constructor(tree: Quadtree, scratch: ScratchFile, bytes: number) {
    const pageBytes = 8 * Field.Length * tree.side;
    this.#tree = tree;
    this.#pages = new LRUCache<number, Float64Array>({
      max: Math.min(Math.ceil(bytes / pageBytes), 2 * tree.tiles.count),
      memoMethod(number) {
        const page = new Uint8Array(pageBytes);
        scratch.read(page, number * pageBytes);
        return new Float64Array(page.buffer);
      },
      dispose(page, number) {
        scratch.write(new Uint8Array(page.buffer), number * pageBytes);
      },
    });
  }

  costOf(cell: number): number {
    this.#find(cell);
    return this.#page[this.#at + Field.Region] ? this.#page[this.#at + Field.Cost] : Infinity;
  }

  get(cell: number): Label {
    const cost = this.costOf(cell);
    const [page, at] = [this.#page, this.#at];
    return { cost, region: page[at + Field.Region] - 2, from: page[at + Field.From] };
  }

  /** False if the cell has as cheap a label already. */
  improve(cell: number, cost: number, region: number, from: number): boolean {
    if (cost >= this.costOf(cell)) return false;
    this.#page[this.#at + Field.Cost] = cost;
    this.#page[this.#at + Field.Region] = region + 2;
    this.#page[this.#at + Field.From] = from;
    return true;
  }

  #find(cell: number): void {
    const { size, side, tiles } = this.#tree;
    const row = Math.floor(cell / size.cols);
    const col = cell - row * size.cols;
    const isAcross = row % side === 0;
    if (!isAcross && col % side !== 0) {
      if (!this.#ends.has(cell)) this.#ends.set(cell, new Float64Array(Field.Length));
      [this.#page, this.#at, this.#pageNumber] = [this.#ends.get(cell) as Float64Array, 0, -1];
      return;
    }
    const number = 2 * tiles.indexAt(row, col) + Number(isAcross);
    if (number !== this.#pageNumber) this.#page = this.#pages.memo((this.#pageNumber = number));
    this.#at = Field.Length * ((isAcross ? col : row) % side);
  }
}

import type { GridStorage } from './storage.js';

/** It remembers at least so many edits, or one for so many cells. After more, starting afresh is as quick as catching up. */
const FEWEST_EDITS = 4096;
const CELLS_AN_EDIT = 16;

/** Which cell each edit changed. A bundle that starts none leaves it out. */
class Journal {
  readonly #most: number;
  /** Each run of edits to one cell, with its last revision. */
  readonly #cells: number[] = [];
  readonly #revisions: number[] = [];
  /** It has every edit after the one revision, up to the other. */
  #oldest: number;
  #newest: number;

  constructor({ rows, cols, revision }: GridStorage) {
    this.#most = Math.max(FEWEST_EDITS, Math.ceil((rows * cols) / CELLS_AN_EDIT));
    this.#oldest = this.#newest = revision;
  }

  note(revision: number, cell: number): void {
    const [cells, revisions] = [this.#cells, this.#revisions];
    if (revision !== this.#newest + 1) this.#forget(cells.length, revision - 1);
    else if (cells.length === 2 * this.#most) this.#forget(this.#most, revisions[this.#most - 1]);
    if (cells.at(-1) !== cell) cells.push(cell);
    this.#newest = revisions[cells.length - 1] = revision;
  }

  between(since: number, until: number): number[] | undefined {
    if (since < this.#oldest || until !== this.#newest) return undefined;
    return this.#cells.slice(this.#revisions.findLastIndex((revision) => revision <= since) + 1);
  }

  #forget(count: number, upTo: number): void {
    this.#cells.splice(0, count);
    this.#revisions.splice(0, count);
    this.#oldest = upTo;
  }
}

const journals = /* @__PURE__ */ new WeakMap<GridStorage, Journal>();

/** From now on the grid notes its edits. */
export function startJournal(storage: GridStorage): void {
  if (!journals.has(storage)) journals.set(storage, new Journal(storage));
}

export function noteEdit(storage: GridStorage, cell: number): void {
  journals.get(storage)?.note(storage.revision, cell);
}

/** The cells that were edited after a revision, or undefined if some edit was not noted. */
export function editsSince(storage: GridStorage, since: number): number[] | undefined {
  return since === storage.revision ? [] : journals.get(storage)?.between(since, storage.revision);
}

import { anyStorageOf, type Grid } from '../grid/grid.js';
import { editsSince, startJournal } from '../grid/journal.js';

export const UPDATE = Symbol();

/** Working memory that outlasts an edit of its grid. Any other is dropped. */
export interface Updatable {
  /** Hears which cells were edited; their neighbours' exits may have changed too. False if it cannot follow them. Null if no edit matters. */
  readonly [UPDATE]: ((cells: readonly number[]) => boolean) | null;
}

/** What a `Searcher` keeps between queries, each part under the function that made it. */
export class Scratch {
  readonly #grid: Grid;
  readonly #parts = new Map<object, unknown>();
  #revision: number;

  constructor(grid: Grid) {
    this.#revision = anyStorageOf(grid).revision;
    this.#grid = grid;
    startJournal(anyStorageOf(grid));
  }

  readonly reuse = <Part>(create: (grid: Grid) => Part): Part => {
    if (!this.#parts.has(create)) this.#parts.set(create, create(this.#grid));
    return this.#parts.get(create) as Part;
  };

  /** Gives `reuse` a part that was made in another way. */
  keep<Part>(create: (grid: Grid) => Part, part: Part): void {
    this.#parts.set(create, part);
  }

  /** The same as `reuse`, but it makes nothing. */
  peek<Part>(create: (grid: Grid) => Part): Part | undefined {
    return this.#parts.get(create) as Part | undefined;
  }

  followEdits(): void {
    if (this.#grid.revision === this.#revision) return;
    const storage = anyStorageOf(this.#grid);
    const edited = editsSince(storage, this.#revision);
    for (const [create, part] of this.#parts) {
      const update = (Object(part) as Partial<Updatable>)[UPDATE];
      if (update !== null && !(edited && update?.(edited))) this.#parts.delete(create);
    }
    this.#revision = storage.revision;
  }
}

/** For a part that stays right after edits, but slowly gets worse. It lasts for one edit to every 32 cells. */
export function wearsOut({ rows, cols }: Grid): (cells: readonly number[]) => boolean {
  let left = (rows * cols) / 32;
  return ({ length }) => (left -= length) > 0;
}

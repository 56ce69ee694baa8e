import type { GridStorage } from './storage.js';

/** So many edits are remembered. After more, whoever follows a grid starts afresh. */
const LENGTH = 4096;

/** Which cell each edit changed, in a ring of revisions and cells. A bundle that starts none leaves it out. */
class Journal {
  readonly #ring = new Float64Array(2 * LENGTH);

  note(revision: number, cell: number): void {
    this.#ring[2 * (revision % LENGTH)] = revision;
    this.#ring[2 * (revision % LENGTH) + 1] = cell;
  }

  cellOf(revision: number): number | undefined {
    const at = 2 * (revision % LENGTH);
    return this.#ring[at] === revision ? this.#ring[at + 1] : undefined;
  }
}

const journals = /* @__PURE__ */ new WeakMap<GridStorage, Journal>();

/** From now on the grid notes its edits. */
export function startJournal(storage: GridStorage): void {
  if (!journals.has(storage)) journals.set(storage, new Journal());
}

export function noteEdit(storage: GridStorage, cell: number): void {
  journals.get(storage)?.note(storage.revision, cell);
}

/** The cells that were edited after a revision, or undefined if some edit was not noted. */
export function editsSince(storage: GridStorage, since: number): number[] | undefined {
  const journal = journals.get(storage);
  const cells: number[] = [];
  while (since++ < storage.revision) {
    const cell = journal?.cellOf(since);
    if (cell === undefined) return undefined;
    cells.push(cell);
  }
  return cells;
}

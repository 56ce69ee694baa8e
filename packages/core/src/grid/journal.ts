import type { GridStorage } from './storage.js';

/** So many edits are remembered. After more, whoever follows a grid starts afresh. */
const LENGTH = 4096;

const journals = /* @__PURE__ */ new WeakMap<GridStorage, Float64Array>();

/** From now on the grid notes which cell each edit changes, in a ring of revisions and cells. */
export function startJournal(storage: GridStorage): void {
  if (!journals.has(storage)) journals.set(storage, new Float64Array(2 * LENGTH));
}

export function noteEdit(storage: GridStorage, cell: number): void {
  const journal = journals.get(storage);
  if (!journal) return;
  journal[2 * (storage.revision % LENGTH)] = storage.revision;
  journal[2 * (storage.revision % LENGTH) + 1] = cell;
}

/** The cells that were edited after a revision, or undefined if some edit was not noted. */
export function editsSince(storage: GridStorage, since: number): number[] | undefined {
  const journal = journals.get(storage);
  const cells: number[] = [];
  while (since++ < storage.revision) {
    if (journal?.[2 * (since % LENGTH)] !== since) return undefined;
    cells.push(journal[2 * (since % LENGTH) + 1]);
  }
  return cells;
}

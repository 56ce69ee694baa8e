// Keeps a maze that no recipe gives: in the address if it fits, and otherwise in the browser's store.
import type { Maze } from '@mazeworks/core';
import { createStore, delMany, get, keys, set, update } from 'idb-keyval';
import type { Source } from '../model/address.js';
import { pack, unpack } from './packed-maze.js';

/** Chat programs and mail cut off links that are much longer. */
const LONGEST_TEXT = 8000;
/** Deflate shrinks nothing to less than a thousandth. */
const MOST_BYTES_TO_TRY = 1000 * LONGEST_TEXT;
/** Of mazes, and as many again of their outdated copies. */
const MOST_STORED = 30;
/** The key of the one record that is not a maze. */
const NOTES = 'notes';
const STORE = createStore('mazeworks', 'mazes');

/** By key. A copy that some tab has opened is never outdated, since that tab's address names it. */
type Notes = Partial<Record<string, 'opened' | 'outdated'>>;

/** `saved` rejects if the store is full or disabled. A stored copy is never written over. */
export async function keep(
  maze: Maze,
  outdated?: Source,
): Promise<{ source: Source; saved?: Promise<void> }> {
  const bytes = pack(maze);
  if (bytes.length <= MOST_BYTES_TO_TRY) {
    const deflated = await through(new CompressionStream('deflate'), bytes);
    if (deflated.length <= 0.75 * LONGEST_TEXT)
      return { source: { kind: 'maze', text: toBase64Url(deflated) } };
  }
  // Keys sort by age.
  const text = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  return { source: { kind: 'stored', text }, saved: store(text, bytes, outdated) };
}

export async function recall({ kind, text }: Source): Promise<Maze> {
  if (kind === 'stored') {
    const bytes = await get<unknown>(text, STORE);
    if (!(bytes instanceof Uint8Array))
      throw new Error('it was too large for a link, and this browser does not hold it');
    // A full store can still be read.
    await update<Notes>(NOTES, (notes) => ({ ...notes, [text]: 'opened' }), STORE).catch(() => 0);
    return unpack(bytes);
  }
  try {
    const deflated = fromBase64Url(text.slice(0, LONGEST_TEXT));
    return unpack(await through(new DecompressionStream('deflate'), deflated));
  } catch {
    throw new Error('it is damaged or cut short');
  }
}

async function store(key: string, bytes: Uint8Array, outdated?: Source): Promise<void> {
  await set(key, bytes, STORE);
  const others = (await keys<string>(STORE)).filter((it) => it !== key && it !== NOTES);
  let dropped: string[] = [];
  const dropOldest = (old: Notes = {}): Notes => {
    const notes: Notes = {
      ...(outdated?.kind === 'stored' && { [outdated.text]: 'outdated' }),
      ...old,
    };
    dropped = [true, false].flatMap((isOutdated) =>
      others.filter((it) => (notes[it] === 'outdated') === isOutdated).slice(0, 1 - MOST_STORED),
    );
    return Object.fromEntries(Object.entries(notes).filter(([it]) => !dropped.includes(it)));
  };
  await update(NOTES, dropOldest, STORE);
  await delMany(dropped, STORE);
}

async function through(
  stream: CompressionStream | DecompressionStream,
  bytes: Uint8Array,
): Promise<Uint8Array> {
  const output = new Blob([bytes as BlobPart]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
    char.charCodeAt(0),
  );
}

// The file that holds one shard's work, which docs/formats.md gives byte by byte.
import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { is, type Rule } from '@mazeworks/core/internal/checks';
import { checksum, readAt } from '@mazeworks/io/internal';
import { saveFile } from '@mazeworks/io/node';
import type { Work } from '../progress.js';
import { PartError, type PartFault } from './part-error.js';

/** Share `index` of `count`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export type PartKind = 'reduced' | 'generated';

const MOST_SHARDS = 99_999;

export const SHARD: Rule = [
  `{ index, count } with an index from 1 to a count of at most ${MOST_SHARDS}`,
  (value) => {
    const { index, count } = Object(value) as Shard;
    return is.whole(1, MOST_SHARDS)[1](count) && is.whole(1, count)[1](index);
  },
];

/** Its share of `total` things, which differs from the others' by at most one. */
export function shareOf({ index, count }: Shard, total: number): { from: number; to: number } {
  return {
    from: Math.floor(((index - 1) * total) / count),
    to: Math.floor((index * total) / count),
  };
}

const MAGIC = Buffer.from('\x89PART\r\n\x1a', 'latin1');
const VERSION = 1;
/** The magic, the version, and the length of the description. */
const HEAD_BYTES = 16;
const CHUNK_BYTES = 2 ** 20;
const DAMAGED = 'is damaged';

/** A part whose checksum is right. */
export class Part {
  readonly shard: Shard;
  /** What it says of the maze that it came from. */
  readonly maze: Readonly<Record<string, unknown>>;
  /** Of its body. */
  readonly length: number;
  readonly #path: string;
  readonly #offset: number;

  constructor(
    path: string,
    description: Pick<Part, 'shard' | 'maze'>,
    offset: number,
    length: number,
  ) {
    ({ shard: this.shard, maze: this.maze } = description);
    this.length = length;
    this.#path = path;
    this.#offset = offset;
  }

  /** The file is open only for the read, since there may be more parts than descriptors. */
  read(bytes: Uint8Array, position: number): void {
    const fd = openSync(this.#path, 'r');
    try {
      bytes.fill(0, readAt(fd, bytes, this.#offset + position));
    } finally {
      closeSync(fd);
    }
  }
}

/** A body in pieces. */
export function* chunksOf(body: Pick<Part, 'read'>, length: number): Iterable<Uint8Array> {
  for (let position = 0; position < length; position += CHUNK_BYTES) {
    const chunk = new Uint8Array(Math.min(CHUNK_BYTES, length - position));
    body.read(chunk, position);
    yield chunk;
  }
}

/** Makes the folder if need be, and returns the path that a shard's part has in it. */
export function placeOfPart(folder: string, kind: PartKind, shard: Shard): string {
  mkdirSync(folder, { recursive: true });
  return join(folder, nameOf(kind, shard));
}

function nameOf(kind: PartKind, { index, count }: Shard): string {
  return `${kind}-${index}-of-${count}.part`;
}

/** The file appears whole or not at all. */
export function writePart(
  path: string,
  description: { kind: PartKind } & Pick<Part, 'shard' | 'maze'>,
  body: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const json = Buffer.from(JSON.stringify(description));
  const head = Buffer.concat([MAGIC, word(VERSION), word(json.length), json]);
  async function* chunks(): AsyncIterable<Uint8Array> {
    let sum = checksum(head);
    yield head;
    for await (const chunk of body) {
      sum = checksum(chunk, sum);
      yield chunk;
    }
    yield word(sum);
  }
  return saveFile(path, chunks());
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32LE(value);
  return bytes;
}

/** Why a sound part does not belong, if there is a reason. */
type Verdict = string | undefined;

/** All the parts of a kind, in order, or a `PartError` that names every one that is unfit. */
export function* openParts(
  folder: string,
  kind: PartKind,
  judge: (part: Part) => Verdict | Work<Verdict>,
): Work<Part[]> {
  const { count, sizes } = findSet(folder, kind);
  const progress = { done: 0, total: [...sizes.values()].reduce((a, b) => a + b, 0) };
  const [parts, faults] = [[] as Part[], [] as PartFault[]];
  for (let index = 1; index <= count; index++) {
    const part = sizes.has(index)
      ? yield* readPart(folder, kind, { index, count }, progress)
      : 'is missing';
    const verdict = part instanceof Part ? judge(part) : part;
    const reason = typeof verdict === 'object' ? yield* verdict : verdict;
    if (reason) faults.push({ index, reason });
    else parts.push(part as Part);
  }
  if (faults.length > 0) throw new PartError(folder, count, faults);
  return parts;
}

/** A folder may hold runs with different counts of shards. The one that was written to last is meant. */
function findSet(folder: string, kind: PartKind): { count: number; sizes: Map<number, number> } {
  const pattern = new RegExp(`^${kind}-([1-9]\\d*)-of-([1-9]\\d*)\\.part$`);
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  const files = names.flatMap((name) => {
    const [index, count] = pattern.exec(name)?.slice(1).map(Number) ?? [];
    if (!SHARD[1]({ index, count })) return [];
    const { size, mtimeMs } = statSync(join(folder, name));
    return [{ index, count, size, mtimeMs }];
  });
  const { count = 1 } = files.sort((a, b) => a.mtimeMs - b.mtimeMs).at(-1) ?? {};
  const set = files.filter((file) => file.count === count);
  return { count, sizes: new Map(set.map(({ index, size }) => [index, size])) };
}

/** The part, or what is wrong with it. */
function* readPart(
  folder: string,
  kind: PartKind,
  shard: Shard,
  progress: { done: number; total: number },
): Work<Part | string> {
  const path = join(folder, nameOf(kind, shard));
  const fd = openSync(path, 'r');
  try {
    const end = fstatSync(fd).size - 4;
    if (end < HEAD_BYTES) return DAMAGED;
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end));
    const read = (position: number, length: number): Buffer =>
      buffer.subarray(0, readAt(fd, buffer.subarray(0, length), position));
    let sum = 0;
    for (let at = 0; at < end; at += CHUNK_BYTES) {
      const chunk = read(at, Math.min(CHUNK_BYTES, end - at));
      sum = checksum(chunk, sum);
      yield { stage: 'checking', done: (progress.done += chunk.length), total: progress.total };
    }
    if (!read(end, 4).equals(word(sum)) || !read(0, MAGIC.length).equals(MAGIC)) return DAMAGED;
    const head = read(0, HEAD_BYTES);
    const [version, length] = [head.readUint32LE(8), head.readUint32LE(12)];
    if (version !== VERSION) return `is of version ${version}, and this Mazeworks reads ${VERSION}`;
    const said = JSON.parse(read(HEAD_BYTES, length).toString()) as Part & { kind: PartKind };
    if (nameOf(said.kind, said.shard) !== nameOf(kind, shard))
      return `holds what belongs in ${nameOf(said.kind, said.shard)}`;
    return new Part(path, said, HEAD_BYTES + length, end - HEAD_BYTES - length);
  } finally {
    closeSync(fd);
  }
}

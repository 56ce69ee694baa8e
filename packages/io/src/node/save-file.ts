import {
  type BigIntStats,
  closeSync,
  constants,
  createWriteStream,
  fstatSync,
  ftruncateSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { access, open, stat, writeFile } from 'node:fs/promises';
import { constants as system } from 'node:os';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { checkArgument, is } from '@mazeworks/core/internal/checks';
import { targetOf } from './same-file.js';
import { openNameless, readAt, temporaryIn } from './scratch-file.js';

type Chunks = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/** The library adds up to 11 bytes to a name for its temporary file, and most systems allow 255. */
const LONGEST_PLAIN_NAME = 244;
const BYTES_MOVED_AT_ONCE = 1 << 22;

/**
 * Writes a file so that a failure or a signal leaves the old one whole, and keeps its mode, its owner
 * and any symbolic link to it. A device, a pipe or an open descriptor is written to, not replaced.
 */
export async function saveFile(path: string, content: Chunks): Promise<void> {
  checkArgument('the path', path, is.string);
  checkArgument('the chunks', content, [
    'an iterable of bytes or strings',
    (value) =>
      [Symbol.iterator, Symbol.asyncIterator].some((key) => key in Object(value)) &&
      !ArrayBuffer.isView(value),
  ]);
  const chunks = checked(content);
  const existing = await stat(path, { bigint: true }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  });
  const stream = existing && openStreamTo(path, existing);
  if (stream) return pipeline(chunks, stream, { end: false });
  if (existing && !existing.isFile()) return writeFile(path, chunks);
  if (existing) await checkWritable(path, existing);

  // Making the chunks may hold the thread for long, and a signal's handler would wait for that.
  // So they first go to a file with no name, which needs no handler.
  const target = targetOf(path);
  const staged = openNameless(dirname(target));
  try {
    for await (const chunk of chunks) writeFileSync(staged, chunk);
    await replace(target, staged, existing || undefined);
  } finally {
    closeSync(staged);
  }
}

async function replace(target: string, staged: number, existing?: BigIntStats): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The library takes its data whole, so a huge maze is moved in through its hook instead.
  const tmpfileCreated = (temporary: string): Promise<void> => moveInto(temporary, staged);
  if (Buffer.byteLength(basename(target)) <= LONGEST_PLAIN_NAME)
    return writeFileAtomic(target, '', { tmpfileCreated } as object);

  const short = temporaryIn(dirname(target));
  const [mode, uid, gid] = [existing?.mode, existing?.uid, existing?.gid].map(Number);
  await writeFileAtomic(short, '', {
    tmpfileCreated,
    ...(existing && { mode, chown: { uid, gid } }),
  } as object);
  try {
    renameSync(short, target);
  } finally {
    rmSync(short, { force: true });
  }
}

/** From the end backwards, so that the one file shrinks as the other grows. */
async function moveInto(path: string, from: number): Promise<void> {
  const { size } = fstatSync(from);
  const buffer = Buffer.allocUnsafe(Math.min(size, BYTES_MOVED_AT_ONCE));
  const file = await open(path, 'r+');
  try {
    for (let end = size, start; end > 0; end = start) {
      start = BYTES_MOVED_AT_ONCE * Math.floor((end - 1) / BYTES_MOVED_AT_ONCE);
      readAt(from, buffer.subarray(0, end - start), start);
      ftruncateSync(from, start);
      for (let at = start; at < end;)
        at += (await file.write(buffer, at - start, end - at, at)).bytesWritten;
    }
  } finally {
    await file.close();
  }
}

async function* checked(chunks: Chunks): AsyncIterable<Uint8Array | string> {
  for await (const chunk of chunks) {
    checkArgument('each chunk', chunk, [
      'bytes or a string',
      (value) => typeof value === 'string' || ArrayBuffer.isView(value),
    ]);
    yield chunk;
  }
}

/** A shell may have opened the file to append to it, and only its descriptor knows that. */
function openStreamTo(path: string, { dev, ino }: BigIntStats): NodeJS.WritableStream | undefined {
  const holds = (fd: number): boolean => {
    // After a plain fstat of a pipe, Node 24's next import can fail to follow a symbolic link, and load an empty module.
    const held = fstatSync(fd, { bigint: true });
    return held.dev === dev && held.ino === ino;
  };
  if (ino !== 0n && holds(1)) return process.stdout;
  if (ino !== 0n && holds(2)) return process.stderr;
  const fd = Number(/^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1]);
  return fd > 2 && fstatSync(fd).isFile()
    ? createWriteStream('', { fd, autoClose: false })
    : undefined;
}

/** Renaming needs no right to the file itself, and root has every right, so both are asked here. */
async function checkWritable(path: string, { mode }: BigIntStats): Promise<void> {
  await access(path, constants.W_OK);
  if (mode & 0o222n) return;
  throw Object.assign(new Error(`EACCES: ${path} is read-only`), {
    code: 'EACCES',
    errno: -system.errno.EACCES,
    path,
  });
}

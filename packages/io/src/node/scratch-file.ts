import { randomUUID } from 'node:crypto';
import {
  closeSync,
  ftruncateSync,
  openSync,
  readSync,
  statfsSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { MazeError } from '@mazeworks/core';

const CHUNK_BYTES = 2 ** 16;

/** Fills `bytes` from a file, and returns how many it had there. */
export function readAt(fd: number, bytes: Uint8Array, position: number): number {
  let filled = 0;
  for (let got = 1; got > 0 && filled < bytes.length; filled += got)
    got = readSync(fd, bytes, filled, bytes.length - filled, position + filled);
  return filled;
}

export function temporaryIn(folder: string): string {
  return join(folder, `mazeworks-${randomUUID()}`);
}

/** A file whose name is removed as soon as it is open, so that no crash or signal can leave it behind. */
export function openNameless(folder: string): number {
  const path = temporaryIn(folder);
  const fd = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return fd;
}

/** Such a file, which is made when it is first written to. */
export class ScratchFile {
  bytesRead = 0;
  readonly #folder: string;
  #fd: number | undefined;
  #appended = 0;
  readonly #waiting: Uint8Array[] = [];
  #waitingBytes = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** What was never written reads as zeros. */
  read(bytes: Uint8Array, position: number): void {
    const length = this.#fd === undefined ? 0 : readAt(this.#fd, bytes, position);
    bytes.fill(0, length);
    this.bytesRead += length;
  }

  write(bytes: Uint8Array, position: number): void {
    try {
      this.#fd ??= openNameless(this.#folder);
      for (let at = 0; at < bytes.length;)
        at += writeSync(this.#fd, bytes, at, bytes.length - at, position + at);
    } catch (error) {
      throw unusable(this.#folder, error);
    }
  }

  /** Short pieces wait to be written together, so they must not change. */
  append(bytes: Uint8Array): void {
    this.#waiting.push(bytes);
    if ((this.#waitingBytes += bytes.length) >= CHUNK_BYTES) this.#flush();
  }

  #flush(): void {
    if (this.#waitingBytes === 0) return;
    this.write(Buffer.concat(this.#waiting.splice(0)), this.#appended);
    this.#appended += this.#waitingBytes;
    this.#waitingBytes = 0;
  }

  /** What was appended, in pieces. */
  *chunks(): Iterable<Uint8Array> {
    this.#flush();
    for (let position = 0; position < this.#appended; position += CHUNK_BYTES) {
      const chunk = new Uint8Array(Math.min(CHUNK_BYTES, this.#appended - position));
      this.read(chunk, position);
      yield chunk;
    }
  }

  clear(): void {
    if (this.#fd !== undefined) ftruncateSync(this.#fd);
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
  }
}

/** Refuses now what would otherwise fail after hours. */
export function checkRoom(folder: string, bytes: number): void {
  const trial = new ScratchFile(folder);
  trial.write(new Uint8Array(0), 0);
  trial.close();
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize >= bytes) return;
  const [needed, free] = [Math.ceil(bytes / 1e6), Math.floor((bavail * bsize) / 1e6)];
  throw new MazeError(
    'too-large',
    `this may need ${needed} MB of disk in ${folder}, where ${free} MB is free`,
  );
}

function unusable(folder: string, error: unknown): MazeError {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new MazeError(
    code === 'ENOSPC' ? 'too-large' : 'invalid-option',
    `cannot keep scratch files in ${folder}: ${reason}`,
  );
}

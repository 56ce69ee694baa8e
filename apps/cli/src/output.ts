import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileError } from './failure.js';
import { withProgress } from './progress.js';
import { onFatalSignal } from './signals.js';

export type Chunks = Iterable<Uint8Array | string>;

const BATCH_BYTES = 1 << 16;

/** Writes to a file, or to standard output if there is none or it is `-`. */
export async function write(chunks: Chunks, path?: string): Promise<void> {
  if (path === undefined || path === '-') {
    for (const batch of batched(chunks)) {
      if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    }
    return;
  }
  try {
    await withProgress({ verb: 'Writing', unit: 'bytes' }, (report) =>
      replaceFile(path, batched(chunks, report)),
    );
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Writes beside the file and renames, so that a failure or a signal leaves the old one whole. */
async function replaceFile(path: string, batches: Iterable<Uint8Array>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return writeFile(path, batches);

  const target = existing ? await realpath(path) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 64)}.${randomUUID()}.tmp`);
  const discard = (): void => {
    rmSync(temporary, { force: true });
  };
  const release = onFatalSignal(discard);
  try {
    const file = await open(temporary, 'wx', existing?.mode);
    try {
      await writeFile(file, batches);
      await file.sync();
      await file.close();
      await rename(temporary, target);
    } catch (error) {
      await file.close();
      discard();
      throw error;
    }
  } finally {
    release();
  }
}

/** Joins short lines, which would cost a system call each. */
function* batched(chunks: Chunks, report?: (bytes: number) => void): Iterable<Uint8Array> {
  let total = 0;
  let pending: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    pending.push(bytes);
    size += bytes.length;
    if (size < BATCH_BYTES) continue;
    report?.((total += size));
    yield Buffer.concat(pending);
    pending = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(pending);
}

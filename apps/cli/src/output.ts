import { once } from 'node:events';
import { saveFile } from '@mazeworks/io/node';
import { fileError, report } from './failure.js';
import { withProgress } from './progress.js';

export type Chunks = Iterable<Uint8Array | string>;

const BATCH_BYTES = 1 << 16;

let isStdoutClosed = false;

/** Writes to a file, or to standard output if there is none or it is `-`. */
export async function write(chunks: Chunks, path?: string): Promise<void> {
  if (path === undefined || path === '-') return print(batched(chunks));
  try {
    await withProgress({ verb: 'Writing', unit: 'bytes' }, (advance) =>
      saveFile(path, batched(chunks, advance)),
    );
  } catch (error) {
    if (!isBrokenPipe(error)) throw fileError('write', path, error);
  }
}

/** A reader that has seen enough, such as `head`, is no failure, and files still get written. */
async function print(batches: Iterable<Uint8Array>): Promise<void> {
  const { stdout } = process;
  for (const batch of isStdoutClosed ? [] : batches) {
    if (!stdout.write(batch)) await once(stdout, 'drain').catch(() => undefined);
    if (isStdoutClosed) return;
  }
}

/** Standard error carries only remarks, so a failure to write there changes nothing. */
export function guardStandardStreams(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    isStdoutClosed = true;
    if (!isBrokenPipe(error)) process.exit(report(fileError('write', 'standard output', error)));
  });
}

function isBrokenPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EPIPE';
}

/** Joins short lines, which would cost a system call each. */
function* batched(chunks: Chunks, advance?: (bytes: number) => void): Iterable<Uint8Array> {
  let total = 0;
  let pending: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    pending.push(bytes);
    size += bytes.length;
    if (size < BATCH_BYTES) continue;
    advance?.((total += size));
    yield Buffer.concat(pending);
    pending = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(pending);
}

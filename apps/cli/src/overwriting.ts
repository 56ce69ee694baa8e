import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { UsageError } from './failure.js';

interface FileFlags {
  out?: string;
  trace?: string;
  mask?: string;
  index?: number;
}

/** A maze may be rewritten in place. Any other output over a file in use would lose what it held. */
export function checkOutputs(command: Command): void {
  const { out, trace, mask, index } = command.opts<FileFlags>();
  const file = command.args.at(0);
  if (trace !== undefined && trace === out)
    throw new UsageError('--trace and --out name the same file');
  if (isSameFile(file, trace)) throw new UsageError(`--trace would overwrite the maze in ${file}`);
  if (isSameFile(mask, out)) throw new UsageError(`--out would overwrite the mask in ${mask}`);
  if (index !== undefined && isSameFile(file, out))
    throw new UsageError(`--out would overwrite all of ${file} with the one maze of --index`);
}

function isSameFile(input = '-', output = '-'): boolean {
  if (input === '-' || output === '-') return false;
  try {
    const [read, written] = [input, output].map((path) => statSync(path, { bigint: true }));
    return read.isFile() && read.dev === written.dev && read.ino === written.ino;
  } catch {
    // The read or the write will say what is wrong with the path, if anything is.
    return false;
  }
}

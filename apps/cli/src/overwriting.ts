import { isSameFile } from '@mazeworks/io/node';
import type { Command } from 'commander';
import { UsageError } from './failure.js';

export interface FileFlags {
  out?: string;
  trace?: string;
  mask?: string;
  index?: number;
}

/** A maze may be rewritten in place. Any other output over a file in use would lose what it held. */
export function checkOutputs(command: Command): void {
  const { out, trace, mask, index } = command.opts<FileFlags>();
  const file = command.args.at(0);
  if ((trace !== undefined && trace === out) || clash(trace, out))
    throw new UsageError('--trace and --out name the same file');
  if (clash(file, trace)) throw new UsageError(`--trace would overwrite the maze in ${file}`);
  if (clash(mask, out)) throw new UsageError(`--out would overwrite the mask in ${mask}`);
  if (file && /\.scen$/i.test(file) && clash(file, out))
    throw new UsageError(`--out would overwrite the scenario in ${file}`);
  if (index !== undefined && clash(file, out))
    throw new UsageError(`--out would overwrite all of ${file} with the one maze of --index`);
}

/** A scenario's map is an input too, though no argument names it. */
export function checkMapIsKept(map: string, { out, trace }: FileFlags): void {
  for (const [flag, file] of Object.entries({ out, trace })) {
    if (clash(map, file))
      throw new UsageError(`--${flag} would overwrite the scenario's map ${map}`);
  }
}

export function clash(first = '-', second = '-'): boolean {
  return first !== '-' && second !== '-' && isSameFile(first, second);
}

import type { ParsedMaze } from '@mazeworks/io';
import { isSameFile } from '@mazeworks/io/node';
import type { Command } from 'commander';
import { notice, UsageError } from './failure.js';

export interface FileFlags {
  out?: string;
  trace?: string;
  saveIndex?: string;
  mask?: string;
  index?: number;
}

/** A maze may be rewritten in place. Any other output over a file in use would lose what it held. */
export function checkOutputs(command: Command): void {
  const { out, trace, mask, index } = command.opts<FileFlags>();
  const file = command.name() === 'generate' ? undefined : (command.args.at(0) ?? '-');
  if (trace !== undefined && (trace === out || (trace !== '-' && overwrites(out, trace))))
    throw new UsageError('--trace and --out name the same file');
  if (overwrites(trace, file)) throw new UsageError(`--trace would overwrite the maze in ${trace}`);
  if (overwrites(out, mask)) throw new UsageError(`--out would overwrite the mask in ${out}`);
  if (file && /\.scen$/i.test(file) && overwrites(out, file))
    throw new UsageError(`--out would overwrite the scenario in ${file}`);
  if (index !== undefined && overwrites(out, file))
    throw new UsageError(`--out would overwrite all of ${out} with the one maze of --index`);
}

/** A scenario's map, or a map's picture, is an input too, though no argument names it. */
export function checkIsKept(input: string, { out, trace, saveIndex }: FileFlags): void {
  for (const [flag, file] of Object.entries({ out, trace, 'save-index': saveIndex })) {
    if (overwrites(file, input))
      throw new UsageError(`--${flag} would overwrite ${input}, which this input names`);
  }
}

/** What to do about each thing that a write of this maze loses: say so, or refuse if it would replace its own file. */
export function lossHandler(
  file: string | undefined,
  { omitted, metadata }: ParsedMaze,
  { out, crop }: FileFlags & { crop?: object },
  format: string,
): (loss: string) => void {
  if (!overwrites(out, file ?? '-')) return notice;
  const refuse = (loss: string): never => {
    throw new UsageError(`${out} is the input, and is kept since ${loss}: write to another file`);
  };
  if (crop) refuse('--crop leaves out the rest of the maze');
  if (['graph', 'dot', 'pdf'].includes(format)) refuse(`${format} cannot be read again`);
  if (omitted.length > 0) refuse(`the write would lose ${omitted.join(' and ')}`);
  if (Object.keys(metadata).length > 0 && !format.startsWith('json'))
    refuse(`${format} cannot hold its field ${JSON.stringify(Object.keys(metadata)[0])}`);
  return refuse;
}

/** An input of `-` is standard input, which a shell may have opened from the same file. */
export function overwrites(output = '-', input?: string): boolean {
  return output !== '-' && !!input && isSameFile(output, input === '-' ? '/dev/stdin' : input);
}

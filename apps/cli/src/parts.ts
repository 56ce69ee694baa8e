// What the commands share for work that is split into shards.
import type { Shard } from '@mazeworks/disk';
import { InvalidArgumentError, Option } from 'commander';
import { quote } from './arguments.js';
import { fileError, UsageError } from './failure.js';

export interface PartFlags {
  shard?: Shard;
  parts?: string;
}

const MOST_COMMANDS_SHOWN = 10;

export function shardOption(description: string): Option {
  return new Option('--shard <i/n>', description).argParser((text): Shard => {
    const [index, count] = /^(\d{1,5})\/(\d{1,5})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
    if (index >= 1 && index <= count) return { index, count };
    throw new InvalidArgumentError(
      'Expected I/N with I from 1 to N, and N below 100000, such as 3/64.',
    );
  });
}

/** Where a part is unfit, the error gives the command that makes it again, which begins with `words`. */
export async function usingParts<Result>(
  folder: string | undefined,
  words: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (folder === undefined) throw error;
    const { PartError } = await import('@mazeworks/disk');
    if (!(error instanceof PartError)) throw fileError('use', folder, error);
    const { message, faults, count } = error;
    const typed = words.map((word) => (/^--[a-z]+$/.test(word) ? word : quote(word))).join(' ');
    const command = (index: number | string): string =>
      `maze ${typed} --shard ${index}/${count} --parts ${quote(folder)}`;
    const indexes = faults.map(({ index }) => index);
    const lines =
      indexes.length > MOST_COMMANDS_SHOWN
        ? [`for i in ${indexes.join(' ')}; do ${command('$i')}; done`]
        : indexes.map(command);
    const lead = `${message}. Make ${indexes.length > 1 ? 'them' : 'it'} again with:`;
    throw new UsageError([lead, ...lines].join('\n  '));
  }
}

import type { Command } from 'commander';
import { examples, toCount } from '../arguments.js';
import { memoryOption, type MemoryFlags } from '../memory.js';
import { showingProgress, withMazeFile } from '../on-disk.js';
import { write } from '../output.js';
import { type PartFlags, shardOption, usingParts } from '../parts.js';
import { count } from '../summary.js';

interface ReduceFlags extends PartFlags, MemoryFlags {
  parts: string;
  threads?: number;
  scratch?: string;
  json?: true;
}

export function addReduce(program: Command): void {
  program
    .command('reduce')
    .description('reduce a share of a huge .maze to a part, for maze solve --parts')
    .argument('<file>', 'the .maze')
    .requiredOption('--parts <folder>', 'where the part goes')
    .addOption(shardOption('which share to reduce, counted from 1 (default: 1/1)'))
    .option('--threads <n>', 'share the work among threads', toCount)
    .addOption(memoryOption('use no more'))
    .option('--scratch <folder>', 'where work in progress is kept (default: the temporary folder)')
    .option('--json', 'print the outcome as one JSON object')
    .addHelpText(
      'after',
      examples(
        'maze reduce vast.maze --shard 3/64 --parts parts',
        'parallel maze reduce vast.maze --shard {}/4 --parts parts ::: 1 2 3 4',
      ),
    )
    .action(run);
}

function run(path: string, flags: ReduceFlags): Promise<void> {
  const { parts, shard, threads } = flags;
  return withMazeFile(path, flags, async (file) => {
    const part = await usingParts(parts, ['reduce', path], () =>
      showingProgress(
        (onProgress) => file.reduce({ parts, shard, threads, onProgress }),
        'Reducing',
      ),
    );
    const left = part.tiles - part.reduced;
    const rest = left > 0 ? ` ${left} had too many loops, and maze solve will search them.` : '';
    await write([
      flags.json
        ? `${JSON.stringify(part)}\n`
        : `Reduced ${part.reduced} of ${count(part.tiles, 'tile')} into ${part.path}.${rest}\n`,
    ]);
  });
}

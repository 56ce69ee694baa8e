import { Scene, terminalFrame } from '@mazeworks/render';
import type { Command } from 'commander';
import { examples } from '../arguments.js';
import { readInput } from '../input.js';
import { write } from '../output.js';
import { summaryLine } from '../summary.js';
import { readTrace } from '../trace.js';
import { watch, type WatchFlags, withWatching } from '../watch.js';

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('show a search that solve --trace recorded')
    .argument('[file]', 'the trace; - or nothing reads standard input');
  withWatching(command)
    .addHelpText(
      'after',
      examples(
        'maze solve maze.txt --solver dfs --trace dfs.jsonl',
        'maze replay dfs.jsonl --animate',
      ),
    )
    .action(run);
}

async function run(file: string | undefined, flags: WatchFlags): Promise<void> {
  const { bytes, name } = await readInput(file);
  const { maze, steps, result } = readTrace(bytes.toString(), name);
  await watch(() => new Scene(maze), steps, { ...flags, steps: flags.animate ? undefined : true });
  const ending = new Scene(maze);
  ending.finish(result.path);
  await write([terminalFrame(ending), summaryLine(result)]);
}

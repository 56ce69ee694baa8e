import { Scene, terminalFrame } from '@mazeworks/render';
import type { Command } from 'commander';
import { examples } from '../arguments.js';
import { readInput } from '../input.js';
import { mouseFilm } from '../mouse/film.js';
import { write } from '../output.js';
import { summaryLine } from '../summary.js';
import { type MouseTrace, readTrace } from '../trace.js';
import { play, watch, type WatchFlags, withWatching } from '../watch.js';

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('show a search or a mouse that --trace recorded')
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
  const trace = readTrace(bytes.toString(), name);
  const shown = { ...flags, steps: flags.animate ? undefined : true } as const;
  if ('commands' in trace) return replayMouse(trace, shown);
  const { maze, steps, result } = trace;
  await watch(() => new Scene(maze), steps, shown);
  const ending = new Scene(maze);
  ending.finish(result.path);
  await write([terminalFrame(ending), summaryLine(result)]);
}

async function replayMouse({ maze, commands }: MouseTrace, flags: WatchFlags): Promise<void> {
  const { Simulator } = await import('@mazeworks/mouse');
  const simulate = (): InstanceType<typeof Simulator> =>
    new Simulator(maze.grid, { start: maze.starts, goal: maze.goals });
  await play(() => mouseFilm(maze, simulate(), commands), flags);
  const simulator = simulate();
  for (const command of commands) simulator.execute(command);
  const { knowledge, statistics } = simulator;
  await write([
    terminalFrame(new Scene(maze), { knowledge }),
    `The score is ${statistics.score}.\n`,
  ]);
}

import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Cell, Grid } from '@mazeworks/core';
import {
  type FrameOptions,
  type Scene,
  terminalFrame,
  terminalFrameSize,
  terminalLegend,
} from '@mazeworks/render';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { cellText, toNumber } from './arguments.js';
import { notice, UsageError } from './failure.js';
import { type Chunks, write } from './output.js';
import { onFatalSignal } from './signals.js';

export interface WatchFlags {
  steps?: true;
  pause?: true;
  animate?: true;
  speed: number;
}

/** A step of a solver or of a generator. */
export interface AnyStep {
  readonly action: string;
  readonly cell: Cell;
  readonly moves?: readonly string[];
  readonly jumps?: readonly Cell[];
  readonly heading?: string;
}

export interface Frame {
  readonly caption: string;
  draw(options: FrameOptions): string;
}

/** What is shown in turn. A frame can be drawn only until the next is asked for. */
export interface Film {
  readonly grid: Grid;
  readonly frames: Iterable<Frame>;
  readonly legend?: (options?: FrameOptions) => string;
}

const FRAME_MS = 1000 / 60;
const LINES_BELOW_FRAME = 2;
const TAKE_SCREEN = '\x1b[?1049h\x1b[?25l';
const RESTORE_SCREEN = '\x1b[0m\x1b[?25h\x1b[?1049l';
const CURSOR_HOME = '\x1b[H';
const CLEAR_REST = '\x1b[J';

export function withWatching(command: Command, conflicts: string[] = [], speed = 30): Command {
  const toSpeed = (text: string): number => {
    if (toNumber(text) > 0) return toNumber(text);
    throw new InvalidArgumentError('Expected a number above 0.');
  };
  return command
    .optionsGroup('Watching:')
    .addOption(new Option('--steps', 'print the maze after each step').conflicts(conflicts))
    .addOption(
      new Option('--pause', 'with --steps on a terminal: wait for a key after each')
        .implies({ steps: true })
        .conflicts(['animate', ...conflicts]),
    )
    .addOption(
      new Option('--animate', 'redraw the maze in place').conflicts(['steps', ...conflicts]),
    )
    .option('--speed <n>', 'steps a second for --animate', toSpeed, speed);
}

/** Shows the steps as the flags ask. Without `--steps` or `--animate` it takes none of them. */
export function watch(
  createScene: () => Scene,
  steps: Iterable<AnyStep>,
  flags: WatchFlags,
): Promise<void> {
  return play(() => {
    const scene = createScene();
    const { grid, starts } = scene.maze;
    return {
      grid,
      frames: framesOf(scene, steps),
      legend: starts.length > 0 ? terminalLegend : undefined,
    };
  }, flags);
}

function* framesOf(scene: Scene, steps: Iterable<AnyStep>): Film['frames'] {
  const draw = (options: FrameOptions): string => terminalFrame(scene, options);
  let number = 0;
  for (const step of steps) {
    scene.apply(step);
    yield { caption: caption(++number, step), draw };
  }
}

export async function play(createFilm: () => Film, flags: WatchFlags): Promise<void> {
  const canPause = process.stdout.isTTY && process.stdin.isTTY && process.stdin.readable;
  if (flags.pause && !canPause)
    notice('--pause needs a terminal, and a maze that comes from a file');
  if (flags.pause && canPause) await pauseBetween(framesInTurn(createFilm()));
  else if (flags.steps) await write(framesInTurn(createFilm()));
  else if (flags.animate && process.stdout.isTTY) await animate(createFilm(), flags.speed);
  else if (flags.animate) notice('--animate needs a terminal; --steps prints every frame instead');
}

function colorOptions(): { color: boolean } {
  return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb' };
}

function caption(number: number, { action, cell, moves, jumps = [], heading }: AnyStep): string {
  const facing = heading ? ` facing ${heading}` : '';
  const leaps = jumps.length > 0 ? `; can jump to ${jumps.map(cellText).join(' and ')}` : '';
  const choices = moves ? `; can move ${moves.join(', ') || 'nowhere'}` : '';
  return `Step ${number}: ${action} ${cellText(cell)}${facing}${choices}${leaps}`;
}

function* framesInTurn({ frames }: Film): Chunks {
  for (const frame of frames) yield `${frame.caption}\n${frame.draw(colorOptions())}\n`;
}

async function pauseBetween(frames: Chunks): Promise<void> {
  const { stdin, stdout } = process;
  stdin.setRawMode(true);
  try {
    for (const frame of frames) {
      stdout.write(frame);
      stdout.write('Press any key for the next step, or q for the result.');
      const key = String((await once(stdin, 'data'))[0]);
      stdout.write(`\r${CLEAR_REST}`);
      // In raw mode Ctrl-C arrives as a character.
      if (key === '\x03') process.kill(process.pid, 'SIGINT');
      if (['q', '\x03', '\x04'].includes(key)) return;
    }
  } finally {
    stdin.setRawMode(false).pause();
  }
}

async function animate(film: Film, speed: number): Promise<void> {
  const { stdout } = process;
  const { lines, columns } = terminalFrameSize(film.grid);
  if (lines + LINES_BELOW_FRAME > stdout.rows || columns > stdout.columns) {
    const needed = `${columns} columns and ${lines + LINES_BELOW_FRAME} lines`;
    throw new UsageError(`--animate needs a terminal of ${needed} for this maze`);
  }
  // A line that wrapped would scroll the frame, so the legend appears only where it fits.
  const legend =
    film.legend && film.legend().length <= stdout.columns ? film.legend(colorOptions()) : '';
  const release = onFatalSignal(() => stdout.write(RESTORE_SCREEN));
  stdout.write(TAKE_SCREEN);
  try {
    const began = performance.now();
    let drawnAt = -Infinity;
    let number = 0;
    for (const frame of film.frames) {
      const due = began + (++number * 1000) / speed;
      if (due - drawnAt < FRAME_MS) continue;
      drawnAt = Math.max(due, performance.now());
      const text = frame.caption.slice(0, stdout.columns - 1);
      stdout.write(`${CURSOR_HOME}${frame.draw(colorOptions())}${CLEAR_REST}${text}\n${legend}`);
      await setTimeout(Math.max(0, due - performance.now()));
    }
  } finally {
    release();
    stdout.write(RESTORE_SCREEN);
  }
}

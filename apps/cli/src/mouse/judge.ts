// Runs one mouse in one maze, to its end or to a limit.
import { Subprocess } from '@mazeworks/io/node';
import type { Simulator } from '@mazeworks/mouse';

export interface Verdict {
  readonly status: 'reached' | 'not-reached' | 'timeout' | 'crashed';
  /** Why the run ended, where that is known. */
  readonly reason?: string;
  /** The end of what a program that did not reach the goal printed, besides its commands. */
  readonly output?: string;
}

export interface Limits {
  readonly moves: number;
  readonly seconds: number;
}

/** Is told of each command that was carried out. */
export type Recorder = (command: string, response: string) => void;

/** A mouse that draws on every cell after each move stays far below this. */
const MOST_LINES_A_MOVE = 100_000;
const LONGEST_LINE = 10_000;
const STRAY_LINES_KEPT = 5;

export function judgeOurs(
  simulator: Simulator,
  commands: Generator<string, void, string | undefined>,
  limit: number,
  record?: Recorder,
): Verdict {
  let next = commands.next();
  while (!next.done && simulator.moves < limit) {
    const response = simulator.execute(next.value);
    record?.(next.value, response ?? '');
    next = commands.next(response);
  }
  const status = simulator.path ? 'reached' : 'not-reached';
  if (!next.done) return { status, reason: `it was stopped after ${limit} moves` };
  return simulator.path ? { status } : { status, reason: 'there is no way to the goal' };
}

/** A mouse that has reached the goal keeps that status at a limit, since many never stop by themselves. */
export async function judgeProgram(
  simulator: Simulator,
  command: string,
  limits: Limits,
  record?: Recorder,
): Promise<Verdict> {
  const program = new Subprocess(command);
  let stopped: Verdict | undefined;
  const stop = (status: Verdict['status'], reason: string): void => {
    stopped ??= { status: simulator.path ? 'reached' : status, reason };
    void program.stop(0);
  };
  const timer = setTimeout(
    () => {
      stop('timeout', `it was stopped after ${limits.seconds} s`);
    },
    Math.min(1000 * limits.seconds, 2 ** 31 - 1),
  );
  let [strays, idleLines] = [new Array<string>(), 0];
  for await (const text of program.lines(LONGEST_LINE)) {
    const [line, { moves }] = [text.replaceAll('\r', ''), simulator];
    const response = simulator.execute(line);
    if (response === undefined)
      strays = [...strays.slice(1 - STRAY_LINES_KEPT), line.slice(0, 200)];
    else record?.(line, response);
    idleLines = simulator.moves > moves ? 0 : idleLines + 1;
    if (line.length > LONGEST_LINE) stop('crashed', 'it flooded its output with an endless line');
    else if (idleLines > MOST_LINES_A_MOVE)
      stop('crashed', `it flooded its output with ${MOST_LINES_A_MOVE} lines and no move`);
    else if (simulator.moves >= limits.moves)
      stop('not-reached', `it was stopped after ${limits.moves} moves`);
    if (stopped) break;
    if (response) program.send(`${response}\n`);
  }
  const how = await program.ended;
  clearTimeout(timer);
  await program.stop(0);
  const verdict: Verdict =
    stopped ??
    (how
      ? { status: 'crashed', reason: `it ended with ${how}` }
      : { status: simulator.path ? 'reached' : 'not-reached' });
  const output = [...strays, program.lastWords].join('\n').trim();
  return verdict.status === 'reached' || output === '' ? verdict : { ...verdict, output };
}

import { MazeError, solve, type SolveOptions, type SolveResult } from '@mazeworks/core';
import { parse, type ParsedMaze } from '@mazeworks/io';
import { ExitCode, UsageError } from './failure.js';
import { nameOf, parseOptions, requireEnds } from './input.js';
import { linesOf } from './json-lines.js';
import { type Chunks, isStdoutOpen, write } from './output.js';
import { givenEnds, type QuestionFlags, questionOn } from './question.js';

export type Method = Pick<
  SolveOptions,
  'solver' | 'heuristic' | 'nearest' | 'tolerance' | 'maxVisited'
>;

/** Answers wait until there is this much text, or the input pauses. */
const MOST_WAITING = 2 ** 14;

/** Solves each line of a batch as it arrives. A bad line ends the run, after the answers before it. */
export async function solveEach(
  file: string,
  chunks: AsyncIterable<Buffer>,
  flags: QuestionFlags,
  choices: Method,
  report: (maze: ParsedMaze, result: SolveResult) => Chunks,
): Promise<void> {
  const options = { ...parseOptions(flags, givenEnds(flags)), format: 'jsonl' as const };
  let [number, waiting] = [0, ''];
  const flush = (): Promise<void> => {
    const text = waiting;
    waiting = '';
    return write([text]);
  };
  try {
    for await (const line of linesOf(chunks)) {
      number++;
      if (!isStdoutOpen()) break;
      if (line.trim() === '') continue;
      const { maze, route } = questionOn(parse(line, options), flags);
      requireEnds(maze);
      const result = solve(maze.grid, { ...route, ...choices });
      if (result.status !== 'found') process.exitCode = ExitCode.NoPath;
      if (waiting === '') setImmediate(() => void flush());
      for (const text of report(maze, result)) waiting += String(text);
      if (waiting.length >= MOST_WAITING) await flush();
    }
  } catch (error) {
    if (!(error instanceof MazeError || error instanceof UsageError)) throw error;
    throw new UsageError(`${nameOf(file)}: line ${number}: ${error.message}`);
  } finally {
    await flush();
  }
}

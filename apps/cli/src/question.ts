import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  borderGoals,
  type Cell,
  diagonalRules,
  type MovementRules,
  type RouteOptions,
} from '@mazeworks/core';
import { type ParsedMaze, parseScenario, type Problem, scaleMap } from '@mazeworks/io';
import { type Command, Option } from 'commander';
import { addCell } from './arguments.js';
import { UsageError } from './failure.js';
import { type InputFlags, naming, readMaze } from './input.js';
import { type PointFlags, withPoints, withPointEnds } from './metres.js';
import { checkIsKept } from './overwriting.js';
import { checkRules, type RuleFlags, rulesOf, withRules } from './rules.js';

export interface QuestionFlags extends InputFlags, RuleFlags, PointFlags {
  from?: Cell[];
  to?: (Cell | 'border')[];
}

export interface Question {
  /** With the rules that are in force. */
  readonly maze: ParsedMaze;
  /** Those that its file holds. */
  readonly ownRules?: MovementRules;
  readonly route: RouteOptions;
}

function withEnds(command: Command): Command {
  const addGoal = (text: string, earlier: (Cell | 'border')[] = []): (Cell | 'border')[] => [
    ...earlier,
    ...(text === 'border' ? (['border'] as const) : addCell(text)),
  ];
  command
    .optionsGroup('Ends:')
    .option('--from <row,col>', 'a start; repeat it for several', addCell)
    .option(
      '--to <row,col>',
      'a goal, or "border" for any opening; repeat it for several',
      addGoal,
    );
  return withPoints(command);
}

/** Gives a command the flags that say where to go and how one may move. */
export function withQuestion(command: Command): Command {
  return withRules(withMoves(withEnds(command)));
}

export function withMoves(command: Command): Command {
  const corners = new Option(
    '--corners <rule>',
    'when a diagonal may pass a wall (default: no-cutting)',
  );
  return command
    .optionsGroup('Moves:')
    .option('--diagonal', 'allow diagonal moves, which cost √2')
    .option('--no-diagonal', 'allow none, whatever the file says')
    .addOption(corners.choices(diagonalRules))
    .option('--no-rules', 'set aside all the movement rules that the file holds');
}

export async function readQuestion(
  file: string | undefined,
  flags: QuestionFlags,
): Promise<Question> {
  if (file !== undefined && isScenario(file)) return readProblem(file, flags);
  return questionOn(await readMaze(file, flags, givenEnds(flags)), flags);
}

/** An end that is placed only once the maze is read is an empty list until then. */
export function givenEnds(flags: QuestionFlags): { start?: Cell[]; goal?: Cell[] } {
  const { from = flags.fromXy && [], to = flags.toXy && [] } = flags;
  return { start: from, goal: to?.filter((end) => end !== 'border') };
}

export function questionOn(read: ParsedMaze, flags: QuestionFlags): Question {
  let maze = withPointEnds(read, flags);
  if (flags.to?.includes('border')) {
    const exits = borderGoals(maze);
    const note = exits.length === 0 ? ['the border has no opening apart from the start'] : [];
    maze = {
      ...maze,
      goals: [...maze.goals, ...exits],
      assumptions: [...maze.assumptions, ...note],
    };
  }
  const rules = rulesOf(flags, read.rules);
  checkRules(flags, rules);
  if (read.rules && flags.rules !== false && !flags.arrows) {
    const note = `its rules set ${Object.keys(read.rules).join(', ')}`;
    maze = { ...maze, assumptions: [...maze.assumptions, note] };
  }
  const route = { ...rules, start: maze.starts, goal: maze.goals };
  return { maze: { ...maze, rules }, ownRules: read.rules, route };
}

/** One problem of a Moving AI scenario, on the map of that name in the same folder. */
async function readProblem(file: string, flags: QuestionFlags): Promise<Question> {
  const problems = await readScenario(file);
  const { index = problems.length === 1 ? 0 : -1 } = flags;
  if (!(index in problems)) {
    throw new UsageError(
      `${file} holds ${problems.length} problems, numbered from 0: pick one with --index`,
    );
  }
  const problem = problems[index];
  const map = mapOf(file, problem.map);
  checkIsKept(map, flags);
  const { from = [problem.start], to = [problem.goal] } = flags;
  const maze = await readMaze(map, { ...flags, index: undefined }, givenEnds({ from, to }));
  return questionOn(scaledFor(problem, maze), { diagonal: true, ...flags });
}

/** A scenario may be for its map at another size. */
export function scaledFor(size: Pick<Problem, 'rows' | 'cols'>, maze: ParsedMaze): ParsedMaze {
  const grid = scaleMap(maze.grid, size);
  if (grid === maze.grid) return maze;
  const note = `the map is scaled from ${maze.grid.rows} by ${maze.grid.cols} to the scenario's ${size.rows} by ${size.cols}`;
  return { ...maze, grid, assumptions: [...maze.assumptions, note] };
}

export function isScenario(file: string): boolean {
  return file.toLowerCase().endsWith('.scen');
}

export function readScenario(file: string): Promise<Problem[]> {
  return naming(file, async () => parseScenario(await readFile(file)));
}

export function mapOf(scenario: string, map: string): string {
  if (isScenario(map)) throw new UsageError(`${scenario}: ${map} is not a map`);
  return join(dirname(scenario), map);
}

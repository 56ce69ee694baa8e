import { borderGoals, type Cell, type DiagonalRule, type RouteOptions } from '@mazeworks/core';
import { DIAGONAL_RULES } from '@mazeworks/core/internal';
import type { ParsedMaze } from '@mazeworks/io';
import { type Command, Option } from 'commander';
import { addCell } from './arguments.js';
import { type InputFlags, readMaze } from './input.js';

export interface QuestionFlags extends InputFlags {
  from?: Cell[];
  to?: (Cell | 'border')[];
  diagonal?: true;
  corners?: DiagonalRule;
}

/** Gives a command the flags that say where to go and how one may move. */
export function withQuestion(command: Command): Command {
  const addGoal = (text: string, earlier: (Cell | 'border')[] = []): (Cell | 'border')[] => [
    ...earlier,
    ...(text === 'border' ? (['border'] as const) : addCell(text)),
  ];
  const corners = new Option(
    '--corners <rule>',
    'when a diagonal may pass a wall (default: no-cutting)',
  );
  return command
    .optionsGroup('Ends and moves:')
    .option('--from <row,col>', 'a start; repeat it for several', addCell)
    .option('--to <row,col>', 'a goal, or "border" for any opening; repeat it for several', addGoal)
    .option('--diagonal', 'allow diagonal moves, which cost √2')
    .addOption(corners.choices(DIAGONAL_RULES));
}

export async function readQuestion(
  file: string | undefined,
  flags: QuestionFlags,
): Promise<{ maze: ParsedMaze; route: RouteOptions }> {
  const goal = flags.to?.filter((end) => end !== 'border');
  let maze = await readMaze(file, flags, { start: flags.from, goal });
  if (flags.to?.includes('border')) {
    const exits = borderGoals(maze);
    const note = exits.length === 0 ? ['the border has no opening apart from the start'] : [];
    maze = {
      ...maze,
      goals: [...maze.goals, ...exits],
      assumptions: [...maze.assumptions, ...note],
    };
  }
  const diagonal = flags.corners ?? flags.diagonal;
  return { maze, route: { start: maze.starts, goal: maze.goals, diagonal } };
}

import type { Cell, Grid } from '@mazeworks/core';
import { ambiguous } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Pair } from '../text/statements.js';

export interface Ends {
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}

const NO_ENDS: Ends = { starts: [], goals: [] };

/**
 * A maze's marks, filled out by the ends that its file gives as numbers. Those may put the row or the
 * column first, and count from 0 or from 1, so there is a choice for each way that lands on open cells.
 */
export function possibleEnds(
  source: Source,
  grid: Grid,
  marked: Ends,
): { choices: Ends[]; countsFromOne: boolean } {
  const { ends = {} } = source.stated;
  const isMarked = marked.starts.length > 0 && marked.goals.length > 0;
  const [start, goal] = (['start', 'goal'] as const).map((end) =>
    isMarked || source.options[end] ? [] : (ends[end] ?? []),
  );
  const choicesFrom = (origin: number): Ends[] => {
    const choices = (ends.ordered ? [0] : [0, 1]).flatMap((rowAt) => {
      const [starts, goals] = [start, goal].map((pairs) =>
        pairs.map((pair: Pair) => ({ row: pair[rowAt] - origin, col: pair[1 - rowAt] - origin })),
      );
      return [...starts, ...goals].every((cell) => grid.isOpen(cell)) ? [{ starts, goals }] : [];
    });
    return [...new Map(choices.map((it) => [JSON.stringify(it), it])).values()].map((it) => ({
      starts: marked.starts.length > 0 ? marked.starts : it.starts,
      goals: marked.goals.length > 0 ? marked.goals : it.goals,
    }));
  };
  const countsFromOne = choicesFrom(0).length === 0 && !ends.ordered;
  return { choices: choicesFrom(Number(countsFromOne)), countsFromOne };
}

/** Marks in the maze go before numbers beside it, which are taken only if they can mean one thing. */
export function markedOrStated(source: Source, grid: Grid, marked = NO_ENDS): Ends {
  const { choices, countsFromOne } = possibleEnds(source, grid, marked);
  if (choices.length === 1) {
    if (countsFromOne) source.assumptions.push('the stated start and goal count from 1');
    return choices[0];
  }
  const trouble =
    choices.length === 0 ? 'are not open cells' : 'may give the row first or the column first';
  throw ambiguous(
    `the stated start and goal ${trouble}`,
    source.stated.ends?.at,
    choices.map(({ starts, goals }) => ({
      ...(starts.length > 0 && { start: starts }),
      ...(goals.length > 0 && { goal: goals }),
    })),
  );
}

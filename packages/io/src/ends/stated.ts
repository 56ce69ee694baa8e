import type { Cell, Grid } from '@mazeworks/core';
import { contains, type Size } from '@mazeworks/core/internal';
import { ambiguous } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Pair } from '../text/statements.js';

export interface Ends {
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}

const NO_ENDS: Ends = { starts: [], goals: [] };

/**
 * The ends that a file gives as numbers. Those may put the row or the column first, and count from
 * 0 or from 1, so they are taken only where a single way of reading them lands on usable cells.
 */
export function statedEnds(source: Source, size: Size, usable: (cells: Cell[]) => boolean): Ends {
  const { ends } = source.stated;
  if (!ends) return NO_ENDS;
  const [start, goal] = (['start', 'goal'] as const).map((end) =>
    source.options[end] ? [] : (ends[end] ?? []),
  );
  if (start.length + goal.length === 0) return NO_ENDS;
  const cellsOf = ({ starts, goals }: Ends): Cell[] => [...starts, ...goals];
  const readingsFrom = (origin: number): Ends[] =>
    (ends.ordered ? [0] : [0, 1])
      .map((rowAt) => {
        const toCell = (pair: Pair): Cell => ({
          row: pair[rowAt] - origin,
          col: pair[1 - rowAt] - origin,
        });
        return { starts: start.map(toCell), goals: goal.map(toCell) };
      })
      .filter((reading) => cellsOf(reading).every((cell) => contains(size, cell)));

  const usableFrom = (origin: number): Ends[] => {
    const readings = readingsFrom(origin).filter((reading) => usable(cellsOf(reading)));
    return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
  };
  const countsFromOne = usableFrom(0).length === 0 && !ends.ordered;
  const readings = usableFrom(Number(countsFromOne));
  if (readings.length === 1) {
    if (countsFromOne) source.assumptions.push('the stated start and goal count from 1');
    return readings[0];
  }
  const trouble =
    readings.length === 0 ? 'are not open cells' : 'may give the row first or the column first';
  const choices = readings.length > 0 ? readings : usableFrom(1);
  throw ambiguous(
    `the stated start and goal ${trouble}`,
    ends.at,
    choices.map(({ starts, goals }) => ({
      ...(starts.length > 0 && { start: starts }),
      ...(goals.length > 0 && { goal: goals }),
    })),
  );
}

/** Marks in the maze go before numbers beside it. */
export function markedOrStated(source: Source, grid: Grid, marked = NO_ENDS): Ends {
  if (marked.starts.length > 0 && marked.goals.length > 0) return marked;
  const stated = statedEnds(source, grid, (cells) => cells.every((cell) => grid.isOpen(cell)));
  return {
    starts: marked.starts.length > 0 ? marked.starts : stated.starts,
    goals: marked.goals.length > 0 ? marked.goals : stated.goals,
  };
}

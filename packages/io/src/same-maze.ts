import type { Maze } from '@mazeworks/core';
import { storageOf } from '@mazeworks/core/internal';

export function isSameMaze(first: Maze, second: Maze): boolean {
  const summary = ({ grid, starts, goals, openings, rules }: Maze): string =>
    JSON.stringify([
      grid.kind,
      grid.rows,
      grid.cols,
      grid.weighted,
      starts,
      goals,
      openings,
      rules,
    ]);
  const [one, other] = [first, second].map(({ grid }) => storageOf(grid));
  return (
    summary(first) === summary(second) &&
    areEqual(one.cells, other.cells) &&
    areEqual(one.weights?.values ?? [], other.weights?.values ?? [])
  );
}

function areEqual(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

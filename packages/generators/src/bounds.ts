// Bounds on a maze's solution. A batch keeps the mazes within them, and a single maze is refused outside them.
import { type Maze, type Path, type Route, solve } from '@mazeworks/core';
import { measureDifficulty } from '@mazeworks/core/internal';
import { is, type OptionRules } from '@mazeworks/core/internal/checks';

export interface Bounds {
  /** Keeps only mazes whose solution has at least, or at most, this many moves. */
  readonly minMoves?: number;
  readonly maxMoves?: number;
  /** The same for the `difficulty` that `analyze` reports. */
  readonly minDifficulty?: number;
  readonly maxDifficulty?: number;
}

export const BOUNDS: OptionRules = {
  minMoves: is.anything,
  maxMoves: is.anything,
  minDifficulty: is.amount,
  maxDifficulty: is.amount,
};

type Solution = Route & { readonly difficulty?: number };

/** A cheapest one, with its difficulty where that is bounded or `isRated` asks for it. */
export function solutionOf(
  { grid, starts, goals }: Maze,
  bounds: Bounds,
  isRated = false,
): Solution {
  const result = solve(grid, { start: starts, goal: goals });
  const { path, moves, cost } = result as typeof result & { path: Path };
  const hasDifficulty = isRated || (bounds.minDifficulty ?? bounds.maxDifficulty) !== undefined;
  return {
    path,
    moves,
    cost,
    ...(hasDifficulty && { difficulty: measureDifficulty(grid, path).difficulty }),
  };
}

/** The name of a bound that the solution is outside of. */
export function brokenBound(
  { moves, difficulty = 0 }: Solution,
  bounds: Bounds,
): keyof Bounds | undefined {
  if (moves < (bounds.minMoves ?? 0)) return 'minMoves';
  if (moves > (bounds.maxMoves ?? Infinity)) return 'maxMoves';
  if (difficulty < (bounds.minDifficulty || -Infinity)) return 'minDifficulty';
  return difficulty > (bounds.maxDifficulty ?? Infinity) ? 'maxDifficulty' : undefined;
}

import { checkPath, type Maze, type Solver, type SolveResult } from '@mazeworks/core';

/**
 * Walks an answer through the maze, and says which promise it breaks, if any.
 * A solver is held to each promise that it does not disclaim.
 */
export function findFault(
  { grid, starts, goals }: Maze,
  result: SolveResult,
  cheapest: number | null,
  { shortest, complete }: Partial<Pick<Solver, 'shortest' | 'complete'>>,
): string | undefined {
  if (!result.path) {
    const isExcused = cheapest === null || (result.status === 'gave-up' && complete === false);
    return isExcused ? undefined : 'it found no path, but there is one';
  }
  const walk = checkPath(grid, result.path, { start: starts, goal: goals });
  if (!walk.valid) return `its path is illegal: ${walk.reason}`;
  if (shortest === false || Math.abs(walk.cost - (cheapest ?? 0)) <= 1e-9 * walk.cost)
    return undefined;
  return `its path costs ${walk.cost}, but the cheapest costs ${String(cheapest)}`;
}

import type { Cell, Maze, SolveResult } from '@mazeworks/core';
import { headingBetween, IndexQueue, indexOf, sameCell, storageOf } from '@mazeworks/core/internal';

/** The fewest moves, by a plain search that shares no code with the solvers. Null without a path. */
export function referenceMoves({ grid, starts, goals }: Maze): number | null {
  const { cells, cols } = storageOf(grid);
  const steps = [-cols, 1, cols, -1];
  const targets = new Set(goals.map((goal) => indexOf(grid, goal)));
  const seen = new Uint8Array(cells.length);
  const queue = new IndexQueue();
  const reach = (cell: number): void => {
    if (!seen[cell]) queue.push(cell);
    seen[cell] = 1;
  };
  for (const start of starts) reach(indexOf(grid, start));
  for (let moves = 0; queue.size > 0; moves++) {
    for (let left = queue.size; left > 0; left--) {
      const cell = queue.shift();
      if (targets.has(cell)) return moves;
      for (let side = 0; side < 4; side++) if (cells[cell] & (1 << side)) reach(cell + steps[side]);
    }
  }
  return null;
}

/** Walks an answer through the maze and says what is wrong with it, if anything. */
export function findFault(
  { grid, starts, goals }: Maze,
  result: SolveResult,
  expected: { moves: number | null; shortest: boolean },
): string | undefined {
  if (!result.path) {
    const isWrong = result.status === 'unreachable' && expected.moves !== null;
    return isWrong ? 'it reports no path, but there is one' : undefined;
  }
  const { cells } = storageOf(grid);
  let last: Cell | undefined;
  for (const cell of result.path) {
    const heading = last ? headingBetween(last, cell) : 0;
    if (last && !(heading < 4 && cells[indexOf(grid, last)] & (1 << heading))) {
      return `its path goes through a wall at ${cell.row},${cell.col}`;
    }
    last = cell;
  }
  const { start, end } = result.path;
  if (!starts.some((cell) => sameCell(cell, start))) return 'its path does not begin at a start';
  if (!goals.some((cell) => sameCell(cell, end))) return 'its path does not end at a goal';
  if (!expected.shortest || result.moves === expected.moves) return undefined;
  return `its path has ${result.moves} moves, but the shortest has ${String(expected.moves)}`;
}

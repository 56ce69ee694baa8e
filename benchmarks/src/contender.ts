import type { Cell, Maze } from '@mazeworks/core';
import { sameCell } from '@mazeworks/core/internal';
import { median, sideBySide } from './measure.js';

/** One timed search. Turning the answer into cells is left out of the time. */
export interface Attempt {
  readonly searchMs: number;
  /** Building, cloning or preprocessing that the search needed first. */
  readonly setupMs: number;
  readonly path: Iterable<Cell>;
}

/** A solver, ours or another's, behind one face. */
export interface Contender {
  readonly name: string;
  /** Returns a function that searches from the maze's first start to its first goal. */
  enter(maze: Maze): () => Attempt;
}

export interface Standing {
  readonly searchMs: number;
  readonly setupMs: number;
}

/** Times the contenders side by side. Every path is walked, and all must be equally long. */
export function race(maze: Maze, contenders: readonly Contender[], rounds: number): Standing[] {
  let agreed: number | undefined;
  const setups = contenders.map((): number[] => []);
  const trials = contenders.map((contender, index) => {
    const attempt = contender.enter(maze);
    return () => {
      const { searchMs, setupMs, path } = attempt();
      const length = walk(maze, path, contender.name);
      agreed ??= length;
      if (Math.abs(length - agreed) > 1e-6) {
        throw new Error(`${contender.name} found a length of ${length}, and another ${agreed}`);
      }
      setups[index].push(setupMs);
      return searchMs;
    };
  });
  return sideBySide(trials, rounds).map((searchMs, index) => ({
    searchMs,
    setupMs: median(setups[index]),
  }));
}

function walk({ grid, starts, goals }: Maze, path: Iterable<Cell>, name: string): number {
  const joined = (a: Cell, b: Cell): boolean => grid.neighbors(a).some((cell) => sameCell(cell, b));
  let last: Cell | undefined;
  let length = 0;
  for (const cell of path) {
    if (!(last ? joined(last, cell) : sameCell(cell, starts[0]))) {
      throw new Error(`${name} made an illegal move to ${cell.row},${cell.col}`);
    }
    if (last) length++;
    last = cell;
  }
  if (!last || !sameCell(last, goals[0])) throw new Error(`${name} did not reach the goal`);
  return length;
}

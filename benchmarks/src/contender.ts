import { type Cell, checkPath, type Maze } from '@mazeworks/core';
import { median, sideBySide } from './measure.js';

/** One timed search. Turning the answer into cells is left out of the time. */
export interface Attempt {
  readonly searchMs: number;
  /** Building, cloning or preprocessing that the search needed first. */
  readonly setupMs: number;
  readonly path: Iterable<Cell>;
}

/** A maze to race on. Diagonal moves cut no corners. */
export type Course = Maze & { readonly diagonal?: boolean };

/** A solver, ours or another's, behind one face. */
export interface Contender {
  readonly name: string;
  /** Returns a function that searches from the maze's first start to its first goal. */
  enter(maze: Course): () => Attempt;
}

export interface Standing {
  readonly searchMs: number;
  readonly setupMs: number;
}

/** Times the contenders side by side. Every path is walked, and all must be equally long. */
export function race(maze: Course, contenders: readonly Contender[], rounds: number): Standing[] {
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

export function walk(
  { grid, starts, goals, diagonal }: Course,
  path: Iterable<Cell>,
  name: string,
): number {
  const check = checkPath(grid, path, { start: starts[0], goal: goals[0], diagonal });
  if (check.valid) return check.cost;
  throw new Error(`${name} returned an illegal path: ${check.reason}`);
}

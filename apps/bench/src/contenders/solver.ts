import { Searcher, solve, type SolveOptions, type Solver } from '@mazeworks/core';
import type { Contender } from './contender.js';
import { measureSetup } from './setup.js';

/** A `Solver`, ours or a plug-in's, asked as a user's program would ask it. */
export function solverContender(solver: Solver): Contender {
  return async ({ grid, diagonal, searcher: keepsMemory, queries }) => {
    const questions = queries.map(({ starts, goals }): SolveOptions => ({
      start: starts,
      goal: goals,
      diagonal,
      solver,
    }));
    // A Searcher makes its memory during its first query, so that query is its set-up.
    const warmSearcher = (): Searcher => {
      const searcher = new Searcher(grid);
      searcher.solve(questions[0]);
      return searcher;
    };
    const { state: searcher, setup } = keepsMemory ? await measureSetup(warmSearcher) : {};
    return {
      shortest: solver.shortest,
      complete: solver.complete,
      setup,
      ask(index) {
        const question = questions[index];
        const began = performance.now();
        const { status, path, visited } = searcher?.solve(question) ?? solve(grid, question);
        const ms = performance.now() - began;
        return Promise.resolve({
          ms,
          path: path ?? undefined,
          gaveUp: status === 'gave-up',
          visited,
        });
      },
    };
  };
}

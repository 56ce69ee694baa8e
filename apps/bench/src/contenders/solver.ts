import { Searcher, solve, type SolveOptions, type Solver } from '@mazeworks/core';
import { type Contender, requireCells, requireOneAgent } from './contender.js';
import { measureSetup } from './setup.js';
import { Stopwatch } from './stopwatch.js';

/** A `Solver`, ours or a plug-in's, asked as a user's program would ask it. */
export function solverContender(solver: Solver): Contender {
  return async (workload) => {
    requireCells(workload);
    requireOneAgent(workload);
    const { grid, diagonal, rules, searcher: keepsMemory, queries } = workload;
    const questions = queries.map(({ starts, goals }): SolveOptions => ({
      ...rules,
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
        const stopwatch = new Stopwatch();
        const result = searcher?.solve(question) ?? solve(grid, question);
        const { ms, cpuMs } = stopwatch.read();
        const { status, path, visited, engine } = result;
        const gaveUp = status === 'gave-up';
        return Promise.resolve({ ms, cpuMs, path: path ?? undefined, gaveUp, visited, engine });
      },
    };
  };
}

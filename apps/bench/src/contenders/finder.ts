import { inspect } from 'node:util';
import type { Cell, Grid, Solver } from '@mazeworks/core';
import type { Workload } from '../workloads/workload.js';
import { type Answer, type Contender, type Promises, requireSingleEnds } from './contender.js';
import { unsupported, WrongAnswer } from './errors.js';
import { measureSetup } from './setup.js';

type Rules = Pick<Workload, 'diagonal'>;

export interface Question extends Rules {
  readonly grid: Grid;
  readonly start: Cell;
  readonly goal: Cell;
}

/** A plug-in's `{ setup, find }`. Any method may be async. Only `setup` and `find` are on a clock. */
export interface Finder extends Promises, Pick<Solver, 'weights' | 'diagonals' | 'tilesOnly'> {
  /** Makes what `setup` gets in place of the grid. */
  convert?(grid: Grid, rules: Rules): unknown;
  /** Makes the state that the other methods get. */
  setup?(input: unknown, rules: Rules): unknown;
  reset?(state: unknown): unknown;
  find(state: unknown, question: Question): unknown;
  toCells?(answer: unknown, state: unknown): unknown;
  /** Takes the place of the harness's check, for work that is not a search. */
  verify?(answer: unknown, state: unknown): unknown;
}

export function finderContender(finder: Finder): Contender {
  return async (workload) => {
    const { grid, diagonal, queries } = workload;
    refuseDisclaimed(finder, workload);
    requireSingleEnds(workload);
    const input = finder.convert ? await finder.convert(grid, { diagonal }) : grid;
    const { state, setup } = finder.setup
      ? await measureSetup(() => finder.setup?.(input, { diagonal }))
      : { state: input, setup: undefined };
    return {
      shortest: finder.shortest,
      complete: finder.complete,
      setup,
      async ask(index) {
        const { starts, goals } = queries[index];
        // Copies, since the check must see the ends as they were.
        const question = { grid, start: { ...starts[0] }, goal: { ...goals[0] }, diagonal };
        if (finder.reset) await finder.reset(state);
        const began = performance.now();
        let found = finder.find(state, question);
        if (hasMethod(found, 'then')) found = await found;
        // A generator does its work only as it is read.
        if (hasMethod(found, 'next')) found = [...(found as Iterable<unknown>)];
        const ms = performance.now() - began;
        if (!finder.verify) {
          const answer = finder.toCells ? await finder.toCells(found, state) : found;
          return { ms, ...readAnswer(answer, finder) };
        }
        if ((await finder.verify(found, state)) === true) return { ms, verified: true };
        throw new WrongAnswer('its own verify did not return true');
      },
    };
  };
}

function refuseDisclaimed(finder: Finder, { grid, diagonal }: Workload): void {
  if (grid.weighted && finder.weights === false) throw unsupported('it ignores weights');
  if (diagonal && finder.diagonals === false) throw unsupported('it does not move diagonally');
  if (grid.kind === 'walls' && finder.tilesOnly) throw unsupported('it needs tiles (try --tiles)');
}

function readAnswer(answer: unknown, { complete }: Promises): Omit<Answer, 'ms'> {
  if (typeof answer === 'number') return { distance: answer };
  if (answer === null || (Array.isArray(answer) && answer.length === 0))
    return { gaveUp: complete === false };
  if (typeof answer === 'object' && Symbol.iterator in answer)
    return { path: answer as Iterable<Cell> };
  const shown = inspect(answer, { depth: 0, maxStringLength: 40, breakLength: Infinity });
  throw new WrongAnswer(`it returned ${shown.slice(0, 100)}, and not cells, a distance or null`);
}

function hasMethod(value: unknown, name: 'then' | 'next'): boolean {
  return typeof (value as Partial<Record<string, unknown>> | undefined)?.[name] === 'function';
}

import { inspect } from 'node:util';
import type { Agent } from '@mazeworks/agents';
import type { Cell, Grid, MovementRules, Solver } from '@mazeworks/core';
import { cornerOf } from '../workloads/pairs.js';
import type { Edit, Workload } from '../workloads/workload.js';
import {
  type Answer,
  type Contender,
  hasAgents,
  type Promises,
  requireCells,
  requireSingleEnds,
  type Times,
} from './contender.js';
import { unsupported, WrongAnswer } from './errors.js';
import { measureSetup } from './setup.js';
import { Stopwatch } from './stopwatch.js';

type Rules = Omit<MovementRules, 'diagonal'> & Pick<Workload, 'diagonal' | 'anyAngle'>;

export interface Question extends Rules {
  readonly grid: Grid;
  /** At any angle, an end also has the `x` and `y` of its top left corner. */
  readonly start: Cell;
  readonly goal: Cell;
  /** With these, `start` and `goal` are the first agent's. */
  readonly agents?: readonly Agent[];
  readonly improveMs?: number;
}

/** A plug-in's `{ setup, find }`. Any method may be async. Only `setup`, `update` and `find` are on a clock. */
export interface Finder extends Promises, Pick<Solver, 'weights' | 'diagonals' | 'tilesOnly'> {
  /** Whether it gives points, and so takes only workloads at any angle, or cells, and so takes none. */
  readonly anyAngle?: boolean;
  /** The same for workloads of many agents. */
  readonly agents?: boolean;
  /** Makes what `setup` gets in place of the grid. */
  convert?(grid: Grid, rules: Rules): unknown;
  /** Makes the state that the other methods get. */
  setup?(input: unknown, rules: Rules): unknown;
  /** Hears of edits, which the grid has already. Without it, `setup` runs again. */
  update?(state: unknown, edits: readonly Edit[]): unknown;
  reset?(state: unknown): unknown;
  find(state: unknown, question: Question): unknown;
  toCells?(answer: unknown, state: unknown): unknown;
  /** Takes the place of the harness's check, for work that is not a search. */
  verify?(answer: unknown, state: unknown): unknown;
}

export function finderContender(finder: Finder): Contender {
  return async (workload) => {
    const { grid, diagonal, anyAngle, improveMs, queries } = workload;
    const rules = { ...workload.rules, diagonal, ...(anyAngle && { anyAngle }) };
    // Copies, since the check must see the ends as they were.
    const endAt = (cell: Cell): Cell => ({ ...cell, ...(anyAngle && cornerOf(cell)) });
    refuseDisclaimed(finder, workload);
    const isPlan = hasAgents(workload);
    if (!isPlan || finder.agents === false) requireSingleEnds(workload);
    const convert = (): unknown => (finder.convert ? finder.convert(grid, { ...rules }) : grid);
    const setUp = (input: unknown): unknown =>
      finder.setup ? finder.setup(input, { ...rules }) : input;
    let input = await convert();
    const first = finder.setup && (await measureSetup(() => setUp(input)));
    let state = first ? first.state : input;
    return {
      shortest: finder.shortest,
      complete: finder.complete,
      setup: first?.setup,
      async ask(index, edits) {
        const { starts, goals } = queries[index];
        const agents = starts.map((start, at) => ({ start: endAt(start), goal: endAt(goals[at]) }));
        const question = { grid, ...agents[0], ...rules, ...(isPlan && { agents, improveMs }) };
        if (finder.reset) await finder.reset(state);
        if (edits && !finder.update) input = await convert();
        const stopwatch = new Stopwatch();
        if (edits && finder.update) await finder.update(state, edits);
        else if (edits) state = await setUp(input);
        let found = finder.find(state, question);
        if (hasMethod(found, 'then')) found = await found;
        // A generator does its work only as it is read.
        if (hasMethod(found, 'next')) found = [...(found as Iterable<unknown>)];
        else if (hasMethod((found as Report | null)?.path, 'next'))
          found = {
            ...(found as Report),
            path: [...((found as Report).path as Iterable<unknown>)],
          };
        const times = stopwatch.read();
        if (!finder.verify) {
          const answer = finder.toCells ? await finder.toCells(found, state) : found;
          return { ...times, ...(isPlan ? readPlan(answer) : readReport(answer, finder)) };
        }
        if ((await finder.verify(found, state)) === true) return { ...times, verified: true };
        throw new WrongAnswer('its own verify did not return true');
      },
    };
  };
}

function refuseDisclaimed(finder: Finder, workload: Workload): void {
  const { grid, diagonal, anyAngle } = workload;
  if (finder.anyAngle === false) requireCells(workload);
  if (finder.agents && !hasAgents(workload)) throw unsupported('it needs --agents');
  if (finder.anyAngle && !anyAngle) throw unsupported('it needs --any-angle');
  if (grid.weighted && finder.weights === false) throw unsupported('it ignores weights');
  if (diagonal && finder.diagonals === false) throw unsupported('it does not move diagonally');
  if (grid.kind === 'walls' && finder.tilesOnly) throw unsupported('it needs tiles (try --tiles)');
}

/** An answer with its work. A result of `solve` is one, and so is a `Plane`'s. */
type Report = Partial<Record<'path' | 'points' | 'distance' | 'visited' | 'engine', unknown>>;

function readReport(answer: unknown, promises: Promises): Omit<Answer, keyof Times> {
  const report = Object(answer) as Report;
  if (Symbol.iterator in report || !['path', 'points', 'distance'].some((key) => key in report))
    return readAnswer(answer, promises);
  const { points, path = points, distance, visited, engine } = report;
  if (visited !== undefined && !(Number.isFinite(visited) && Number(visited) >= 0))
    throw new WrongAnswer('its visited is not a number of 0 or more');
  return {
    ...readAnswer(path === undefined ? distance : path, promises),
    visited: visited as number | undefined,
    engine: typeof engine === 'string' ? engine : undefined,
  };
}

/** The paths, or a result of `planAgents`. */
function readPlan(answer: unknown): Pick<Answer, 'plan'> {
  const { paths = answer } = Object(answer) as { paths?: unknown };
  if (paths === null) return {};
  if (Array.isArray(paths)) return { plan: paths };
  throw new WrongAnswer('it returned neither a path for each agent nor null');
}

function readAnswer(answer: unknown, { complete }: Promises): Omit<Answer, keyof Times> {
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

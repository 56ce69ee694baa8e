import type { Maze } from '@mazeworks/core';
import { messageOf } from '../dom.js';
import type { State } from '../model/history.js';
import { inPageTerms } from '../model/labels.js';
import { memoizeLatest } from '../model/memoize.js';
import { rulesOf } from '../model/rules.js';
import type { Session } from '../model/session.js';
import type { Settings } from '../model/settings.js';
import type { Fields, fieldsOf } from './fields.js';
import type { Jobs } from './jobs.js';

/** Up to this size the fields take a few milliseconds, so they are made in the frame and follow a stroke. */
const MOST_CELLS_AT_ONCE = 10_000;

interface Question {
  readonly maze: Maze;
  readonly key: string;
}

interface Answer extends Question {
  readonly fields?: Fields;
  readonly failure?: string;
}

/** Empty while no overlay is on. */
const keyOf = memoizeLatest((settings: Settings): string => {
  const { heat, flow, range, demo } = settings;
  const isOn = demo === 'none' && (heat || flow || range > 0);
  return isOn ? JSON.stringify([heat, flow, range, rulesOf(settings)]) : '';
});

/** Keeps the heat map, the range and the flow field up to date while they are on. */
export class Overlays {
  readonly #session: Session;
  readonly #jobs: Jobs;
  #fieldsOf: typeof fieldsOf | undefined;
  #pending: Question | undefined;
  /** The latest. It outlasts the work on the next, which may be cancelled. */
  #answer: Answer | undefined;

  constructor(session: Session, jobs: Jobs) {
    this.#session = session;
    this.#jobs = jobs;
  }

  /** Only those of the very maze that is shown. */
  get fields(): Fields {
    return this.#ifCurrent(this.#answer)?.fields ?? {};
  }

  /** Why what is switched on is not shown. */
  get failure(): string {
    return this.#ifCurrent(this.#answer)?.failure ?? this.fields.refusal ?? '';
  }

  get isWaiting(): boolean {
    return !!this.#pending;
  }

  update(): void {
    const { state, carving, isDrawing } = this.#session;
    if (this.#ifCurrent(this.#pending)) return;
    this.#pending = undefined;
    this.#jobs.cancel('fields');
    const question = { maze: state.maze, key: keyOf(state.settings) };
    if (carving || !question.key || this.#ifCurrent(this.#answer)) return;
    const isSmall = state.maze.grid.rows * state.maze.grid.cols <= MOST_CELLS_AT_ONCE;
    if (isSmall || !isDrawing) void this.#compute((this.#pending = question), state, isSmall);
  }

  #ifCurrent<Kind extends Question>(it: Kind | undefined): Kind | undefined {
    const { state, carving } = this.#session;
    return !carving && it?.maze === state.maze && it.key === keyOf(state.settings) ? it : undefined;
  }

  /** For a small maze, it waits for nothing once its code is loaded. */
  async #compute(question: Question, state: State, isSmall: boolean): Promise<void> {
    let answer: Answer;
    try {
      if (isSmall) this.#fieldsOf ??= (await import('./fields.js')).fieldsOf;
      const fields = isSmall
        ? this.#fieldsOf?.(state.maze, state.settings)
        : await this.#inWorker(question, state);
      answer = { ...question, fields };
    } catch (error) {
      const failure = `The heat map, range or flow field cannot be shown: ${inPageTerms(messageOf(error))}.`;
      answer = { ...question, failure };
    }
    if (question !== this.#pending) return;
    [this.#answer, this.#pending] = [answer, undefined];
    this.#session.changed();
  }

  async #inWorker(question: Question, { maze, settings }: State): Promise<Fields | undefined> {
    const { pack } = await import('./packed-maze.js');
    if (question !== this.#pending) return undefined;
    return this.#jobs.run('fields', { maze: pack(maze), settings });
  }
}

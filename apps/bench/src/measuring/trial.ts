import { gridFromShared } from '@mazeworks/core';
import type { Answer, Session } from '../contenders/contender.js';
import { toError, WrongAnswer } from '../contenders/errors.js';
import { loadContender } from '../contenders/load.js';
import type { Heartbeat } from '../isolation/heartbeat.js';
import type { TrialRequest } from '../isolation/protocol.js';
import type { SharedWorkload, Workload } from '../workloads/workload.js';
import { check, type Outcome } from './check.js';

export interface TrialInput extends TrialRequest {
  readonly workload: SharedWorkload;
  readonly heartbeat: Heartbeat;
}

/** One contender, set up for one workload in this worker. */
export class Trial {
  readonly session: Session;
  /** The latest for each query that has been checked. */
  readonly outcomes: Outcome[] = [];
  /** By query, where the trial keeps going after a wrong answer. */
  readonly faults = new Map<number, string>();
  readonly #input: TrialInput;
  readonly #workload: Workload;
  readonly #revision: number;

  private constructor(input: TrialInput, workload: Workload, revision: number, session: Session) {
    this.#input = input;
    this.#workload = workload;
    this.#revision = revision;
    this.session = session;
  }

  static async open(input: TrialInput, { isProfiled = false } = {}): Promise<Trial> {
    const workload = { ...input.workload, grid: gridFromShared(input.workload.grid) };
    const { revision } = workload.grid;
    const contender = await loadContender(input.contender, isProfiled);
    input.heartbeat.begin();
    return new Trial(input, workload, revision, await contender(workload, input.heartbeat));
  }

  get queries(): number {
    return this.#workload.queries.length;
  }

  async ask(index: number): Promise<Answer> {
    this.#input.heartbeat.begin();
    try {
      return await this.session.ask(index);
    } catch (thrown) {
      throw toError(thrown);
    }
  }

  check(index: number, answer: Answer): void {
    const { heartbeat, keepsGoing } = this.#input;
    const { grid, queries } = this.#workload;
    heartbeat.rest();
    heartbeat.countAnswer();
    if (grid.revision !== this.#revision) throw new WrongAnswer('it edited the grid');
    try {
      // A scenario counts the optimal answers, whatever the contender promises.
      const promises = keepsGoing ? {} : this.session;
      this.outcomes[index] = check(this.#workload, queries[index], answer, promises);
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw error;
      if (keepsGoing) this.faults.set(index, error.message);
      else throw new WrongAnswer(this.#placeOf(index) + error.message);
    }
  }

  #placeOf(index: number): string {
    if (this.queries === 1) return '';
    const { starts, goals } = this.#workload.queries[index];
    const [from, to] = [starts[0], goals[0]].map(({ row, col }) => `row ${row}, column ${col}`);
    return `from ${from} to ${to}, `;
  }
}

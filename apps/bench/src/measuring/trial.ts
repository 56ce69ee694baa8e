import type { Session, Times } from '../contenders/contender.js';
import { toError, WrongAnswer } from '../contenders/errors.js';
import type { Heartbeat } from '../isolation/heartbeat.js';
import type { TrialRequest } from '../isolation/protocol.js';
import type { Built, Examiner, Question } from '../questions/question.js';

export interface TrialInput extends TrialRequest {
  readonly question: Question;
  readonly workload: Built;
  readonly heartbeat: Heartbeat;
}

/** One contender, set up for one workload in this worker. */
export class Trial {
  readonly session: Session<Times>;
  readonly queries: number;
  /** By query, where the trial keeps going after a wrong answer. */
  readonly faults = new Map<number, string>();
  readonly #input: TrialInput;
  readonly #examiner: Examiner;

  private constructor(input: TrialInput, examiner: Examiner) {
    this.#input = input;
    this.#examiner = examiner;
    this.session = examiner.session;
    this.queries = input.workload.queries.cheapest.length;
  }

  static async open(input: TrialInput, { isProfiled = false } = {}): Promise<Trial> {
    const { question, workload, contender, heartbeat, keepsGoing: countsOptimal } = input;
    const request = { contender, heartbeat, isProfiled, countsOptimal };
    return new Trial(input, await question.open(workload.shared, request));
  }

  async ask(index: number): Promise<Times> {
    this.#input.heartbeat.begin();
    try {
      return await this.session.ask(index);
    } catch (thrown) {
      throw toError(thrown);
    }
  }

  /** Returns the outcome, or nothing for a wrong answer that does not end the trial. */
  check(index: number, answer: Times): unknown {
    const { heartbeat, keepsGoing } = this.#input;
    heartbeat.rest();
    heartbeat.countAnswer();
    try {
      return this.#examiner.check(index, answer);
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw error;
      if (!keepsGoing) throw new WrongAnswer(this.#placeOf(index) + error.message);
      this.faults.set(index, error.message);
      return undefined;
    }
  }

  #placeOf(index: number): string {
    if (this.queries === 1) return '';
    const { queries } = this.#input.workload;
    const [from, to] = ['start', 'goal'].map(
      (end) => `row ${queries[`${end}Row`][index]}, column ${queries[`${end}Col`][index]}`,
    );
    return `from ${from} to ${to}, `;
  }
}

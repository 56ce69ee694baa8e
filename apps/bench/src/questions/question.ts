// What the harness needs of a kind of question. Timing, isolation and reports know nothing else of it.
import type { ContenderSpec, Session, Times } from '../contenders/contender.js';
import type { Heartbeat } from '../isolation/heartbeat.js';
import type { Columns, TimedCase } from '../results/schema.js';
import type { WorkloadSpec } from '../workloads/workload.js';

export interface Question<Shared = unknown, Answer extends Times = Times, Outcome = unknown> {
  /** Makes the workload and works out its right answers, once for all contenders. */
  build(spec: WorkloadSpec): Promise<Built<Shared>>;
  /** Readies one contender in this worker, or throws `unsupported`. */
  open(shared: Shared, request: OpenRequest): Promise<Examiner<Answer, Outcome>>;
  /** Sums up the outcomes of a worker's first pass. A query that was answered wrongly has none. */
  measure(outcomes: readonly (Outcome | undefined)[]): Measures;
}

export interface Built<Shared = unknown> {
  /** Plain data or shared memory, which every worker gets. */
  readonly shared: Shared;
  /** What tells the queries apart. `cheapest` is the cost of the best answer, or null. */
  readonly queries: Columns & { readonly cheapest: (number | null)[] };
}

export interface OpenRequest {
  readonly contender: ContenderSpec;
  readonly heartbeat: Heartbeat;
  readonly isProfiled: boolean;
  /** The run counts optimal answers, so a solver's own flags excuse no longer path. */
  readonly countsOptimal: boolean;
}

export interface Examiner<Answer extends Times = Times, Outcome = unknown> {
  readonly session: Session<Answer>;
  /** Throws `WrongAnswer`. */
  check(index: number, answer: Answer): Outcome;
}

export interface Measures {
  /** The fields of the case's row. */
  readonly totals: Pick<TimedCase, 'status' | 'moves' | 'visited'> & Partial<TimedCase>;
  readonly byQuery: Columns;
}

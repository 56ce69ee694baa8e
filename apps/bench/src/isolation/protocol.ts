// The messages between the main process and the host.
import type { ContenderSpec } from '../contenders/contender.js';
import type { Failure } from '../results/schema.js';
import type { WorkloadSpec } from '../workloads/workload.js';

export interface Limits {
  /** For one query or one set-up. */
  readonly seconds: number;
  /** For the whole process. */
  readonly bytes: number;
}

/** One contender on the workload that was built last. */
export interface TrialRequest {
  readonly contender: ContenderSpec;
  readonly workers: number;
  /** A wrong answer is noted against its query, and does not end the case. */
  readonly keepsGoing: boolean;
}

export type Request =
  | { readonly task: 'exportsOf'; readonly file: string }
  | { readonly task: 'build'; readonly spec: WorkloadSpec }
  | ({ readonly task: 'time' | 'profile' } & TrialRequest);

/** The contender does not take the workload, or the workload cannot be made. */
export interface Refusal {
  readonly refusal: string;
}

export type Reply<Value = unknown> = { readonly value: Value } | Refusal | Failure;

/** Sent now and then while a request is served. */
export interface Pulse {
  readonly answered: number;
}

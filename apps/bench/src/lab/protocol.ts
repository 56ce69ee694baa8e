import type { Failure } from '../results.js';
import type { MazeSpec } from '../suite.js';
import type { SolverSpec } from '../worker/solvers.js';

export interface Limits {
  /** For one search. */
  readonly seconds: number;
  /** For the whole process. */
  readonly bytes: number;
  /** How long a worker warms up, and then how long it is timed. */
  readonly roundMs: number;
}

export type Request =
  | { readonly task: 'solversOf'; readonly plugin: string }
  | {
      readonly task: 'time' | 'profile';
      readonly maze: MazeSpec;
      readonly solver: SolverSpec;
      readonly workers: number;
    };

export type Reply = { readonly value: unknown } | Failure;

/** What a worker's error carries as its `cause`, which survives the trip between threads. */
export const WRONG_ANSWER = 'wrong answer';

// The one face behind which every kind of contender is timed and checked.
import type { Cell } from '@mazeworks/core';
import type { Heartbeat } from '../isolation/heartbeat.js';
import type { Workload } from '../workloads/workload.js';
import { unsupported } from './errors.js';

/** All that a worker needs to find a contender, as plain data. */
export type ContenderSpec = { readonly name: string } & (
  | { readonly kind: 'built-in' }
  | { readonly kind: 'plugin'; readonly file: string }
  | { readonly kind: 'program'; readonly command: string; readonly folder: string }
  | { readonly kind: 'gppc'; readonly folder: string }
);

/** Readies a contender for one workload, or throws `unsupported`. */
export type Contender = (workload: Workload, heartbeat: Heartbeat) => Promise<Session>;

/** A contender is held to each promise that it does not disclaim. */
export interface Promises {
  readonly shortest?: boolean;
  readonly complete?: boolean;
}

export interface Session extends Promises {
  readonly setup?: Setup;
  /** Answers the workload's query of that index. Each pass begins at 0 and goes in order. */
  ask(index: number): Promise<Answer>;
  /** Only a contender in another process has this, and the worker cannot weigh or profile it. */
  close?(): Promise<void>;
}

export interface Setup {
  readonly ms: number;
  readonly bytes?: number;
}

/** With neither a path nor a finite distance, it says that there is no path. */
export interface Answer {
  readonly ms: number;
  readonly path?: Iterable<Cell>;
  readonly distance?: number;
  readonly gaveUp?: boolean;
  readonly visited?: number;
  /** It is not a path, and has passed the contender's own `verify`. */
  readonly verified?: boolean;
}

export function requireSingleEnds({ queries }: Workload): void {
  if (queries.some(({ starts, goals }) => starts.length !== 1 || goals.length !== 1))
    throw unsupported('it takes one start and one goal, and this maze has more (try --pairs)');
}

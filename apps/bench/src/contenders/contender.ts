// The one face behind which every kind of contender is timed and checked.
import type { Point } from '@mazeworks/any-angle';
import type { Cell } from '@mazeworks/core';
import type { Heartbeat } from '../isolation/heartbeat.js';
import type { Edit, Workload } from '../workloads/workload.js';
import { unsupported } from './errors.js';

/** All that a worker needs to find a contender, as plain data. */
export type ContenderSpec = {
  readonly name: string;
  /** The user says that it does not promise a cheapest path. */
  readonly suboptimal?: boolean;
} & (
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

export interface Session<Reply extends Times = Answer> extends Promises {
  readonly setup?: Setup;
  /** Answers the workload's query of that index. Each pass begins at 0 and goes in order. `edits` were just made to the grid. */
  ask(index: number, edits?: readonly Edit[]): Promise<Reply>;
  /** Only a contender that holds a process or a file has this, and the worker cannot weigh it. */
  close?(): Promise<void>;
}

export interface Setup {
  readonly ms: number;
  readonly bytes?: number;
}

export interface Times {
  readonly ms: number;
  readonly cpuMs?: number;
}

/** With neither a path nor a finite distance, it says that there is no path. */
export interface Answer extends Times {
  readonly path?: Iterable<Cell> | Iterable<Point>;
  /** A path for each agent. */
  readonly plan?: readonly Iterable<Cell>[];
  readonly distance?: number;
  readonly gaveUp?: boolean;
  readonly visited?: number;
  readonly engine?: string;
  /** It is not a path, and has passed the contender's own `verify`. */
  readonly verified?: boolean;
}

export function requireNoRules({ rules, queries }: Workload): void {
  if (queries[0].edits) throw unsupported('it cannot be told of edits');
  if (rules) throw unsupported(`it cannot be told of ${Object.keys(rules).join(' and ')}`);
}

export function requireCells({ anyAngle }: Workload): void {
  if (anyAngle) throw unsupported('it moves from cell to cell, and not at any angle');
}

export function hasAgents({ improveMs }: Workload): boolean {
  return improveMs !== undefined;
}

export function requireOneAgent(workload: Workload): void {
  if (hasAgents(workload)) throw unsupported('it does not plan for many agents');
}

export function requireSingleEnds(workload: Workload): void {
  const { queries } = workload;
  requireOneAgent(workload);
  if (queries.some(({ starts, goals }) => starts.length !== 1 || goals.length !== 1))
    throw unsupported('it takes one start and one goal, and this maze has more (try --pairs)');
}

import type { Cell, DiagonalRule, Grid, MovementRules, SharedGrid } from '@mazeworks/core';
import type { QuestionName } from '../questions/table.js';
import type { WorkloadIdentity } from '../results/schema.js';

/** All that is needed to make a workload, as plain data. */
export interface WorkloadSpec {
  readonly question: QuestionName;
  readonly identity: WorkloadIdentity;
  /** Where the maze file is. The identity keeps the name as given, which holds on other machines. */
  readonly path?: string;
  readonly weighted: boolean;
  /** Some rule other than diagonals is in force. */
  readonly hasRules: boolean;
  /** In bytes, for a solver that works from disk. */
  readonly maxMemory?: number;
  /** From a scenario. Without them, the identity says which queries to make. */
  readonly problems?: readonly Problem[];
}

export interface Ends {
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}

/** The cost of a cheapest path, or Infinity, and how far rounding may have moved it. */
export interface Expected {
  readonly cost: number;
  readonly tolerance: number;
}

/** A published cost takes the place of the reference search. */
export interface Problem extends Ends {
  readonly expected?: Expected;
}

/** It opens or closes a tile, or with a `neighbor` the thin wall between the two. */
export interface Edit {
  readonly cell: Cell;
  readonly neighbor?: Cell;
  readonly open: boolean;
}

export interface Query extends Ends {
  readonly expected: Expected;
  /** How the maze differs for this query alone, so that a pass can be repeated. */
  readonly edits?: readonly Edit[];
}

/** One grid and the queries that every contender answers on it. */
export interface Workload {
  readonly grid: Grid;
  /** `true` stands for `no-cutting`. */
  readonly diagonal: boolean | DiagonalRule;
  /** A path is then points `{ x, y }`, between the top left corners of its ends. */
  readonly anyAngle?: boolean;
  /** Only in a workload of agents, whose one query has a start and a goal for each. */
  readonly improveMs?: number;
  /** The other rules, if any is in force. */
  readonly rules?: MovementRules;
  /** Whether a `Solver` keeps one `Searcher` for all the queries. */
  readonly searcher: boolean;
  readonly queries: readonly Query[];
}

/** A workload whose cells every worker reads from the same memory. */
export interface SharedWorkload extends Omit<Workload, 'grid'> {
  readonly grid: SharedGrid;
}

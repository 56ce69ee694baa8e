import type { Direction } from '../topology/square.js';

/** What an engine knows of a cell that it has reached. Cells go by number. */
export interface Entry {
  readonly cell: number;
  /** -1 where the search began. */
  readonly parent: number;
  /** Absent where the engine keeps none, because a move costs only its length. */
  readonly cost?: number;
  readonly estimate?: number;
  readonly heading?: Direction;
  readonly fromGoal?: boolean;
}

/** The part of a solver's state that `explain` reads. No search calls it. */
export interface Explainable {
  entryOf?(cell: number): Entry | undefined;
  /** The frontier in the order of leaving. */
  waiting?(): Iterable<Entry>;
  /** Why the last step was taken, where no frontier can tell. */
  readonly reason?: string | undefined;
}

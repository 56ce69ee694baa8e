import type { Cell } from '../grid/cell.js';
import type { Grid } from '../grid/grid.js';

/** A search algorithm and its promises. Your own solver implements this too. */
export interface Solver {
  readonly name: string;
  /** One sentence on how it works. */
  readonly summary: string;
  /** Every path that it finds is a cheapest one. */
  readonly shortest: boolean;
  /** It finds a path whenever there is one. */
  readonly complete: boolean;
  /** Sets a search up without taking a step. */
  begin(query: Query): SolverState;
}

/** A checked question: every end is an open cell, none is repeated, and there is a start. */
export interface Query {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}

export type StepAction = 'visit' | 'backtrack' | 'fill' | 'mark';

/** A search that can be left and resumed after any step. */
export interface SolverState {
  /** Stays `running` only while another step remains. */
  readonly status: 'running' | 'found' | 'unreachable' | 'gave-up';
  /** How many cells the search has examined. */
  readonly visited: number;
  /** Takes from one to `budget` steps and returns how many. Called only while `running`. */
  advance(budget: number): number;
  lastStep(): { readonly action: StepAction; readonly cell: Cell };
  /** The route from a start to a goal. Called only once `found`. */
  path(): Iterable<Cell>;
}

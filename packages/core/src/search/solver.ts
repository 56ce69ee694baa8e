import type { Grid } from '../grid/grid.js';
import type { DiagonalRule } from '../rules/diagonal.js';
import type { MovementRules } from '../rules/table.js';
import type { Heuristic } from '../space/heuristics.js';
import type { Cell } from '../topology/cell.js';
import type { Direction } from '../topology/square.js';

/** A search algorithm and its promises. Your own solver implements this too. */
export interface Solver {
  readonly name: string;
  /** One sentence on how it works. */
  readonly summary: string;
  /** Every path that it finds is a cheapest one. */
  readonly shortest: boolean;
  /** It finds a path whenever there is one. */
  readonly complete: boolean;
  /** It honours entry costs. Otherwise it is refused a weighted grid. */
  readonly weights?: boolean;
  /** It can move diagonally. */
  readonly diagonals?: boolean;
  /** It needs only a cell's neighbours, and so takes a maze with a shape or with levels. */
  readonly shapes?: boolean;
  /** It is refused a grid with thin walls. */
  readonly tilesOnly?: boolean;
  /** About how many bytes a cell it takes beyond the grid, for programs to warn by. Absent means 1. */
  bytesPerCell?(question: {
    readonly weighted: boolean;
    readonly diagonal: boolean;
    /** The grid's, where it is known. */
    readonly weightBytes?: number;
    readonly rules?: MovementRules;
  }): number;
  /** Sets a search up without taking a step. */
  begin(query: Query): SolverState;
}

/** A checked question: every end is an open cell, none is repeated, and there is a start. */
export interface Query {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly diagonal: DiagonalRule | false;
  readonly heuristic: Heuristic;
  /** What `create` made for an earlier query of the same `Searcher`, or else what it makes now. */
  reuse<Scratch>(create: (grid: Grid) => Scratch): Scratch;
}

/**
 * `visit` examines a cell and `backtrack` returns to one. `fill` walls off a dead end.
 * `mark` notes a cell without going on from it.
 */
export type StepAction = 'visit' | 'backtrack' | 'fill' | 'mark';

export interface Step {
  readonly action: StepAction;
  readonly cell: Cell;
  /** Every move that the maze and the movement rules allow from `cell`. */
  readonly moves: readonly Direction[];
  /** The cells that a portal or a wrapped edge leads to from `cell`. With a shape or with levels, these are all its moves. */
  readonly jumps?: readonly Cell[];
  /** Where the unit faces, if turns cost something. */
  readonly heading?: Direction;
}

/** A search that can be left and resumed after any step. */
export interface SolverState {
  /** Stays `running` only while another step remains. */
  readonly status: 'running' | 'found' | 'unreachable' | 'gave-up';
  /** How many cells the search has examined. */
  readonly visited: number;
  /** Takes from one to `budget` steps and returns how many. Called only while `running`. */
  advance(budget: number): number;
  /** Hears that nobody will look at the remaining steps, so a quicker method may take their place. */
  skipSteps?(): void;
  lastStep(): { readonly action: StepAction; readonly cell: Cell };
  /** The route from a start to a goal. Called only once `found`. */
  path(): Iterable<Cell>;
}

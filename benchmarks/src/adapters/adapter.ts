import type { Cell, Grid } from '@mazeworks/core';

export interface Question {
  readonly grid: Grid;
  readonly start: Cell;
  readonly goal: Cell;
  readonly diagonal: boolean;
}

/** A `{ setup, find }` plug-in of maze-bench, as docs/contenders.md describes it. */
export interface Adapter<Input, State, Answer> {
  readonly weights?: boolean;
  readonly diagonals?: boolean;
  readonly tilesOnly?: boolean;
  convert?(grid: Grid): Input;
  setup?(input: Input): State | Promise<State>;
  reset?(state: State): void;
  find(state: State, question: Question): Answer | Promise<Answer>;
  toCells?(answer: Answer): Iterable<Cell> | null;
  verify?(answer: Answer, state: State): boolean;
}

/** Rows of 0 for floor and 1 for wall. Every library's set-up starts from this, so that they compare. */
export function toMatrix(grid: Grid): number[][] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.cols }, (_, col) => Number(!grid.isOpen({ row, col }))),
  );
}

export const FROM_MATRIX = { weights: false, diagonals: false, tilesOnly: true, convert: toMatrix };

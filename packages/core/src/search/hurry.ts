import type { SolverState } from './solver.js';

export const HURRY = /* @__PURE__ */ Symbol('hurry');

/** A search that can go faster once it knows that nobody will look at its steps. */
export interface Hurriable {
  [HURRY](): void;
}

export function hurry(state: SolverState & Partial<Hurriable>): void {
  state[HURRY]?.();
}

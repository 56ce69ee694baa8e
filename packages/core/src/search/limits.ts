// The options that bound a search, and the bound that the numbers themselves set.
import { MazeError } from '../errors/maze-error.js';
import type { OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';

export interface Limits {
  /** Whatever costs more counts as unreachable, and is not searched. */
  readonly maxCost?: number;
  /** An `AbortSignal` that ends the work with `cancelled`. */
  readonly signal?: { readonly aborted: boolean };
}

export const LIMITS: OptionRules = { maxCost: is.amount, signal: is.signal };

/** Sums of fractions may overshoot a limit by rounding. */
export function maxCostOf({ maxCost }: Limits): number {
  return typeof maxCost === 'number' ? maxCost * (1 + 1e-12) : Infinity;
}

export function assertNotAborted(signal: Limits['signal']): void {
  if (signal?.aborted) throw new MazeError('cancelled', 'the signal was aborted');
}

export function checkTotal(cost: number): number {
  if (cost < Infinity) return cost;
  throw new MazeError('invalid-weight', 'the costs are so large that their sum overflows');
}

import { resultOf, runToEnd } from '../search/answer.js';
import type { Answering } from '../search/attempts.js';
import type { Request } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import type { Solver } from '../search/solver.js';
import { beginAttempts } from '../search/strategy.js';
import { Nearest } from './nearest.js';

export function beginRequest(
  { problem, nearestTo, assertLive }: Request,
  solver: Solver,
): Answering {
  assertLive?.();
  return nearestTo ? new Nearest(solver, problem, nearestTo) : beginAttempts(solver, problem);
}

export function answer(request: Request, usualSolver: Solver): SolveResult {
  const { solver = usualSolver, assertLive } = request;
  return resultOf(request, solver.name, runToEnd(beginRequest(request, solver), assertLive));
}

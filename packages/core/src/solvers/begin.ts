import { resultOf, runToEnd } from '../search/answer.js';
import type { Answering } from '../search/attempts.js';
import type { Request } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import type { Solver } from '../search/solver.js';
import { beginAttempts, choosesEngine } from '../search/strategy.js';
import { Bounded } from './bounded.js';
import { astar } from './classic.js';
import { Nearest } from './nearest.js';

export function beginRequest(request: Request, given: Solver): Answering {
  const { problem, nearestTo, maxVisited, assertLive } = request;
  assertLive?.();
  // Of the ways to a shortest path, A* gets furthest on a few visits.
  const solver = maxVisited && choosesEngine(given) ? astar : given;
  const search = nearestTo
    ? new Nearest(solver, problem, nearestTo)
    : beginAttempts(solver, problem);
  return maxVisited ? new Bounded(request, solver, search, maxVisited) : search;
}

export function answer(request: Request, usualSolver: Solver): SolveResult {
  const { solver = usualSolver, assertLive } = request;
  return resultOf(request, solver.name, runToEnd(beginRequest(request, solver), assertLive));
}

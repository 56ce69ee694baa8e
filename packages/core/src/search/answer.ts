import { sameCell } from '../topology/cell.js';
import type { Answering } from './attempts.js';
import { type EngineState, LARGEST_BUDGET } from './engine.js';
import { checkTotal } from './limits.js';
import type { Request } from './request.js';
import type { SolveResult } from './result.js';

export function runToEnd<State extends Pick<EngineState, 'status' | 'advance' | 'skipSteps'>>(
  state: State,
  assertLive?: () => void,
): State {
  if (state.status === 'running') state.skipSteps?.();
  while (state.status === 'running') {
    assertLive?.();
    state.advance(LARGEST_BUDGET);
  }
  return state;
}

/** For a search that has ended. */
export function resultOf(
  { problem, nearestTo }: Request,
  solver: string,
  state: Answering,
): SolveResult {
  const { status, visited, engine } = state;
  if (status === 'unreachable' || status === 'gave-up')
    return { status, moves: null, cost: null, path: null, visited, solver, engine };
  const { grid, goals, diagonal } = problem;
  const path = state.path();
  const moves = path.length - 1;
  const costs = grid.weighted || problem.rules.costs ? problem.space.costs : undefined;
  const cost = checkTotal(state.cost ?? (costs || diagonal ? path.costWith(costs) : moves));
  const isPartial = nearestTo && !goals.some((goal) => sameCell(goal, path.end));
  return { status: isPartial ? 'partial' : 'found', moves, cost, path, visited, solver, engine };
}

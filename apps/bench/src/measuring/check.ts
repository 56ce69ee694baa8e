import { checkPath } from '@mazeworks/core';
import type { Answer, Promises } from '../contenders/contender.js';
import { WrongAnswer } from '../contenders/errors.js';
import type { Query, Workload } from '../workloads/workload.js';

/** A fractional distance may have been summed in single precision, or printed to six digits. */
const CLAIM_ROUNDING = 5e-6;

type Terrain = Pick<Workload, 'grid' | 'diagonal'>;

/** What a right answer came to. */
export interface Outcome {
  readonly status: 'found' | 'unreachable' | 'gave-up';
  readonly moves?: number;
  readonly cost?: number;
  readonly visited?: number;
  readonly distanceOnly?: boolean;
  readonly selfChecked?: boolean;
}

/** Walks an answer through the maze, and throws `WrongAnswer` if it breaks a promise. */
export function check(
  terrain: Terrain,
  query: Query,
  answer: Omit<Answer, 'ms'>,
  { shortest, complete }: Promises,
): Outcome {
  const { path, distance, gaveUp, visited } = answer;
  const { cost: cheapest, tolerance } = query.expected;
  if (answer.verified) return { status: 'found', selfChecked: true };
  if (!path && (distance ?? Infinity) === Infinity) {
    const isExcused = cheapest === Infinity || (gaveUp && complete === false);
    if (!isExcused) throw new WrongAnswer('it found no path, but there is one');
    return { status: gaveUp ? 'gave-up' : 'unreachable', visited };
  }
  const walked = path && walk(terrain, query, path);
  const hold = (what: string, cost: number, slack: number): void => {
    const excess = cost - cheapest;
    if (Number.isFinite(excess) && (shortest === false ? -excess : Math.abs(excess)) <= slack)
      return;
    const truth =
      cheapest === Infinity ? 'there is no path' : `the cheapest costs ${shown(cheapest)}`;
    throw new WrongAnswer(`${what} ${shown(cost)}, but ${truth}`);
  };
  if (walked) hold('its path costs', walked.cost, tolerance);
  const isWhole = !terrain.diagonal && Number.isInteger(cheapest);
  if (distance !== undefined)
    hold('its distance is', distance, tolerance + (isWhole ? 0 : CLAIM_ROUNDING * cheapest));
  if (walked) return { status: 'found', ...walked, visited };
  const moves = terrain.diagonal || terrain.grid.weighted ? undefined : distance;
  return { status: 'found', moves, cost: distance, distanceOnly: true };
}

function walk(
  { grid, diagonal }: Terrain,
  { starts, goals }: Query,
  path: NonNullable<Answer['path']>,
): { moves: number; cost: number } {
  const walked = checkPath(grid, path, { start: starts, goal: goals, diagonal });
  if (walked.valid) return { moves: walked.moves, cost: walked.cost };
  throw new WrongAnswer(`its path is illegal: ${walked.reason}`);
}

function shown(cost: number): number {
  return Number(cost.toPrecision(12));
}

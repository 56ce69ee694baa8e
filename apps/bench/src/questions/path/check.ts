import { type Cell, checkPath } from '@mazeworks/core';
import type { Answer, Promises, Times } from '../../contenders/contender.js';
import { WrongAnswer } from '../../contenders/errors.js';
import type { Query, Workload } from '../../workloads/workload.js';
import { walkLine } from './line.js';

/** A fractional distance may have been summed in single precision, or printed to six digits. */
const CLAIM_ROUNDING = 5e-6;

type Terrain = Pick<Workload, 'grid' | 'diagonal' | 'anyAngle' | 'rules'>;

/** What a right answer came to. */
export interface Outcome {
  readonly status: 'found' | 'unreachable' | 'gave-up';
  readonly moves?: number;
  readonly cost?: number;
  /** Over the cheapest, where that is above 0. */
  readonly costRatio?: number;
  readonly visited?: number;
  readonly engine?: string;
  readonly distanceOnly?: boolean;
  readonly selfChecked?: boolean;
}

/** Walks an answer through the maze, and throws `WrongAnswer` if it breaks a promise. */
export function check(
  terrain: Terrain,
  query: Query,
  answer: Omit<Answer, keyof Times>,
  { shortest, complete }: Promises,
): Outcome {
  const { path, distance, gaveUp, engine } = answer;
  // A plug-in need not count its cells.
  const visited =
    Number(answer.visited) >= 0 && answer.visited !== Infinity ? answer.visited : undefined;
  const { cost: cheapest, tolerance } = query.expected;
  if (answer.verified) return { status: 'found', selfChecked: true };
  if (!path && (distance ?? Infinity) === Infinity) {
    const isExcused = cheapest === Infinity || (gaveUp && complete === false);
    if (!isExcused) throw new WrongAnswer('it found no path, but there is one');
    return { status: gaveUp ? 'gave-up' : 'unreachable', visited, engine };
  }
  const ratioOf = (what: string, cost: number, slack: number): number | undefined => {
    const excess = cost - cheapest;
    if (Math.abs(excess) <= slack && Number.isFinite(excess)) return 1;
    if (shortest === false && excess > 0 && excess < Infinity)
      return cheapest > 0 ? cost / cheapest : undefined;
    const truth =
      cheapest === Infinity ? 'there is no path' : `the cheapest costs ${shown(cheapest)}`;
    throw new WrongAnswer(`${what} ${shown(cost)}, but ${truth}`);
  };
  const walked = path && walk(terrain, query, path);
  const costRatio = walked && ratioOf('its path costs', walked.cost, tolerance);
  const isStraight = !terrain.diagonal && !terrain.anyAngle;
  const isWhole = isStraight && Number.isInteger(cheapest);
  const slack = tolerance + (isWhole ? 0 : CLAIM_ROUNDING * cheapest);
  const claimed = distance === undefined ? undefined : ratioOf('its distance is', distance, slack);
  if (walked) return { status: 'found', ...walked, costRatio, visited, engine };
  const hasUnitCosts = isStraight && !terrain.grid.weighted && !terrain.rules;
  const moves = hasUnitCosts ? distance : undefined;
  return {
    status: 'found',
    moves,
    cost: distance,
    costRatio: claimed,
    visited,
    engine,
    distanceOnly: true,
  };
}

function walk(
  { grid, diagonal, anyAngle, rules }: Terrain,
  { starts, goals }: Query,
  path: NonNullable<Answer['path']>,
): { moves: number; cost: number } {
  if (anyAngle) return walkLine(grid, path, starts[0], goals[0]);
  const walked = checkPath(grid, path as Iterable<Cell>, {
    ...rules,
    start: starts,
    goal: goals,
    diagonal,
  });
  if (walked.valid) return { moves: walked.moves, cost: walked.cost };
  throw new WrongAnswer(`its path is illegal: ${walked.reason}`);
}

function shown(cost: number): number {
  return Number(cost.toPrecision(12));
}

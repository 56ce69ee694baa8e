// A plan for many agents. Nothing can say what the best one costs, so a plan is checked and compared with a lower bound.
import { checkPlan } from '@mazeworks/agents';
import {
  type Cell,
  distanceField,
  farthestCells,
  type Grid,
  gridFromShared,
  MazeError,
  shareGrid,
} from '@mazeworks/core';
import { shuffler, sum } from 'd3-array';
import type { Answer } from '../contenders/contender.js';
import { unsupported, WrongAnswer } from '../contenders/errors.js';
import { loadContender } from '../contenders/load.js';
import { columnsOf } from '../workloads/pairs.js';
import { seededRandom } from '../workloads/random.js';
import { Reference } from '../workloads/reference.js';
import type { Ends, Query, SharedWorkload } from '../workloads/workload.js';
import type { Outcome } from './path/check.js';
import { measure } from './path/measures.js';
import type { Question } from './question.js';

/** Its one query has a start and a goal for each agent, and expects the lower bound. */
export const agents: Question<SharedWorkload, Answer, Outcome> = {
  async build(spec) {
    const { agents: count = 0, improve = 0, seed } = spec.identity;
    const { grid } = await (await import('../workloads/make-maze.js')).makeMaze(spec);
    const each = spec.problems ?? randomAgents(grid, count, seed ?? 0);
    const reference = new Reference({ grid, diagonal: false });
    const cost = sum(each, (ends) => reference.cheapest(ends));
    const [starts, goals] = [each.map((it) => it.starts[0]), each.map((it) => it.goals[0])];
    const isShared = (cells: Cell[]): boolean =>
      new Set(cells.map(({ row, col }) => row * grid.cols + col)).size < cells.length;
    if (cost === Infinity || isShared(starts) || isShared(goals))
      throw unsupported('two of its agents share an end, or one cannot reach its goal');
    const queries = [{ starts, goals, expected: { cost, tolerance: 0 } }];
    return {
      shared: {
        grid: shareGrid(grid),
        diagonal: false,
        searcher: false,
        improveMs: 1000 * improve,
        queries,
      },
      queries: { ...columnsOf(queries), cheapest: [cost] },
    };
  },

  async open(shared, { contender: spec, heartbeat, isProfiled }) {
    const workload = { ...shared, grid: gridFromShared(shared.grid) };
    const { grid, queries } = workload;
    const { revision } = grid;
    const contender = await loadContender(spec, isProfiled);
    heartbeat.begin();
    return {
      session: await contender(workload, heartbeat),
      check(index, answer) {
        if (grid.revision !== revision) throw new WrongAnswer('it edited the grid');
        return check(grid, queries[index], answer);
      },
    };
  },

  measure,
};

/** In one connected part of the maze. */
function randomAgents(grid: Grid, count: number, seed: number): Ends[] {
  const { from } = farthestCells(grid, { approximate: true });
  const cells = [...distanceField(grid, { start: from }).cells()];
  if (cells.length < count) throw unsupported(`it has room for only ${cells.length} agents`);
  const below = seededRandom(seed, 'pairs');
  const shuffle = shuffler(() => below(2 ** 30) / 2 ** 30);
  const [starts, goals] = [0, 1].map(() => shuffle(cells).slice(0, count));
  return starts.map((start, agent) => ({ starts: [start], goals: [goals[agent]] }));
}

function check(grid: Grid, { starts, goals, expected }: Query, answer: Answer): Outcome {
  const { plan, visited } = answer;
  if (!plan) return { status: 'gave-up', visited };
  if (plan.length !== starts.length)
    throw new WrongAnswer(`its plan has ${plan.length} paths for ${starts.length} agents`);
  const paths = plan.map((path) => Array.from(Object(path) as Iterable<Cell>));
  try {
    const verdict = checkPlan(grid, paths);
    if (!verdict.valid) throw new WrongAnswer(`its plan is illegal: ${verdict.reason}`);
  } catch (error) {
    throw error instanceof MazeError
      ? new WrongAnswer(`its plan is illegal: ${error.message}`)
      : error;
  }
  const isSame = (a: Cell, b: Cell): boolean => a.row === b.row && a.col === b.col;
  const arrivals = paths.map((path, agent) => {
    const arrival = path.findLastIndex((cell) => !isSame(cell, goals[agent])) + 1;
    if (isSame(path[0], starts[agent]) && arrival < path.length) return arrival;
    throw new WrongAnswer(`agent ${agent} does not go from its start to its goal`);
  });
  const cost = sum(arrivals);
  const makespan = arrivals.reduce((most, it) => Math.max(most, it));
  return { status: 'found', moves: makespan, cost, costRatio: cost / expected.cost || 1, visited };
}

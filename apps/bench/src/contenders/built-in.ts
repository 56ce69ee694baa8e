import { type Grid, type PathIndex, prepare, solvers } from '@mazeworks/core';
import { cornerOf } from '../workloads/pairs.js';
import type { Contender } from './contender.js';
import { finderContender } from './finder.js';
import { solverContender } from './solver.js';

function prepared(method: 'path' | 'distance'): Contender {
  return finderContender({
    anyAngle: false,
    agents: false,
    setup: prepare,
    find: (index: PathIndex, { start, goal }) => index[method](start, goal),
    toCells: (answer, { form }: PathIndex) => ({ [method]: answer, engine: `index-${form}` }),
  });
}

/** This and the next are loaded late, since every worker would otherwise pay for them. */
const plane: Contender = async (...given) => {
  const { Plane } = await import('@mazeworks/any-angle');
  return finderContender({
    anyAngle: true,
    setup: (grid: Grid) => new Plane(grid),
    // It takes in the edits as it solves.
    update: () => undefined,
    find: (state: InstanceType<typeof Plane>, { start, goal }) =>
      state.solve({ start: cornerOf(start), goal: cornerOf(goal) }),
  })(...given);
};

const lacam: Contender = async (...given) => {
  const { planAgents } = await import('@mazeworks/agents');
  return finderContender({
    agents: true,
    find: (grid: Grid, { agents = [], improveMs }) => planAgents(grid, { agents, improveMs }),
  })(...given);
};

export const BUILT_IN: Readonly<Record<string, Contender>> = {
  ...Object.fromEntries(Object.values(solvers).map((it) => [it.name, solverContender(it)])),
  prepared: prepared('path'),
  'prepared-distance': prepared('distance'),
  plane,
  lacam,
};

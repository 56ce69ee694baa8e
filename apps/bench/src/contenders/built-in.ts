import { type Grid, type PathIndex, prepare, solvers } from '@mazeworks/core';
import { cornerOf } from '../workloads/pairs.js';
import type { Contender } from './contender.js';
import { finderContender } from './finder.js';
import { solverContender } from './solver.js';

function prepared(method: 'path' | 'distance'): Contender {
  return finderContender({
    anyAngle: false,
    setup: prepare,
    find: (index: PathIndex, { start, goal }) => index[method](start, goal),
    toCells: (answer, { form }: PathIndex) => ({ [method]: answer, engine: `index-${form}` }),
  });
}

/** Loaded late, since every worker would otherwise pay for it. */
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

export const BUILT_IN: Readonly<Record<string, Contender>> = {
  ...Object.fromEntries(Object.values(solvers).map((it) => [it.name, solverContender(it)])),
  prepared: prepared('path'),
  'prepared-distance': prepared('distance'),
  plane,
};

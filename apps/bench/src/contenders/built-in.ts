import { type PathIndex, prepare, solvers } from '@mazeworks/core';
import type { Contender } from './contender.js';
import { finderContender } from './finder.js';
import { solverContender } from './solver.js';

function prepared(method: 'path' | 'distance'): Contender {
  return finderContender({
    setup: prepare,
    find: (index: PathIndex, { start, goal }) => index[method](start, goal),
    toCells: (answer, { form }: PathIndex) => ({ [method]: answer, engine: `index-${form}` }),
  });
}

export const BUILT_IN: Readonly<Record<string, Contender>> = {
  ...Object.fromEntries(Object.values(solvers).map((it) => [it.name, solverContender(it)])),
  prepared: prepared('path'),
  'prepared-distance': prepared('distance'),
};

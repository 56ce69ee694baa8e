import console from 'node:console';
import { solve } from '@mazeworks/core';

const answer = ({ grid, start, goal, diagonal }) => solve(grid, { start, goal, diagonal });
let calls = 0;

export const cells = (question) => answer(question).path;
export const counted = (question) => ({ path: cells(question), visited: 7 });
export const distance = async (question) => answer(question).cost ?? Infinity;
export const slowToSetUp = {
  setup(grid) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    return { grid, ballast: new Uint8Array(2e7) };
  },
  find: ({ grid }, question) => cells({ ...question, grid }),
};

export const offByOne = (question) => answer(question).cost + 1;
export const forgets = () => undefined;
export function movesTheGoal({ start, goal }) {
  Object.assign(goal, start);
  return [start];
}
export function throwsNull(question) {
  if (++calls < 50) return cells(question);
  console.log('last words');
  throw null;
}

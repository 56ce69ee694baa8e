// A maze in which each door (A, B) opens only for whoever carries its key (a, b).
// A state is a place and the keys in hand, so the same cell may be worth a second visit.
import console from 'node:console';
import { solveStates } from '@mazeworks/core';

const MAP = ['#########', '#b.A.S.a#', '#####.###', '#E.B..###', '#########'];

const isKey = (tile) => /[a-d]/.test(tile);
const isDoor = (tile) => /[A-D]/.test(tile);

function* next({ row, col, keys }) {
  for (const [down, across] of [
    [-1, 0],
    [0, 1],
    [1, 0],
    [0, -1],
  ]) {
    const tile = MAP[row + down][col + across];
    if (tile === '#' || (isDoor(tile) && !keys.includes(tile.toLowerCase()))) continue;
    const held = isKey(tile) ? [...new Set(keys + tile)].sort().join('') : keys;
    yield [{ row: row + down, col: col + across, keys: held }, 1];
  }
}

const { cost, states } = solveStates({
  starts: [{ row: 1, col: 5, keys: '' }],
  next,
  isGoal: ({ row, col }) => MAP[row][col] === 'E',
  key: ({ row, col, keys }) => `${row},${col},${keys}`,
});

const passed = states.map(({ row, col }) => MAP[row][col]).filter((tile) => tile !== '.');
console.log(`${cost} moves, by way of ${passed.join(' ')}`); // 18 moves, by way of S a S A b A S B E

import { bfs } from '@mazeworks/core';
import { expect, test } from 'vitest';
import { race } from '../dist/contender.js';
import { asTiles, FAMILIES } from '../dist/mazes.js';
import { cBaseline } from '../dist/rivals/c-baseline.js';
import { easystar } from '../dist/rivals/easystar.js';
import { l1PathFinder } from '../dist/rivals/l1.js';
import { mazeworks } from '../dist/rivals/mazeworks.js';
import { pathfindingBfs } from '../dist/rivals/pathfinding.js';

const baseline = cBaseline();

test('every rival agrees with bfs', () => {
  const contenders = [mazeworks(bfs), pathfindingBfs, easystar, l1PathFinder];
  expect(race(asTiles(FAMILIES.braided(12)), contenders, 1)).toHaveLength(4);
});

test.skipIf(!baseline).each(Object.keys(FAMILIES))(
  'the C baseline agrees with bfs on %s',
  (name) => {
    expect(race(FAMILIES[name](30), [mazeworks(bfs), baseline], 1)).toHaveLength(2);
  },
);

test('a race refuses a wrong answer', () => {
  const maze = FAMILIES.kruskal(5);
  const cheat = {
    name: 'cheat',
    enter: () => () => ({ searchMs: 0, setupMs: 0, path: [...maze.starts, ...maze.goals] }),
  };
  expect(() => race(maze, [cheat], 1)).toThrow('illegal path');
});

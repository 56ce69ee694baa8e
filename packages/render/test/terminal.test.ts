import { stripVTControlCharacters } from 'node:util';
import { dfs, Grid, search } from '@mazeworks/core';
import { Scene, terminalFrame, terminalFrameSize } from '@mazeworks/render';
import { expect, test } from 'vitest';
import { at, tileWorld } from '../../core/test/support/worlds.js';

test('a frame shows where a search is, has been and has backed out of', () => {
  const maze = { grid: tileWorld('.../#.#/#..').grid, starts: [at(0, 0)], goals: [at(2, 2)] };
  const scene = new Scene(maze);
  const run = search(maze.grid, { start: maze.starts, goal: maze.goals, solver: dfs });
  for (let step = 0; step < 5; step++) scene.apply(run.next());
  expect(terminalFrame(scene)).toBe('S x . \n##@ ##\n##  E \n');
  scene.finish(run.finish().path);
  expect(terminalFrame(scene)).toBe('S * . \n##* ##\n##* E \n');
});

test('thin walls are drawn with their openings, at the stated size, with or without colour', () => {
  const grid = Grid.walled({ rows: 1, cols: 2 });
  grid.link(at(0, 0), at(0, 1));
  const scene = new Scene({
    grid,
    starts: [at(0, 0)],
    goals: [],
    openings: [{ ...at(0, 1), side: 'south' }],
  });
  expect(terminalFrame(scene)).toBe('+---+---+\n| S     |\n+---+   +\n');
  expect(terminalFrameSize(grid)).toEqual({ lines: 3, columns: 9 });
  const colored = terminalFrame(scene, { color: true });
  expect(colored).not.toBe(terminalFrame(scene));
  expect(stripVTControlCharacters(colored)).toBe(terminalFrame(scene));
});

import { stripVTControlCharacters } from 'node:util';
import { bfs, dfs, Grid, search, tremaux } from '@mazeworks/core';
import { Scene, Shade, terminalFrame, terminalFrameSize } from '@mazeworks/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, puzzles, tileWorld } from '../../core/test/support/worlds.js';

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

test('the frontier is what lies one move from a visited cell', () => {
  const maze = { grid: tileWorld('.../.#./...').grid, starts: [at(0, 0)], goals: [] };
  const scene = new Scene(maze);
  const run = search(maze.grid, { start: maze.starts, goal: [], solver: bfs });
  for (let step = 0; step < 2; step++) scene.apply(run.next());
  expect(Array.from(scene.shades.subarray(0, 5), (shade) => Shade[shade]).join()).toBe(
    'Visited,Visited,Frontier,Frontier,Plain',
  );
  expect([scene.frontierSize, scene.current]).toEqual([2, at(0, 1)]);
  for (const step of run) scene.apply(step);
  expect(scene.frontierSize).toBe(0);
});

test("no cell of Trémaux's path is shaded as backed out of", () => {
  fc.assert(
    fc.property(puzzles({ ends: 1 }), ({ grid, start, goal }) => {
      const scene = new Scene({ grid, starts: start, goals: goal });
      const run = search(grid, { start, goal, solver: tremaux });
      for (const step of run) scene.apply(step);
      for (const { row, col } of run.result.path ?? [])
        expect(scene.shades[row * grid.cols + col]).toBe(Shade.Visited);
    }),
  );
});

import { distanceField, Grid, solve } from '@mazeworks/core';
import { raster, svg } from '@mazeworks/render';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { at, tileWorld } from '../../core/test/support/worlds.js';

const maze = { grid: tileWorld('...../##.#.').grid, starts: [at(0, 0)], goals: [at(1, 4)] };
const { path } = solve(maze.grid, { start: maze.starts, goal: maze.goals });

test('SVG merges each run of wall, and keeps only the corners of a path', () => {
  const walled = svg({ grid: Grid.walled({ rows: 30, cols: 40 }), starts: [], goals: [] });
  expect([walled.match(/<path/g).length, walled.match(/M\d/g).length]).toEqual([1, 31 + 41]);
  expect(svg(maze, { path, cellSize: 10 })).toContain('points="5,5 45,5 45,15"');
});

test('a title stays text, and only a colour passes for a colour', () => {
  expect(svg(maze, { title: 'a\uffff\ud800🙂' })).toContain('<title>a  🙂</title>');
  expect(svg(maze, { title: '</title><script>&' })).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#38;</title>',
  );
  expectError(() => svg(maze, { colors: { wall: '#000" onload="x' } }), 'invalid-option', 'wall');
  expectError(() => svg(maze, { colors: { floor: '#000' } }), 'invalid-option', 'floor');
  expectError(() => svg(maze, { cellSize: 0 }), 'invalid-option', 'cell size');
});

test('a raster has each part in its colour', () => {
  const colors = {
    wall: '#010101',
    path: '#020202',
    visited: '#030303',
    start: '#040404',
    goal: '#050505',
    near: '#000',
    far: '#00f',
  };
  const centres = (options) => {
    const { data, width } = raster(maze, { ...options, colors, cellSize: 11 });
    return [0, 1].map((row) =>
      [0, 1, 2, 3, 4].map((col) => data[3 * ((11 * row + 5) * width + 11 * col + 5) + 2]),
    );
  };
  expect(centres({ path, visited: [at(1, 2)] })).toEqual([
    [4, 2, 2, 2, 2],
    [1, 1, 3, 1, 5],
  ]);
  const [[, ...warming]] = centres({ heat: distanceField(maze.grid, { start: maze.starts }) });
  warming.forEach((blue, index) => expect(Math.abs(blue - 51 * (index + 1))).toBeLessThan(4));
});

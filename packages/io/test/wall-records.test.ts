import { parse } from '@mazeworks/io';
import { expect, test } from 'vitest';
import { at } from '../../core/test/support/worlds.js';
import { CELLS, EXITS, text } from './sample.js';
import { lines, refusal } from './support.js';

const each = (record) => CELLS.map((row, y) => row.map((walls, x) => record(walls, y, x)));
const codes = (bits, isWall = true) =>
  each((walls) => walls.reduce((sum, wall, side) => sum + (wall === isWall ? bits[side] : 0), 0));
const HEX = text(
  codes([1, 2, 4, 8]).map((row) => row.map((code) => code.toString(16).toUpperCase())),
);
const NUM = text(each((walls, row, col) => [col, 3 - row, ...walls.map(Number)]).flat(), ' ');
const PYAMAZE = `  cell  ,E,W,N,S\n${text(
  each(([n, e, s, w], row, col) => [`"(${row + 1}, ${col + 1})"`, +!e, +!w, +!n, +!s]).flat(),
  ',',
)}`;
const sides = ([top, right, bottom, left]) => ({ top, right, bottom, left });
const byColumn = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
const dashes = (post, across) =>
  lines(
    ...[0, 1, 2, 3, 4]
      .flatMap((row) => [
        post +
          CELLS[0]
            .map((_, col) => ((CELLS[row]?.[col][0] ?? true) ? across : ' '.repeat(across.length)))
            .join(post) +
          post,
        ...(row < 4
          ? [
              `|${CELLS[row].map(([, east]) => ' '.repeat(across.length) + (east ? '|' : ' ')).join('')}`,
            ]
          : []),
      ])
      .map((line) => line.trimEnd()),
  );

test.each([
  ['hex', HEX],
  ['hex', HEX.toLowerCase().replace(/(?<=\w)(?=\w)/g, ' ')],
  ['hex', `4 5\n${text(codes([2, 4, 8, 1]), ' ')}`],
  ['hex', JSON.stringify(codes([1, 4, 2, 8], false))],
  ['num', NUM],
  ['pyamaze', PYAMAZE],
  ['dashes', dashes(' ', '---')],
  ['dashes', dashes(' ', '-')],
  ['dashes', dashes('-', '--')],
  ['json', JSON.stringify(each(sides))],
  ['json', JSON.stringify(byColumn(each(sides)))],
  ['json', JSON.stringify({ cells: each((walls, i, j) => ({ i, j, walls })).flat() })],
  [
    'json',
    JSON.stringify(each(([N, E, S, W], y, x) => ({ x, y: -y, walls: { N, E, S, W } })).flat()),
  ],
  ['json', JSON.stringify(each(([n, e, s, w]) => ({ north: !n, east: !e, south: !s, west: !w })))],
  [
    'json',
    JSON.stringify({
      width: 5,
      cells: each(([, e, s]) => ({ rightWall: e, bottomWall: s })).flat(),
    }),
  ],
])('%s %# gives the same thin walls', (inputFormat, input) => {
  const maze = parse(input);
  expect([maze.inputFormat, maze.grid.cols, ...maze.grid.toExits()]).toEqual([
    inputFormat,
    5,
    ...EXITS,
  ]);
});

test('a .maz file runs up each column from the bottom left', () => {
  const bytes = new Uint8Array(256).map((_, cell) => {
    const [x, y] = [cell >> 4, cell & 15];
    return (y === 15 ? 1 : 0) | (x === 15 ? 2 : 0) | (y === 0 ? 4 : 0) | (x === 0 ? 8 : 0);
  });
  [bytes[1], bytes[17]] = [bytes[1] | 2, bytes[17] | 8];
  const { grid, starts, goals } = parse(bytes);
  expect(grid.neighbors(at(14, 0))).toEqual([at(13, 0), at(15, 0)]);
  expect([starts, goals]).toEqual([[at(15, 0)], [at(7, 7), at(7, 8), at(8, 7), at(8, 8)]]);
});

test('each format has its own way to give the ends', () => {
  expect(parse(`${HEX}\n1,0\n3,2\nESSE\n`)).toMatchObject({
    starts: [at(0, 1)],
    goals: [at(2, 3)],
  });
  expect(parse(PYAMAZE)).toMatchObject({ starts: [at(3, 4)], goals: [at(0, 0)] });
  const marked = each((walls, row, col) => ({ ...sides(walls), isStart: row === 1 && col === 2 }));
  expect(parse(JSON.stringify({ maze: marked, end: { x: 4, y: 2 } }))).toMatchObject({
    starts: [at(1, 2)],
    goals: [at(2, 4)],
  });
});

test.each([
  [HEX.replace('3', '1'), 'disagree'],
  [NUM.replace('2 2 0 1', '2 2 0 0'), 'disagree'],
  [NUM.replace(/^2 2 .*\n/m, ''), 'lists 19 cells'],
  [PYAMAZE.replace('(2, 2)', '(2, 3)'), 'listed twice'],
  [JSON.stringify(each(sides)).replace(/("left":true}.*?)"top":true,/, '$1'), 'lacks'],
])('damaged records %# are refused', (input, cause) => {
  expect(refusal(input).message).toContain(cause);
});

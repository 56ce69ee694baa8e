import { format, formatScenario, parse, parseMask, parseScenario } from '@mazeworks/io';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { at } from '../../core/test/support/worlds.js';
import { answer, fixture, lines, refusal } from './support.js';

test.each([
  ['underscore-3x3.txt', 'underscore 3x3 6'],
  ['tiles.txt', 'tiles 5x7 8'],
  ['tiles-doubled.txt', 'tiles 5x5 6'],
  ['box.txt', 'box 2x3 3'],
  ['micromouse.txt', 'micromouse 3x3 6'],
])('%s is %s', (name, expected) => {
  expect(answer(fixture(name))).toBe(expected);
});

test.each([
  ['A.#\n#.B', {}, 'tiles 2x3 3'],
  ['s █\n█ g', {}, 'tiles 2x3 3'],
  ['%%%%%\n%P %%\n%% .%\n%%%%%', {}, 'tiles 4x5 3'],
  ['S . #\n# . E', {}, 'tiles 2x3 3'],
  ['S,.,#\n#,.,E', {}, 'tiles 2x3 3'],
  ['XXXXX\nXSXEX\nXXXXX', {}, 'tiles 3x5 none'],
  ['S.@\n@.E', {}, 'tiles 2x3 3'],
  ['Maze\n----\nS.#\n#.E', {}, 'tiles 2x3 3'],
  ['_____\n|_  | |\n|_____|', {}, 'underscore 2x3 3'],
  ['S-W\nW-E', { wall: 'W' }, 'tiles 2x3 3'],
  ['S-?\n!-E', { open: '-' }, 'tiles 2x3 3'],
  ['S.X\nX.E', { wall: 'X' }, 'tiles 2x3 3'],
  ['┌───┬─┐\n    │ │\n│ ╷ ╵ │\n│ │    \n└─┴───┘', {}, 'box 2x3 3'],
  ['┏━━━━━┓\n┃S ┃ E┃\n┃     ┃\n┃     ┃\n┗━━━━━┛', {}, 'box 2x2 3'],
  [
    '2 rows 3 cols\n_______\n|__   |\n|_____|',
    { start: at(0, 0), goal: at(1, 0) },
    'underscore 2x3 3',
  ],
])('%j is read', (text, options, expected) => {
  expect(answer(text, options)).toBe(expected);
});

test.each([
  ['S..#\n#.E', 2, 4, 'has 3 tiles'],
  ['S.?#\n#.E.', 1, 3, '"?"'],
  ['#####\n#S$E#', 2, 3, '"$"'],
  ['######\n#@.$E#', 2, 2, '"@"'],
  ['***\n*X*\n*X*\n*X*', 1, 1, 'could be the wall'],
  ['2\n#####\n#S E#\n#####', 1, 1, 'header says 2'],
  ['#####\n  #S E#\n  #####', 1, 1, 'margin'],
  ['+-+\n|s|\n+-+\n\n+-+\n|e|\n+-+', 4, 1, 'one maze'],
  ['SX#\nXXE', 1, 2, '"X"'],
  ['#S#\n\n#E#', 2, 1, 'blank line'],
  ['┌───┬───┐\n│    │  │\n└───┴───┘', 2, 6, 'line up'],
  [' ___\n|_?_|', 2, 3, '"?"'],
  ['_______\n|__   |\n|_____|', 1, 1, 'how wide'],
])('%j is refused at its fault', (text, line, column, cause) => {
  expect(refusal(text)).toMatchObject({ line, column, message: expect.stringContaining(cause) });
});

test('in a Moving AI map S and G are ground, trees block, and water joins only water', () => {
  const map = lines('type octile', 'height 2', 'width 4', 'map', 'S.WW', 'TG@W');
  expect(parse(map)).toMatchObject({ starts: [], startOrigin: 'unknown', goalOrigin: 'unknown' });
  expect(answer(map, { start: at(0, 0), goal: at(1, 1) })).toBe('movingai 2x4 2');
  expect(answer(map, { start: at(0, 2), goal: at(1, 3) })).toBe('movingai 2x4 2');
  expect(answer(map, { start: at(0, 1), goal: at(0, 2) })).toBe('movingai 2x4 none');
  expect(refusal(map.replace('height 2', 'height 30000')).message).toContain('has 2 rows');
});

test('a scenario gives x as the column and the width first, in both versions', () => {
  const problem = {
    bucket: 3,
    map: 'a b.map',
    rows: 2,
    cols: 4,
    start: at(0, 1),
    goal: at(1, 3),
    cost: 2.41,
  };
  expect(parseScenario('version 1\n3\tmaps/a b.map\t4\t2\t1\t0\t3\t1\t2.41\n')).toEqual([problem]);
  expect(parseScenario('version 1.0\r\n3 a b.map 4 2 1 0 3 1 2.41\r\n')).toEqual([problem]);
  expect(parseScenario(formatScenario([problem]))).toEqual([problem]);
  expectError(() => parseScenario('version 1\n3 a.map 4 2\n'), 'malformed-input', 'line 2');
});

test('a graph lists each open cell with its moves', () => {
  const maze = parse('S3\n#E');
  expect(JSON.parse(format(maze, { format: 'graph' }))).toEqual({
    starts: ['0,0'],
    goals: ['1,1'],
    adjacency: { '0,0': { '0,1': 3 }, '0,1': { '1,1': 1, '0,0': 1 }, '1,1': { '0,1': 3 } },
  });
  expect(format(parse('S.\n#E'), { format: 'dot' }).match(/".*" -- ".*"/g)).toEqual([
    '"0,0" -- "0,1"',
    '"0,1" -- "1,1"',
  ]);
  expectError(() => parse('graph', { format: 'dot' }), 'unsupported', 'not read');
});

test('the shape of a text mask is its dots, or else its ink', () => {
  expect([...parseMask('X.\n..').toExits()]).toEqual([0, 4, 2, 9]);
  expect([...parseMask('\n   #\n  ##\n').toExits()]).toEqual([0, 4, 2, 9]);
});

test('a line of spaces that may have been a row is reported', () => {
  expect(parse('S#E\n # \n   \n').assumptions.join()).toContain('not a row');
});

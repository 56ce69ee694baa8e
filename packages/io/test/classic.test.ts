import { parse } from '@mazeworks/io';
import { describe, expect, test } from 'vitest';
import { at } from '../../core/test/support/worlds.js';
import { answer, fixture, lines, refusal } from './support.js';

test.each([
  ['matrix-4x4.txt', {}, 'matrix 4x4 6'],
  ['matrix-4x4.txt', { start: at(0, 0), goal: at(3, 3) }, 'matrix 4x4 6'],
  ['matrix-braces.txt', {}, 'matrix 4x4 6'],
  ['stars-sealed.txt', {}, 'stars 7x7 none'],
  ['stars-short-row.txt', {}, 'stars 7x9 10'],
  ['stars-loop.txt', { start: at(1, 1), goal: at(5, 7) }, 'stars 7x9 10'],
  ['walls-gaps.txt', {}, 'walls 5x5 6'],
  ['walls-5x5.txt', {}, 'walls 5x5 14'],
  ['walls-5x5.solved.txt', {}, 'walls 5x5 14'],
])('%s with %o is %s', (name, options, expected) => {
  expect(answer(fixture(name), options)).toBe(expected);
});

describe('walls', () => {
  test('cells may be any width, and marks may stand in any wall or cell', () => {
    expect(answer(lines('+-+S+', '| | |', '+ + +', '|   |', '+E+-+'))).toBe('walls 2x2 2');
    expect(answer(lines('+--+--+', '|e |s |', '+  +  +', '|     |', '+--+--+'))).toBe(
      'walls 2x2 3',
    );
    expect(answer(lines('+-------+', '|   |   |', '+   +   +', '|       |', '+-------+'))).toBe(
      'walls 2x2 2',
    );
  });

  test.each([
    [['+---+---+', '|    |  |', '+---+---+'], 2, 6, '"|"'],
    [['+---+---+', '|       |', '+- -+---+'], 3, 3, 'whole wall'],
    [['+---+---+', '|       |', '+---+'], 3, 6, 'end of the line'],
    [['+---+---+', '| ?     |', '+---+---+'], 2, 3, '"?"'],
    [['+---+---+', '|       ||', '+---+---+'], 2, 10, 'to end'],
    [['+---+---+', '|       |', '+   +---+', '|       |'], 4, 1, 'bottom wall'],
    [['3 rows 2 cols', '+---+---+', '|       |', '+---+---+'], 1, 1, 'header says 3 by 2'],
  ])('a broken drawing is refused at its fault: %j', (rows, line, column, cause) => {
    expect(refusal(lines(...rows))).toMatchObject({
      line,
      column,
      message: expect.stringContaining(cause),
    });
  });
});

describe('matrix', () => {
  test.each([
    '101\n111',
    '[1 0 1; 1 1 1]',
    '[1 0 1;\n 1 1 1]',
    '{1, 0, 1,\n 1, 1, 1}',
    'array([[1, 0, 1], [1, 1, 1]], dtype=int8)',
    '2 3\nstart 0 0\ngoal: (1, 2)\n1 0 1\n1 1 1',
    '1E+00,0E+00,1E+00\n1,1,1',
    '１０１\n１１１',
    '1,0,1\n1,1,1',
    '1;0;1;\n1;1;1;',
    '1\t0\t1\n1\t1\t1',
    '"1","0","1"\n"1","1","1"',
    '1.0 0.0 1.0\n1.0 1.0 1.0',
    '[[1, 0, 1], [1, 1, 1]]',
    '[1, 0, 1]\n[1, 1, 1]',
    'maze = [\n\t[1, 0, 1],  # top row\n\t[1, 1, 1],  # last row\n]',
    'int maze[2][3] = { {1, 0, 1},\n  {1, 1, 1} };',
    'np.array([[1, 0, 1],\n          [1, 1, 1]], dtype=int)',
    '2 3\n1 0 1\n1 1 1',
    '3 2\n1 0 1\n1 1 1',
  ])('%j is read', (text) => {
    expect(answer(text)).toBe('matrix 2x3 3');
  });

  test.each([
    ['1 0 1\n1 1', 2, 4, 'has 2 values'],
    ['#DIV/0!,0,1,1\n1,1,1,0\n1,0,1,1', 1, 1, '"#DIV/0!"'],
    ['Infinity,0,1\n1,1,1', 1, 1, '"Infinity"'],
    ['1 0 1\n1 7 1', 2, 3, '"7"'],
    ['1,,0,1\n1,1,,1', 1, 3, 'missing'],
    ['1 0 1\n1 11', 2, 5, 'has 2 values'],
    ['1 0\n1 1\n\n1 1\n0 1', 3, 1, 'blank line'],
  ])('%j is refused at its fault', (text, line, column, cause) => {
    expect(refusal(text)).toMatchObject({ line, column, message: expect.stringContaining(cause) });
  });

  test('the wall digit follows the evidence, and the choice is reported', () => {
    const lattice = lines('11111', '00001', '11101', '10000', '11111');
    expect(parse(lattice).assumptions[0]).toMatch(/^1 is the wall.*lattice/);
    expect(parse('0 1\n0 0').assumptions[0]).toMatch(/^1 is the wall.*corners/);
    expect(parse('1 1\n0 0', { start: at(1, 0), goal: at(1, 1) }).wallDigit).toBe(1);
    expect(answer('1 1\n1 1')).toBe('matrix 2x2 2');
    expect(answer('1 0\n0 0', { wall: '1', start: at(0, 1), goal: at(1, 0) })).toBe('matrix 2x2 2');
  });

  test.each([
    ['corners that differ', '1 1\n0 0', {}],
    ['a closed border', '1111\n1001\n1001\n1111', {}],
    ['a border with two gaps', '101111\n100001\n111101\n100001\n101111', {}],
  ])('with %s, it asks which is the wall', (_, text, options) => {
    expect(refusal(text, options)).toMatchObject({
      code: 'ambiguous-input',
      suggestions: [{ wall: '0' }, { wall: '1' }],
    });
  });
});

describe('ends', () => {
  const ends = (text, options) => {
    const { starts, goals, startOrigin, goalOrigin } = parse(text, options);
    const list = (cells) => cells.map(({ row, col }) => `${row},${col}`).join(' ');
    return `${startOrigin} ${list(starts)} > ${goalOrigin} ${list(goals)}`.trim();
  };
  const three = lines('*  ****', '*     *', '*', '*     *', '*** ***');

  test('adjacent gaps are one opening; the first is the start and the rest are goals', () => {
    expect(ends(three)).toBe('opening 0,1 0,2 > opening 2,6 4,3');
  });

  test('a given end takes its opening out of the running', () => {
    expect(ends(three, { start: at(4, 3) })).toBe('option 4,3 > opening 0,1 0,2 2,6');
    expect(ends(three, { goal: at(0, 2) })).toBe('opening 2,6 > option 0,2');
  });

  test('options go before marks', () => {
    expect(ends(lines('*****', '*S E*', '*****'), { goal: at(1, 2) })).toBe(
      'file 1,1 > option 1,2',
    );
  });

  test('a sealed tile maze has no goal, and says so', () => {
    expect(ends(fixture('stars-sealed.txt'))).toBe('default 1,1 > sealed');
    expect(parse(fixture('stars-sealed.txt')).assumptions.join()).toMatch(/no opening/);
  });

  test('an open side leaves the ends to the caller', () => {
    expect(ends(lines('*    *', '*    *', '******'))).toBe('unknown  > unknown');
  });

  test('start and goal lines count only where their order is certain', () => {
    expect(ends(lines('3 4', '0 1', '1 3', '* **', '*', '****'))).toBe('file 0,1 > file 1,3');
    const square = lines('4 4', '1 2', '2 1', '****', '*  *', '*  *', '****');
    expect(refusal(square)).toMatchObject({
      line: 2,
      suggestions: [
        { start: [at(1, 2)], goal: [at(2, 1)] },
        { start: [at(2, 1)], goal: [at(1, 2)] },
      ],
    });
  });
});

test.each(['', ' \n\n', 'Dear reader,\nthis letter holds no maze.\n'])('%j is no maze', (text) => {
  expect(refusal(text).code).toBe('malformed-input');
});

test('a book is refused as text, without being read to its end', () => {
  expect(refusal('It was 100% true.\n'.repeat(5000)).message).toContain('no maze in it');
});

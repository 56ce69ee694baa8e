import { parse } from '@mazeworks/io';
import { describe, expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { allCells, at } from '../../core/test/support/worlds.js';
import { GOAL, MOVES, spelled, START, text, TILES, withDoors } from './sample.js';
import { answer, lines, refusal } from './support.js';

/** The tiles that were read, drawn as the sample is. */
function redraw(input, options) {
  const { grid, starts, goals } = parse(input, options);
  const rows = Array.from({ length: grid.rows }, () => []);
  for (const cell of allCells(grid)) rows[cell.row][cell.col] = grid.isOpen(cell) ? '.' : '#';
  for (const { row, col } of starts) rows[row][col] = 'S';
  for (const { row, col } of goals) rows[row][col] = 'E';
  expect(grid.weighted).toBe(false);
  return text(rows);
}

const SAMPLE = lines(...TILES);
const DIGITS = spelled(1, 0, 2, 3);
const PLAIN = spelled(1, 0);
const list = (rows, [open, close], quote = '') =>
  rows
    .map((row) => `  ${open}${row.map((it) => quote + it + quote).join(', ')}${close},`)
    .join('\n');
const strings = TILES.map((row) => `  "${row.replaceAll('.', ' ')}",`).join('\n');

test('the sample has the length that the other tests expect', () => {
  expect(answer(SAMPLE)).toBe(`tiles 9x11 ${MOVES}`);
});

describe('the legend', () => {
  test.each([
    ['#', ' ', 'S', 'F'],
    ['#', ' ', '@', '$'],
    ['#', '.', 'O', 'X'],
    ['#', '.', 'o', 'x'],
    ['#', '.', 'P', 'G'],
    ['#', '.', 'M', 'C'],
    ['#', '.', '1', '2'],
    ['#', '.', 'S', '*'],
    ['#', '0', 'S', 'E'],
    ['#', '_', 'A', 'B'],
    ['%', '-', 'P', '.'],
    ['X', 'O', 'S', 'E'],
    ['X', ' ', '*', 'E'],
    ['X', '0', 'S', 'T'],
    ['W', 'P', 'S', 'E'],
    ['B', 'E', 'S', 'G'],
    ['H', '.', 'S', 'E'],
    ['+', ' ', 'S', 'E'],
    ['~', '.', 'S', 'E'],
    ['*', '0', '1', '2'],
    ['0', ' ', 'S', 'E'],
    ['1', ' ', '2', '3'],
    ['1', '.', 'S', 'E'],
    ['8', ' ', 'S', 'E'],
    ['0', '1', '2', '9'],
    ['⬜', '⬛', '🐭', '🧀'],
    ['🟫', '🟦', '👩🏽‍🚀', '🇳🇴'],
    ['⬛️', '⬜️', '1️⃣', '2️⃣'],
    ['🟦', '⬛', '🐭', '🧀'],
    ['🧱', '  ', '🙂', '🏁'],
    ['墙', '路', '入', '出'],
    ['##', '  ', 'S ', ' F'],
  ])('%j is wall, %j floor, %j the start and %j the goal', (...symbols) => {
    expect(redraw(text(spelled(...symbols)))).toBe(SAMPLE);
  });

  test.each([
    [1, 0, 2, 2],
    [0, 1, 'S', 'F'],
    [-1, 0, 1, 2],
    [0, 255, 100, 200],
    ['wall', 'open', 'start', 'goal'],
    ['True', 'False', 'S', 'E'],
    ['X', '', 'S', 'E'],
  ])('the values %j, %j, %j and %j are read from CSV', (...values) => {
    expect(redraw(text(spelled(...values), ','))).toBe(SAMPLE);
  });

  test('options name the symbols, whatever they usually mean', () => {
    const options = { wall: '.', open: '#', start: 'E', goal: 'S' };
    expect(redraw(text(spelled('.', '#', 'E', 'S')), options)).toBe(SAMPLE);
    expect(redraw(text(spelled(-1, 1, 10, 0), ' '), { wall: '-1', start: '10', goal: '0' })).toBe(
      SAMPLE,
    );
    expect(parse('#F.S.F#', { goal: 'F' }).goals).toEqual([at(0, 1), at(0, 5)]);
    expect(refusal(SAMPLE, { goal: 'Q' }).message).toContain('no "Q"');
    expectError(() => parse(SAMPLE, { wall: '#.', open: '.' }), 'invalid-option', 'wall');
  });

  test.each([
    'wall: .\nfloor: #\nstart: E\ngoal: S\n',
    "Legend: '.' = wall, '#' = open, E = start, S = exit\n",
    '. - wall\n# - path\nE - entrance\nS - finish\n\n',
    '9x11.#oES\n',
  ])('the legend %j goes before convention', (legend) => {
    expect(redraw(legend + text(spelled('.', '#', 'E', 'S')))).toBe(SAMPLE);
  });

  test('the one-line header may have a space for its floor, and several goals', () => {
    const maze = lines('4x6* o12', '*1****', '*    2', '* **', '*2****');
    expect(parse(maze)).toMatchObject({ starts: [at(0, 1)], goals: [at(1, 5), at(3, 1)] });
  });

  test('with `wall` alone, a finish stays the goal, and any other symbol is reported', () => {
    expect(redraw(text(spelled('#', ' ', 'S', 'F')), { wall: '#' })).toBe(SAMPLE);
    expect(parse(SAMPLE.replace('..', '?!'), { wall: '#' }).assumptions.join()).toContain(
      '"!" and "?" is floor',
    );
  });

  test.each([
    ['letters beside S and E', SAMPLE.replace('#...#', '#a.b#')],
    ['three lone symbols', text(spelled('#', '.', 'M', 'C')).replace('#...#', '#.k.#')],
    ['two finishes', SAMPLE.replace('E', 'F').replace('#...#', '#.F.#')],
    ['a lone symbol that may be either end', text(spelled(1, 0, 0, 2))],
    ['a key and a monster between two doors', text(withDoors('#', '.')).replace('#...#', '#k.q#')],
    ['water beside the floor', SAMPLE.replace('.........', '..~~~~~..')],
    ['corners against marks', '13101\n10101\n10101\n10021\n'],
    ['two obstacles in an empty room', '0 0 0 0\n0 255 0 0\n255 0 0 0\n0 0 0 0'],
    ['-1 beside two other numbers', '[[1,0,0,0],[0,0,0,0],[0,0,2,-1]]'],
    ['a frozen lake with no way across', 'SFFF\nFHFH\nFFHH\nHHFG'],
    [
      'a walled-in goal',
      '0000000 0S11110 0000010 0001100 0111110 0110100 01100E0 0000000'.replaceAll(' ', '\n'),
    ],
    ['Sokoban', '#######\n#@ $ .#\n#     #\n#######\n'],
    ['a key where the goal is missing', SAMPLE.replace('E', 'k')],
    ['loose crosses, which are no path', SAMPLE.replace('#.........#', '#.x...x..x#')],
    ['a lattice with one door', '11111\n10001\n10111\n10001\n11101\n'],
    ['costs beside a zero', '1 0 5\n7 0 5\n5 7 1\n'],
    ['a drawing with a stray letter', '+--+--+\n|S  q |\n+  +--+\n|    E|\n+--+--+\n'],
    ['tiles of - and |', '------\n|S | |\n|   E|\n------\n'],
    ['two arrays', 'a = [[0,0,1],[0,1,0],[0,0,0]]\nb = [[0,1,0],[0,0,0],[0,1,0]]\n'],
  ])('%s is refused, and each suggestion reads it', (_, input) => {
    const { suggestions, message } = refusal(input);
    expect([suggestions.length > 0, message.includes('--')]).toEqual([true, false]);
    for (const options of suggestions) expect(parse(input, options).grid.rows).toBeGreaterThan(1);
  });

  test('corridors along the border of an unwalled matrix are no outer wall', () => {
    const rows = ['0000000', '0111111', '0100000', '0101110', '0001000', '1111011', '0000000'];
    expect(answer(lines(...rows))).toBe('matrix 7x7 20');
    const swapped = rows.map((row) => row.replace(/./g, (digit) => 1 - digit));
    expect(answer(lines(...swapped))).toBe('matrix 7x7 20');
  });

  test("a textbook's matrix is not taken for a walled maze with no way through", () => {
    expect(answer('[[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]]')).toBe('matrix 5x3 10');
    expect(answer('00100\n00000\n00010\n11011\n00000')).toBe('matrix 5x5 8');
  });

  test('ones beside a single higher digit are costs', () => {
    expect(answer('S9E\n111')).toBe('tiles 2x3 4');
  });

  test('given ends are not blamed for a guess', () => {
    const rows = ['0001000', '1111010', '0100010', '0111110', '0000000'];
    const { suggestions } = refusal(lines(...rows), { start: at(0, 0), goal: at(4, 6) });
    expect(suggestions).toEqual([{ wall: '1' }]);
  });

  test('no path is reported only if no other plausible reading has one', () => {
    expect(answer('1 0 0 0\n1 1 0 1\n0 0 0 0\n1 1 1 1')).toBe('matrix 4x4 none');
    expect(refusal('1 0 0 1\n0 0 0 0\n1 0 0 1').reason).toContain('with 0 there is no path');
  });

  test('a path from the start to the goal may be drawn with any symbol', () => {
    expect(answer(lines('######', '#S...#', '#X##.#', '#XXXE#', '######'))).toBe('tiles 5x6 5');
  });

  test('arrows are offered, and no option that would fail is', () => {
    expect(refusal('#####\n#S>E#\n#####').suggestions[0]).toEqual({ arrows: true });
    const { suggestions, missingEnds } = refusal('1 1 1 1\n0 0 0 0\n0 0 0 0', {
      start: at(1, 0),
      goal: [at(1, 3), at(0, 0)],
    });
    expect([suggestions, missingEnds]).toEqual([[], []]);
    expect(refusal('1 1 1 1\n0 0 0 0').missingEnds).toEqual(Array(2).fill(['start', 'goal']));
  });

  test.each([
    'name: camera\nposition: [0, 1, 0]\nzoom: 2\n',
    'package Format;\nuse strict;\n\n1\n',
    'void start(void)\n{\n}\n',
    '528.0.0\n',
  ])('%j is no maze', (input) => {
    expect(refusal(input).code).toBe('malformed-input');
  });

  test('a small matrix whose walls stand on every other tile is no lattice', () => {
    expect(answer('0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0')).toBe('matrix 5x5 8');
    expect(answer('00000\n01010\n00000\n01010\n00000\n')).toBe('matrix 5x5 8');
  });

  test('tiles may be doubled without a lattice, and posts may be dots', () => {
    const rows = ['######', '#S.#.#', '#.##.#', '#...E#', '######'];
    expect(
      answer(lines(...rows.map((row) => row.replace(/[#.]/g, '$&$&').replace(/[SE]/, '$&.')))),
    ).toBe('tiles 5x6 5');
    expect(answer('.__.__.\n|S |E |\n.  .  .\n|     |\n.__.__.')).toBe('micromouse 2x2 3');
  });

  test('a closed border proves that there is no goal only if no symbol could be one', () => {
    expect(parse(text(spelled('#', '.', 'S'))).goalOrigin).toBe('sealed');
    expect(parse(text(spelled('#', '.', 'S', '5'))).goalOrigin).toBe('unknown');
    expect(parse(text(spelled('%', ' ', 'P', '.')).replace('%   %', '%. .%')).goalOrigin).toBe(
      'unknown',
    );
  });

  test('nor if the text around the maze speaks of ends', () => {
    const program = `level = { maze: ${JSON.stringify(PLAIN)}, start: cell(1, 1) }`;
    expect(parse(program).goalOrigin).toBe('unknown');
  });

  test('a start in the last cell is not also taken for the goal', () => {
    expect(parse('+-+-+\n|  S|\n+-+-+\n')).toMatchObject({ goals: [], goalOrigin: 'unknown' });
  });

  test('a drawing of thin walls has the same marks', () => {
    expect(answer('+--+--+\n|@ |$ |\n+  +  +\n|     |\n+--+--+\n')).toBe('walls 2x2 3');
    expect(answer('+--+--+\n|S |X |\n+  +  +\n|     |\n+--+--+\n')).toBe('walls 2x2 3');
    expect(answer('+--+--+\n|* |. |\n+  +  +\n|     |\n+--+--+\n', { start: '*', goal: '.' })).toBe(
      'walls 2x2 3',
    );
  });
});

describe('containers', () => {
  const characters = spelled('#', ' ', 'S', 'E');
  test.each(
    Object.entries({
      'a count line': `1\n9 11\n${SAMPLE}`,
      'a count of rows': `9\n${SAMPLE}`,
      'rows and columns apart': `9\n11\n${SAMPLE}`,
      'ends above': `9 11\n1 1\n3 7\n${text(PLAIN, ' ')}`,
      'ends below': `9 11\n${text(PLAIN, ' ')}1 1\n3 7\n`,
      'ends below in one line': `9 11\n${text(PLAIN)}1 1 3 7\n`,
      'labelled ends': `${text(PLAIN)}\nStart: (1, 1)\nEnd: (3, 7)\n`,
      'a printed path below': `${SAMPLE}Path: [(1, 1), (1, 2), (1, 3)]\n`,
      'a string of several lines': `maze = """\n${SAMPLE}"""\n`,
      'a Python program': `import sys  # don't\nDIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [\n${list(characters, '[]', "'")}\n]\n\ndef solve(a, b):\n    return maze[a][b]\n`,
      'Python with ends': `maze = np.array([\n${list(PLAIN, '[]')}\n], dtype=int)\nstart = (1, 1)\nend = (3, 7)\n`,
      'Python lists of strings': `maze = [\n${TILES.map((row) => `  list("${row}"),`).join('\n')}\n]`,
      'rows appended one by one': `maze = []\n${characters.map((row) => `maze.append(${JSON.stringify(row)})`).join('\n')}\nsteps = [0, 1, 0, -1]`,
      'JSON with rows and columns apart': JSON.stringify({
        grid: PLAIN,
        startRow: 1,
        startCol: 1,
        end_row: 3,
        end_col: 7,
      }),
      'JSON with an object a tile': JSON.stringify(
        characters.map((row) =>
          row.map((it) => ({ isWall: it === '#', isStart: it === 'S', isFinish: it === 'E' })),
        ),
      ),
      'a table with bars': characters.map((row) => `|${row.join('|')}|`).join('\n'),
      'ends in a line above': `9 11\n1 1 3 7\n${text(PLAIN, ' ')}`,
      'ends before the size': `1 1\n3 7\n9 11\n${text(spelled('%', '-'))}`,
      'Python with ends in parts': `maze = ${JSON.stringify(PLAIN)}\nstart_x, start_y = 1, 1\nend_x, end_y = 3, 7`,
      'NumPy output': `[${DIGITS.map((row) => `[${row.join('. ')}.]`).join('\n ')}]`,
      'printed rows': characters.map((row) => `[${row.join(', ')}]`).join('\n'),
      'a C program': `#include <stdio.h>\n/* a (maze) */\nint main(void) {\n  char maze[9][12] = {\n${strings}\n  };\n  printf("%d, %d", 1, 2);\n}\n`,
      'C with names': `int maze[R][C] = {\n${list(spelled('W', 'O', 'S', 'E'), '{}')}\n};`,
      Java: `class A {\n  int[][] m = new int[][] {\n${list(DIGITS, ['new int[]{', '}'])}\n  };\n}`,
      'JavaScript in one line': `export const level = { name: 'one', maze: ${JSON.stringify(characters)} };`,
      'escaped JSON': JSON.stringify(
        spelled('█', ' ', 'S', 'E').map((row) => row.join('')),
      ).replaceAll('█', '\\u2588'),
      'JSON with x and y': JSON.stringify({
        tags: ['abc', 'def'],
        grid: PLAIN,
        start: { x: 1, y: 1 },
        exit: { x: 7, y: 3 },
      }),
      'JSON with booleans': JSON.stringify({
        level: { tiles: spelled(true, false) },
        start: START,
        goal: GOAL,
      }),
      'JSON with one list': JSON.stringify({ width: 11, height: 9, data: DIGITS.flat() }),
      'JSON with one string': JSON.stringify({ maze: SAMPLE }),
      'JSON with a legend': JSON.stringify({
        legend: { '.': 'wall', '#': 'floor' },
        map: spelled('.', '#', 'S', 'E'),
      }),
      'CSV with labels': text(
        [['', ...DIGITS[0].keys()], ...DIGITS.map((row, index) => [index, ...row])],
        ',',
      ),
      'quoted CSV': text(
        characters.map((row) => row.map((it) => `"${it}"`)),
        ';',
      ),
      'aligned columns': text(spelled(' -1', '  0', '  5', '  7')),
    }),
  )('%s', (name, input) => {
    // Pairs alone do not say whether the row comes first, and here either order is on floor.
    const isOpen = /ends/.test(name);
    const options = isOpen ? refusal(input).suggestions[0] : {};
    expect(redraw(input, options)).toBe(SAMPLE);
  });

  test('ends that only one order fits are taken, and one past the edge shows that they count from 1', () => {
    expect(parse('2 3\n0 0 1\n1 0 0\n\n0 0\n2 1\n').goals).toEqual([at(1, 2)]);
    expect(parse('2 3\n1 1\n2 3\n0 0 1\n1 0 0\n')).toMatchObject({
      starts: [at(0, 0)],
      goals: [at(1, 2)],
    });
  });

  test('an index picks one of several cases or arrays', () => {
    const cases = `2\n2 3\nS.#\n#.E\n9 11\n${SAMPLE}`;
    expect(refusal(cases).suggestions).toEqual([{ index: 0 }, { index: 1 }]);
    expect(redraw(cases, { index: 1 })).toBe(SAMPLE);
    expect(redraw(JSON.stringify([PLAIN, DIGITS]), { index: 1 })).toBe(SAMPLE);
    expect(
      redraw(JSON.stringify({ levels: [{ map: PLAIN }, { map: DIGITS }] }), { index: 1 }),
    ).toBe(SAMPLE);
  });

  test('strings may hold a drawing of thin walls', () => {
    expect(answer('maze = ["+-+-+",\n "|S|E|",\n "+ + +",\n "|   |",\n "+-+-+"]')).toBe(
      'walls 2x2 3',
    );
  });

  test.each([
    [`m = [\n${list(DIGITS, '[]').replace('1, 0, 0, 0, 0', '1, 0, 0, 0')}\n]`, 'has 10 values'],
    [`m = [\n${list(DIGITS, '[]')}\n`, 'no closing bracket'],
    ['{"name": "one", "walls": [[1, 2], [3, 4]]}', 'not a maze'],
    [JSON.stringify({ maze: PLAIN, start: { row: 0, col: 0 }, end: GOAL }), 'not open cells'],
  ])('fault %# is named', (input, cause) => {
    expect(refusal(input).message).toContain(cause);
  });
});

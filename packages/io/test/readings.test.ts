// Whatever spells a maze, it is read as that maze or refused.
import { solve } from '@mazeworks/core';
import { generate, generators } from '@mazeworks/generators';
import { parse, ParseError } from '@mazeworks/io';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at } from '../../core/test/support/worlds.js';

const PAIRS = [
  ...['01', '#.', '# ', 'XO', 'X.', '*X', '*.', 'WP', 'Hu', '⬛⬜', '🟫🟦'].map((it) => [...it]),
  ['True', 'False'],
  ['255', '0'],
];
/** Read the other way round, these would contradict what everyone means by them. */
const isOneWay = ([wall, floor]) => '#W'.includes(wall) || /[ .O⬜]/u.test(floor);

const CONTAINERS = {
  packed: (rows) => rows.map((row) => row.join('')).join('\n'),
  commas: (rows) => rows.map((row) => row.join(',')).join('\r\n'),
  tabs: (rows) => rows.map((row) => row.join('\t')).join('\n'),
  python: (rows) => `maze = [\n${rows.map((row) => `  ${JSON.stringify(row)},`).join('\n')}\n]`,
  json: (rows) => JSON.stringify({ grid: rows }),
};

const recipes = fc
  .record({
    generator: fc.constantFrom(...Object.keys(generators).filter((name) => name !== 'micromouse')),
    rows: fc.integer({ min: 3, max: 14 }),
    cols: fc.integer({ min: 3, max: 14 }),
    seed: fc.nat(),
    braid: fc.constantFrom(0, 0, 0.5),
    pair: fc.constantFrom(PAIRS[0], PAIRS[0], PAIRS[0], ...PAIRS),
    isSwapped: fc.boolean(),
    container: fc.constantFrom(...Object.keys(CONTAINERS)),
    hasOuterWall: fc.boolean(),
    hasMarks: fc.boolean(),
  })
  .filter(({ pair, isSwapped, container, hasOuterWall }) => {
    const isWords = pair.some((it) => it.length > 2);
    const hasMargin = pair[1] === ' ' && (!hasOuterWall || container !== 'packed');
    return !(isSwapped && isOneWay(pair)) && !(isWords && container === 'packed') && !hasMargin;
  })
  // The walls of a few small rooms are, read the other way, corridors in a proper frame.
  .filter(
    ({ generator, rows, cols, hasOuterWall, hasMarks }) =>
      generator !== 'rooms' || hasOuterWall || hasMarks || Math.min(rows, cols) > 4,
  )
  // A symbol that occurs once or twice is taken for a mark or a slip, and never offered as the wall.
  .filter(
    (recipe) =>
      tilesOf(recipe)
        .open.flat()
        .filter((isOpen) => !isOpen).length > 2,
  );

/** 1 for each open tile, and the ends: at two doors in an outer wall, or in the corners without one. */
function tilesOf({ generator, rows, cols, seed, braid, hasOuterWall }) {
  const isTiled = generators[generator].kind === 'tiles';
  const options = isTiled ? { rows: 2 * rows - 1, cols: 2 * cols - 1 } : { rows, cols, braid };
  const { grid } = generate(generators[generator], { ...options, seed });
  const [height, width] = [2 * rows - 1, 2 * cols - 1];
  const open = Array.from({ length: height }, () => Array(width).fill(0));
  for (const cell of allCells(grid).filter((it) => grid.isOpen(it))) {
    if (isTiled) open[cell.row][cell.col] = 1;
    for (const { row, col } of isTiled ? [] : [cell, ...grid.neighbors(cell)])
      open[cell.row + row][cell.col + col] = 1;
  }
  if (!hasOuterWall) return { open, start: at(0, 0), goal: at(height - 1, width - 1) };
  const edge = () => Array(width + 2).fill(0);
  const walled = [edge(), ...open.map((row) => [0, ...row, 0]), edge()];
  walled[0][1] = walled[height + 1][width] = 1;
  return { open: walled, start: at(0, 1), goal: at(height + 1, width) };
}

/** Undefined if it was read. */
function refusalOf(recipe) {
  const { open, start, goal } = tilesOf(recipe);
  const symbols = recipe.isSwapped ? recipe.pair : recipe.pair.toReversed();
  const rows = open.map((row) => row.map((isOpen) => symbols[1 - isOpen]));
  if (recipe.hasMarks) [rows[start.row][start.col], rows[goal.row][goal.col]] = 'SE';
  const text = CONTAINERS[recipe.container](rows);
  const tilesIn = ({ grid }) => allCells(grid).map((cell) => Number(grid.isOpen(cell)));
  try {
    const maze = parse(text);
    expect(tilesIn(maze), text).toEqual(open.flat());
    if (maze.startOrigin !== 'unknown' && maze.goalOrigin !== 'unknown') {
      const found = solve(maze.grid, { start: maze.starts, goal: maze.goals });
      expect(found.status, text).toBe('found');
      if (recipe.hasMarks || recipe.hasOuterWall)
        expect([maze.starts, maze.goals], text).toEqual([[start], [goal]]);
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    expect(
      error.suggestions.map((options) => tilesIn(parse(text, options))),
      text,
    ).toContainEqual(open.flat());
    return error;
  }
}

test('every generator, polarity, pair of symbols and container is read rightly or refused', () => {
  const samples = fc.sample(recipes, { seed: 27, numRuns: Number(process.env.READINGS ?? 1200) });
  const refused = samples.filter(refusalOf).length;
  if (process.env.READINGS) console.log(`${refused} of ${samples.length} were refused`);
  expect(refused / samples.length).toBeLessThan(0.06);
}, 600_000);

test('rooms without an outer wall are not taken for corridors with many doors', () => {
  const recipe = { generator: 'rooms', rows: 10, cols: 5, seed: 36928610, container: 'packed' };
  expect(refusalOf({ ...recipe, pair: ['H', 'u'] }).code).toBe('ambiguous-input');
});

import { readFileSync } from 'node:fs';
import { parse as parseWithoutPng } from '@mazeworks/io';
import { format, parse, parseMask } from '@mazeworks/io/png';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { answer, fixture } from './support.js';

const TILES = ['#.#####', '#...#.#', '###.#.#', '#.....#', '#####.#'];
const [BLACK, WHITE, RED, BLUE] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [20, 40, 200],
];

/** The tiles with walls and corridors of the given widths, and a line of `ink` along each corridor. */
function picture({ wall = 1, corridor = 1, margin = 0, colors = [BLACK, WHITE], ink }) {
  const spread = (count) => [
    ...Array(margin).fill(-1),
    ...Array.from({ length: count }, (_, tile) =>
      Array(tile % 2 ? corridor : wall).fill(tile),
    ).flat(),
    ...Array(margin).fill(-1),
  ];
  const [rows, cols] = [spread(TILES.length), spread(TILES[0].length)];
  const colorAt = (row, col) =>
    TILES[row]?.[col] === '#' ? colors[0] : ink && row === 3 && col > 0 ? ink : colors[1];
  const data = Uint8Array.from(rows.flatMap((row) => cols.flatMap((col) => colorAt(row, col))));
  return encode({ width: cols.length, height: rows.length, channels: colors[0].length, data });
}

test.each([
  [{}, 'png 5x7 8'],
  [{ margin: 3 }, 'png 5x7 8'],
  [{ ink: RED }, 'png 5x7 8'],
  [{ colors: [BLUE, WHITE] }, 'png 5x7 8'],
  [
    {
      colors: [
        [0, 255],
        [0, 0],
      ],
    },
    'png 5x7 8',
  ],
  [{ wall: 2, corridor: 14 }, 'png 2x3 3'],
  [{ wall: 1, corridor: 9, margin: 12, ink: BLUE }, 'png 2x3 3'],
  [{ wall: 5, corridor: 5 }, 'png 2x3 3'],
  [{ wall: 4, corridor: 6 }, 'png 2x3 3'],
])('a picture with %j is %s', (style, expected) => {
  expect(answer(picture(style))).toBe(expected);
});

test('light walls are read when asked for', () => {
  expect(answer(picture({ colors: [WHITE, BLACK] }), { wall: 'light' })).toBe('png 5x7 8');
});

test.each(['gray1-interlaced', 'gray2', 'gray16', 'palette4-interlaced', 'rgba16-interlaced'])(
  '%s is read',
  (name) => {
    const { grid } = parse(readFileSync(new URL(`fixtures/depths/${name}.png`, import.meta.url)));
    expect(grid.toExits()).toEqual(parse(fixture('walls-gaps.stars.txt')).grid.toExits());
  },
);

test('a picture that was edited is read by its pixels, not by the maze saved in it', () => {
  const png = decode(format(parse(TILES.join('\n')), { format: 'png' }));
  png.data[2 * 7 + 3] = 0;
  expect(answer(encode(png))).toBe('png 5x7 none');
});

test('a mask is the ink of a picture', () => {
  expect(parseMask(picture({})).isOpen({ row: 0, col: 0 })).toBe(true);
  expect(parseMask(picture({})).isOpen({ row: 0, col: 1 })).toBe(false);
});

test('the main entry says where PNG is', () => {
  expectError(() => parseWithoutPng(picture({})), 'unsupported', '@mazeworks/io/png');
});

import { deflateSync, gzipSync } from 'node:zlib';
import { solve } from '@mazeworks/core';
import { parse } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { at } from '../../core/test/support/worlds.js';
import { GOAL, MOVES, spelled, START, text, withDoors } from './sample.js';
import { answerOf } from './support.js';

const ends = { start: START, goal: GOAL };

function npy(descr, shape, values, isFortran = false) {
  const header = `{'descr': '${descr}', 'fortran_order': ${isFortran ? 'True' : 'False'}, 'shape': (${shape}), }`;
  const head = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, 'latin1');
  return Buffer.concat([head, Buffer.from(values.buffer)]);
}

const DIGITS = spelled(1, 0, 2, 3);
const BY_COLUMN = DIGITS[0].flatMap((_, col) => DIGITS.map((row) => row[col]));

test.each([
  [npy('|u1', [9, 11], Uint8Array.from(DIGITS.flat())), {}],
  [npy('<i8', [9, 11], BigInt64Array.from(DIGITS.flat(), BigInt)), {}],
  [npy('<f8', [9, 11], Float64Array.from(BY_COLUMN), true), {}],
  [npy('|b1', [9, 11], Uint8Array.from(spelled(0, 1).flat())), ends],
  [npy('<U1', [9, 11], Uint32Array.from(spelled(35, 32, 83, 69).flat())), {}],
  [
    npy(
      '>i4',
      [9, 11],
      Int32Array.from(DIGITS.flat(), (digit) => digit << 24),
    ),
    {},
  ],
  [npy('<f2', [9, 11], Uint16Array.from(spelled(0x3c00, 0, 0x4000, 0x4200).flat())), {}],
  [npy('|S1', [9, 11], Uint8Array.from(spelled(35, 32, 83, 69).flat())), {}],
  [npy('|u1', [2, 9, 11], Uint8Array.from([...BY_COLUMN, ...DIGITS.flat()])), { index: 1 }],
])('NumPy array %# is read', async (bytes, options) => {
  expect(answerOf(await parseAny(bytes, options))).toBe(`npy 9x11 ${MOVES}`);
});

test('arrays named as ends beside a maze are its ends', async () => {
  const pair = ({ row, col }) => npy('|u1', '2,', Uint8Array.of(row, col));
  const maze = npy('|u1', [9, 11], Uint8Array.from(spelled(1, 0).flat()));
  const files = { 'maze.npy': maze, 'start.npy': pair(START), 'goal.npy': pair(GOAL) };
  expect(answerOf(await parseAny(zipSync(files)))).toBe(`npz 9x11 ${MOVES}`);
});

test('a large array of characters is read', async () => {
  const values = new Uint32Array(401 * 401).fill(46).fill(83, 0, 1).fill(69, -1).fill(35, 5, 9);
  expect(answerOf(await parseAny(npy('<U1', [401, 401], values)))).toBe('npy 401x401 800');
});

const GIDS = spelled(0x80000007, 0).flat();
const RAW = Buffer.from(Uint32Array.from(GIDS).buffer);
/** A Zstandard frame of one raw block. */
const ZSTD = Buffer.concat([Buffer.from('28b52ffd608c00610c00', 'hex'), RAW]);
const layer = (name, data) => `<layer name="${name}" width="11" height="9">${data}</layer>`;
const tmx = (...layers) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" tilewidth="8" tileheight="8">${layers.join('')}</map>`;
const csv = (rows) => `<data encoding="csv">\n${text([rows.flat()], ',')}</data>`;
const base64 = (bytes, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data>`;
const chunk = (x, width) =>
  `<chunk x="${x - 4}" y="-2" width="${width}" height="9">${spelled(3, 0).flatMap((row) => row.slice(x, x + width))}</chunk>`;

test.each([
  tmx(layer('a', csv(spelled(7, 0)))),
  tmx(layer('a', csv(spelled(2, 5)))),
  tmx(
    layer(
      'a',
      `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
    ),
  ),
  tmx(layer('a', base64(RAW))),
  tmx(layer('a', base64(deflateSync(RAW), 'zlib'))),
  tmx(layer('a', base64(gzipSync(RAW), 'gzip'))),
  tmx(layer('a', base64(ZSTD, 'zstd'))),
  tmx(layer('a', `<data encoding="csv">${chunk(0, 6)}${chunk(6, 5)}</data>`)),
  tmx(
    layer('grass', csv(spelled(1, 1))),
    `<group>${layer('Collision', csv(GIDS.map((gid, tile) => gid && tile + 1)))}</group>`,
  ),
  JSON.stringify({ layers: [{ type: 'tilelayer', width: 11, height: 9, data: GIDS }] }),
  JSON.stringify({
    layers: [
      {
        type: 'tilelayer',
        width: 11,
        height: 9,
        compression: 'zlib',
        data: deflateSync(RAW).toString('base64'),
      },
    ],
  }),
])('Tiled map %# is read', async (map) => {
  expect(answerOf(await parseAny(map, ends))).toBe(`tiled 9x11 ${MOVES}`);
});

test("a Tiled map's objects are its ends", async () => {
  const objects =
    '<objectgroup><object name="Start" x="9" y="12"/><object type="exit" gid="4" x="56" y="32" width="8" height="8"/></objectgroup>';
  expect(await parseAny(tmx(layer('walls', csv(spelled(7, 0))), objects))).toMatchObject({
    starts: [START],
    goals: [GOAL],
  });
});

const WALLS = layer('walls', csv(spelled(7, 0)));
const objectsAt = (start, goal, group = '', more = '') =>
  `<objectgroup ${group}><object name="start" x="${start[0]}" y="${start[1]}" ${more}/><object name="goal" x="${goal[0]}" y="${goal[1]}" ${more}/></objectgroup>`;
const TILE = 'gid="2" width="8" height="8"';
const isometric = (map) => map.replace('orthogonal" tilewidth="8"', 'isometric" tilewidth="16"');

test.each(
  Object.entries({
    'an offset layer in an offset group': tmx(
      WALLS,
      `<group offsetx="8">${objectsAt([-4, 28], [44, 44], 'offsetx="8" offsety="-16"')}</group>`,
    ),
    'offset walls': tmx(
      WALLS.replace('name=', 'offsetx="16" name='),
      objectsAt([28, 12], [76, 28]),
    ),
    'centred tiles': tmx(
      '<tileset firstgid="1" objectalignment="center"/>',
      WALLS,
      objectsAt([9, 9], [57, 25], '', TILE),
    ),
    'a turned tile': tmx(WALLS, objectsAt([8, 8], [56, 24], '', `${TILE} rotation="90"`)),
    'isometric points': isometric(tmx(WALLS, objectsAt([12, 12], [60, 28]))),
    'isometric tiles': isometric(
      tmx(WALLS, objectsAt([16, 16], [64, 32], '', 'gid="2" width="16" height="24"')),
    ),
    'an isometric offset': isometric(tmx(WALLS, objectsAt([4, 20], [52, 36], 'offsetx="16"'))),
  }),
)('the ends are placed with %s', async (_, map) => {
  expect(await parseAny(map)).toMatchObject({ starts: [START], goals: [GOAL] });
});

test('an end from a template is an error, unless the ends are given', async () => {
  const map = tmx(
    layer('walls', csv(withDoors(7, 0))),
    '<objectgroup><object template="a.tx" x="9" y="9"/></objectgroup>',
  );
  await expect(parseAny(map)).rejects.toThrow('template "a.tx"');
  expect(answerOf(await parseAny(map, ends))).toBe(`tiled 9x11 ${MOVES}`);
});

test('the padding of an infinite map is no way round', async () => {
  const padded = [
    [1, 1, 1],
    [0, 1, 0],
    [1, 1, 1],
    [0, 0, 0],
  ].flatMap((row) => [...row, 0]);
  const map = tmx(
    layer(
      'walls',
      `<data encoding="csv"><chunk x="0" y="0" width="4" height="4">${padded}</chunk></data>`,
    ),
  );
  expect(answerOf(await parseAny(map, { start: at(1, 0), goal: at(1, 2) }))).toBe('tiled 3x3 none');
});

test('rectangles, collision shapes and old properties count, and ornaments do not', async () => {
  const small = (name, tiles) => `<layer name="${name}" width="3" height="3">${csv(tiles)}</layer>`;
  const ground = small('Ground', [1, 2, 1, 1, 1, 1, 1, 1, 1]);
  const fence = (object) => `<objectgroup name="Collision">${object}</objectgroup>`;
  const across = { start: at(0, 0), goal: at(0, 2) };
  const read = async (...parts) => answerOf(await parseAny(tmx(ground, ...parts), across));
  const twoTiles = fence('<object x="7" y="0" width="10" height="17"/>');
  expect(await read(twoTiles)).toBe('tiled 3x3 6');
  expect(await read(twoTiles, small('Wall decorations', [0, 0, 0, 0, 0, 0, 0, 3, 0]))).toBe(
    'tiled 3x3 6',
  );
  expect(await read(fence('<object x="11" y="0" width="1" height="24"/>'))).toBe('tiled 3x3 none');
  await expect(
    read(fence('<object x="8" y="0"><polygon points="0,0 8,0 8,8"/></object>')),
  ).rejects.toThrow('rectangle');
  const shaped = '<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>';
  expect(await read(`<tileset firstgid="1">${shaped}</tileset>`)).toBe('tiled 3x3 4');

  const layers = [{ type: 'tilelayer', width: 3, height: 1, data: [1, 2, 1] }];
  const tilesets = [{ firstgid: 1, tileproperties: { 1: { cost: 2.5 } } }];
  const { grid } = await parseAny(JSON.stringify({ layers, tilesets }));
  expect(solve(grid, across).cost).toBe(3.5);
});

test('a ground layer gives costs and holes under a collision layer, from a tile set in another file', async () => {
  const small = (name, tiles) => `<layer name="${name}" width="4" height="2">${csv(tiles)}</layer>`;
  const map = tmx(
    '<tileset firstgid="1" source="set.tsx"/>',
    small('Ground', [1, 2, 1, 1, 1, 1, 1, 0]),
    small('Collision', [0, 0, 0, 0, 0, 3, 0, 0]),
  );
  const set =
    '<tileset><tile id="1"><properties><property name="cost" value="4.5"/></properties></tile></tileset>';
  const readFile = async (name) => Buffer.from({ 'set.tsx': set }[name]);
  const { grid } = await parseAny(map, { readFile });
  expect([at(1, 1), at(1, 2), at(1, 3)].map((cell) => grid.isOpen(cell))).toEqual([
    false,
    true,
    false,
  ]);
  expect(solve(grid, { start: at(0, 0), goal: at(0, 3) }).cost).toBe(6.5);
  expect((await parseAny(map)).assumptions.join()).toContain('"set.tsx", which is not at hand');
});

test.each([
  [npy('|u1', [9, 11], new Uint8Array(98)), 'needs 99 values'],
  [npy('|u1', [9, 11, 3], new Uint8Array(297)), 'shape'],
  [npy('|u1', [40000, 40000], new Uint8Array(8)), 'needs 1600000000 values'],
  [tmx(layer('a', csv(GIDS)), layer('b', csv(GIDS))), '2 layers ("a", "b")'],
  [tmx(layer('a', csv(GIDS.slice(1)))), 'should have 99'],
  [tmx(layer('a', base64(deflateSync(Buffer.alloc(1e7)), 'zlib'))), 'more than its 99'],
  [tmx(layer('a', csv(GIDS))).replace('orthogonal', 'hexagonal'), 'hexagonal'],
  [tmx(layer('a', csv(GIDS))).replace('"11" height="9"', '"30000" height="30000"'), '2^26'],
  [tmx(layer('a', csv(GIDS))).slice(0, -20), 'damaged'],
])('bad container %# is refused', async (input, cause) => {
  await expect(parseAny(input)).rejects.toThrow(cause);
});

test('the main entry says where these formats are', () => {
  expectError(() => parse(tmx()), 'unsupported', '@mazeworks/io/any');
});

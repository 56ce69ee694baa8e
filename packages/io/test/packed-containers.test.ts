import { deflateSync, gzipSync } from 'node:zlib';
import { parse } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { GOAL, MOVES, spelled, START, text } from './sample.js';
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
  [npy('|u1', [2, 9, 11], Uint8Array.from([...BY_COLUMN, ...DIGITS.flat()])), { index: 1 }],
])('NumPy array %# is read', async (bytes, options) => {
  expect(answerOf(await parseAny(bytes, options))).toBe(`npy 9x11 ${MOVES}`);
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

test.each([
  [npy('|u1', [9, 11], new Uint8Array(98)), 'needs 99 values'],
  [npy('|u1', [9, 11, 3], new Uint8Array(297)), 'shape'],
  [npy('|u1', [40000, 40000], new Uint8Array(8)), 'limit'],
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

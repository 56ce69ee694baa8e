import { pointOf, tileAt } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { at } from '../../core/test/support/worlds.js';
import { answerOf } from './support.js';

/** Straight across is 4 moves, through unknown space. The way round the wall below it is 8. */
const GREYS = [
  [254, 254, 205, 254, 254],
  [254, 254, 0, 254, 254],
  [254, 254, 254, 254, 254],
].flat();
const ENDS = { start: at(0, 0), goal: at(0, 4) };

const pgm = (greys) => Buffer.concat([Buffer.from('P5\n5 3\n255\n'), Buffer.from(greys)]);
const rgb = (greys) =>
  encode({
    width: 5,
    height: 3,
    channels: 3,
    data: Uint8Array.from(greys.flatMap((it) => [it, it, it])),
  });
const read = (fields, picture, options) =>
  parseAny(`# A map\r\nimage: "a map.pgm"\r\nresolution: 0.5\r\norigin: [-1, 2, 0]\r\n${fields}`, {
    ...ENDS,
    ...options,
    readFile: async (name) => ({ 'a map.pgm': picture })[name],
  });

test.each([
  ['', pgm(GREYS), {}, 8],
  ['', rgb(GREYS), {}, 8],
  ['', pgm(GREYS), { unknown: 'open' }, 4],
  ['free_thresh: 0.25', pgm(GREYS), {}, 4],
  ['free_thresh: "0.25"', pgm(GREYS), {}, 4],
  ['occupied_thresh: 0.19\nfree_thresh: 0.1', pgm(GREYS), { unknown: 'open' }, 8],
  ['negate: 1', pgm(GREYS.map((it) => 255 - it)), {}, 8],
  ['mode: raw', pgm(GREYS.map((it) => ({ 254: 0, 0: 100, 205: 255 })[it])), {}, 8],
])('a ROS map with %j, case %#', async (fields, picture, options, moves) => {
  expect(answerOf(await read(fields, picture, options))).toBe(`ros 3x5 ${moves}`);
});

test("a bare picture in the map saver's greys has unknown space too", async () => {
  expect(answerOf(await parseAny(pgm(GREYS), ENDS))).toBe('pnm 3x5 8');
  expect(answerOf(await parseAny(pgm(GREYS), { ...ENDS, unknown: 'open' }))).toBe('pnm 3x5 4');
  expect(answerOf(await parseAny(pgm(GREYS.with(-1, 255)), ENDS))).toBe('pnm 3x5 8');
  await expect(parseAny('S.E', { unknown: 'open' })).rejects.toThrow("robot's map");
});

test('metres count from the bottom left corner, and turn with the map', async () => {
  const { frame } = await read('', pgm(GREYS));
  expect(tileAt(frame, { x: -1, y: 2 })).toEqual(at(2, 0));
  expect(pointOf(frame, at(0, 4))).toEqual({ x: 1.25, y: 3.25 });
  const turned = { ...frame, origin: { x: 0, y: 0, yaw: Math.PI / 2 } };
  expect(tileAt(turned, { x: -0.1, y: 2.1 })).toEqual(at(2, 4));
});

test.each([
  ['negate: maybe', '"negate"'],
  ['free_thresh: 7', '"free_thresh"'],
  ['mode: [', 'YAML'],
])('%j is refused by name', async (fields, cause) => {
  await expect(read(fields, pgm(GREYS))).rejects.toThrow(cause);
});

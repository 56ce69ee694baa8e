import { fromBase64 } from '@exodus/bytes/base64.js';
import { MazeError } from '@mazeworks/core';
import { checkSize } from '@mazeworks/core/internal/checks';
import { Decompress } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { checkLength, checkMemory, decoding, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { tableOfList } from '../../symbols/containers/nested.js';
import { readTable } from '../../symbols/read.js';
import { roleNamed } from '../../text/statements.js';
import { viewOf } from '../../native.js';
import type { Reading } from '../codec.js';
import { type Area, type Layer, parseMap, type TiledMap } from './document.js';

const MOST_TILES = 2 ** 26;
/** The top four bits of a tile's number flip and turn its picture. */
const TILE_NUMBER = 0x0fffffff;
const WALL_LAYER = /wall|colli|block|obstac|solid/i;

export function read(source: Source): Reading {
  checkLength(source.bytes, 'a Tiled map', 100);
  return decoding('Tiled map', () => readMap(source, parseMap(source)));
}

function readMap(source: Source, map: TiledMap): Reading {
  const { orientation = 'orthogonal' } = map;
  if (orientation !== 'orthogonal' && orientation !== 'isometric')
    throw malformed(`the map is ${orientation}, and its tiles do not meet as squares do`);
  const flatten = (layers: readonly Layer[] = []): Layer[] =>
    layers.flatMap((it) => [it, ...flatten(it.layers)]);
  const all = flatten(map.layers);
  const layers = all.filter(({ type }) => type === 'tilelayer');
  if (layers.length === 0) throw malformed('the map has no tile layer');
  const walled = layers.filter(({ name = '' }) => WALL_LAYER.test(name));
  const names = layers
    .slice(0, 6)
    .map(({ name }) => JSON.stringify(name))
    .join(', ');
  const { index, wall, open } = source.options;
  const layer =
    walled.length === 1 && index === undefined
      ? walled[0]
      : source.pick(layers, `layers (${names})`);
  const { tiles, box } = tilesOf(layer, source.options.maxMemory);

  const isStated = walled.includes(layer) && (wall ?? open) === undefined && tiles.includes(0);
  if (isStated) {
    source.assumptions.push(`every tile of the layer ${JSON.stringify(layer.name)} is wall`);
    source.stated.legend.wall = ['1'];
  } else if (layers.length > 1)
    source.assumptions.push(`only the layer ${JSON.stringify(layer.name)} is read`);
  const objects = orientation === 'orthogonal' ? all.flatMap((it) => it.objects ?? []) : [];
  for (const { name = '', type = '', x = 0, y = 0, width, height, gid } of objects) {
    const role = roleNamed(name) ?? roleNamed(type);
    if (role !== 'start' && role !== 'goal') continue;
    // An object that shows a tile hangs from its bottom left corner.
    const row = Math.floor((y + (gid ? -height : height) / 2) / map.tileheight) - box.y;
    const col = Math.floor((x + width / 2) / map.tilewidth) - box.x;
    ((source.stated.ends ??= { ordered: true })[role] ??= []).push([row, col]);
  }
  const table = tableOfList(isStated ? tiles.map(Math.sign) : tiles, box.width);
  return {
    ...readTable(source, table, { hasCosts: false }),
    format: 'tiled',
    wallDigit: undefined,
  };
}

/** A layer's tile numbers, row by row. That of an infinite map is the box around its chunks. */
function tilesOf(
  layer: Layer,
  maxMemory?: number,
): { tiles: Uint32Array; box: Required<Omit<Area, 'data'>> } {
  const areas = (layer.chunks ?? [{ ...layer, x: 0, y: 0 }]).map((area) => ({
    x: 0,
    y: 0,
    ...area,
  }));
  const most = (of: (area: (typeof areas)[0]) => number): number =>
    areas.reduce((max, area) => Math.max(max, of(area)), -Infinity);
  const [x, y] = [-most((area) => -area.x), -most((area) => -area.y)];
  const [width, height] = [
    most((area) => area.x + area.width) - x,
    most((area) => area.y + area.height) - y,
  ];
  checkSize({ rows: height, cols: width });
  const listed = areas.reduce((sum, area) => sum + area.width * area.height, 0);
  if (Math.max(width * height, listed) > MOST_TILES)
    throw new MazeError('too-large', 'a Tiled layer is read up to 2^26 tiles');
  checkMemory(20 * Math.max(width * height, listed), maxMemory);
  const tiles = new Uint32Array(width * height);
  for (const area of areas) {
    const count = area.width * area.height;
    const numbers =
      typeof area.data === 'string'
        ? unpack(area.data, layer.compression, count)
        : (area.data ?? []);
    if (numbers.length !== count || !numbers.every(Number.isInteger))
      throw malformed(
        `the layer should have ${count} tile numbers, but it has ${numbers.filter(Number.isInteger).length}`,
      );
    numbers.forEach((number, at) => {
      tiles[(area.y - y + Math.floor(at / area.width)) * width + area.x - x + (at % area.width)] =
        number & TILE_NUMBER;
    });
  }
  return { tiles, box: { x, y, width, height } };
}

/** Unpacked a little at a time, so that data which swells past its layer is stopped early. */
function unpack(base64: string, compression = '', count: number): Uint32Array {
  const packed = fromBase64(base64.replace(/\s/g, ''));
  const bytes = compression === '' ? packed : new Uint8Array(4 * count);
  let length = compression === '' ? packed.length : 0;
  const take = (chunk: Uint8Array): void => {
    if (length + chunk.length > bytes.length)
      throw malformed(`the layer has more than its ${count} tiles`);
    bytes.set(chunk, length);
    length += chunk.length;
  };
  const stream = compression === 'zstd' ? new Unzstd(take) : new Decompress(take);
  for (let at = 0; compression !== '' && at < packed.length; at += 4096)
    stream.push(packed.subarray(at, at + 4096), at + 4096 >= packed.length);
  const view = viewOf(bytes);
  return Uint32Array.from({ length: length >> 2 }, (_, tile) => view.getUint32(4 * tile, true));
}

// The tile numbers of a Tiled map's layers, in one frame of rows and columns.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { MazeError } from '@mazeworks/core';
import { checkSize } from '@mazeworks/core/internal/checks';
import { Decompress } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { viewOf } from '../../bytes.js';
import { checkMemory, malformed } from '../../parse-error.js';
import type { Area, Layer, TiledMap } from './document.js';

/** In tiles. */
export type Box = Required<Omit<Area, 'data'>>;
export type Vector = readonly [x: number, y: number];

const MOST_TILES = 2 ** 26;
/** The top four bits of a tile's number flip and turn its picture. */
export const TILE_NUMBER = 0x0fffffff;

/** The layers inside groups too, from the bottom up. Each one's offset then includes those of its groups. */
export function flatten(layers: readonly Layer[] = [], outer: Partial<Layer> = {}): Layer[] {
  return layers.flatMap((layer) => {
    const offsetx = (layer.offsetx ?? 0) + (outer.offsetx ?? 0);
    const moved = { ...layer, offsetx, offsety: (layer.offsety ?? 0) + (outer.offsety ?? 0) };
    return [moved, ...flatten(layer.layers, moved)];
  });
}

/** A distance on the screen, in tiles along the map's own axes. */
export function inTiles(map: TiledMap, [x, y]: Vector): Vector {
  const [across, down] = [x / map.tilewidth || 0, y / map.tileheight || 0];
  return map.orientation === 'isometric' ? [down + across, down - across] : [across, down];
}

/** How far one layer is drawn from another, in tiles. */
export function shiftOf(map: TiledMap, layer: Layer, base: Layer): Vector {
  const [x, y] = (['offsetx', 'offsety'] as const).map((it) => (layer[it] ?? 0) - (base[it] ?? 0));
  return inTiles(map, [x, y]);
}

/** The first layer sets the frame. An infinite map is padded out to whole chunks, which is cut off again. */
export function tilesOf(
  map: TiledMap,
  layers: readonly Layer[],
  maxMemory?: number,
): { planes: Uint32Array[]; box: Box } {
  const placed = layers.map((layer) => {
    const [right, down] = shiftOf(map, layer, layers[0]).map(Math.round);
    const areas = layer.chunks ?? (layer.data?.length ? [{ ...layer, x: 0, y: 0 }] : []);
    return areas.map((area) => ({ ...area, x: (area.x ?? 0) + right, y: (area.y ?? 0) + down }));
  });
  const isInfinite = layers.some(({ chunks }) => chunks);
  const whole = around(isInfinite ? placed.flat() : [{ ...layers[0], x: 0, y: 0 }]);
  checkSize({ rows: whole.height, cols: whole.width });
  const listed = placed.flat().reduce((sum, area) => sum + area.width * area.height, 0);
  const most = Math.max(whole.width * whole.height * layers.length, listed);
  if (most > MOST_TILES) throw new MazeError('too-large', 'a Tiled map is read up to 2^26 tiles');
  checkMemory(20 * most, maxMemory);

  const decoded = placed.map((areas, at) =>
    areas.map((area) => ({ ...area, numbers: numbersOf(area, layers[at].compression) })),
  );
  const box = isInfinite ? around(decoded.flat().flatMap(paintedPart)) : whole;
  checkSize({ rows: box.height, cols: box.width });
  const planes = decoded.map((areas) => {
    const plane = new Uint32Array(box.width * box.height);
    for (const { x, y, width, numbers } of areas) {
      numbers.forEach((number, at) => {
        const [row, col] = [y - box.y + Math.floor(at / width), x - box.x + (at % width)];
        if (row >= 0 && row < box.height && col >= 0 && col < box.width)
          plane[row * box.width + col] = number;
      });
    }
    return plane;
  });
  return { planes, box };
}

function around(boxes: readonly Box[]): Box {
  const most = (of: (box: Box) => number): number =>
    boxes.reduce((max, box) => Math.max(max, of(box)), -Infinity);
  if (boxes.length === 0) throw malformed('the map has no tiles');
  const [x, y] = [-most((box) => -box.x), -most((box) => -box.y)];
  const [right, bottom] = [most((box) => box.x + box.width), most((box) => box.y + box.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** A box for each row that has a tile, from its first to its last. */
function paintedPart({ x, y, width, height, numbers }: Box & { numbers: Uint32Array }): Box[] {
  return Array.from({ length: height }, (_, row) => {
    const tiles = numbers.subarray(row * width, (row + 1) * width);
    const first = tiles.findIndex(Boolean);
    return { x: x + first, y: y + row, width: tiles.findLastIndex(Boolean) + 1 - first, height: 1 };
  }).filter((box) => box.x >= x);
}

function numbersOf({ width, height, data = [] }: Area, compression?: string): Uint32Array {
  const count = width * height;
  const numbers = typeof data === 'string' ? unpack(data, compression, count) : data;
  if (numbers.length === count && numbers.every(Number.isInteger))
    return Uint32Array.from(numbers, (number) => number & TILE_NUMBER);
  throw malformed(
    `the layer should have ${count} tile numbers, but it has ${numbers.filter(Number.isInteger).length}`,
  );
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

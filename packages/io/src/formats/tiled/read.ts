import { Grid } from '@mazeworks/core';
import { markedOrStated } from '../../ends/stated.js';
import { checkLength, decoding, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { tableOfList } from '../../symbols/containers/nested.js';
import { readTable } from '../../symbols/read.js';
import { doorsOf } from '../../symbols/structure.js';
import type { Load, Reading } from '../codec.js';
import { type Layer, parseDocument, type TiledMap } from './document.js';
import { type Box, flatten, tilesOf } from './layers.js';
import { planeOfObjects, stateEnds } from './objects.js';
import { type Terrain, terrainsOf, withTileSets } from './tile-sets.js';

const WALL_LAYER = /wall|colli|block|obstac|solid/i;
const ORNAMENT_LAYER = /deco|paper|shadow|detail|trim/i;
const GROUND_LAYER = /(?<!fore|back)ground|floor|terrain/i;

export const load: Load = async (file) => {
  checkLength(file.bytes, 'a Tiled map', 100);
  const document = decoding('Tiled map', () => parseDocument(file.bytes)) as TiledMap;
  const map = await withTileSets(document, file);
  return (source) => decoding('Tiled map', () => readMap(source, map));
};

function readMap(source: Source, map: TiledMap): Reading {
  const { orientation = 'orthogonal', tilesets = [] } = map;
  if (orientation !== 'orthogonal' && orientation !== 'isometric')
    throw malformed(`the map is ${orientation}, and its tiles do not meet as squares do`);
  const terrains = terrainsOf(map);
  const { layers, fences, pickOne } = chooseLayers(source, map, terrains.size > 0);
  for (const { source: file } of tilesets.filter((set) => set.source))
    source.assumptions.push(
      `no tile has a cost from ${JSON.stringify(file)}, which is not at hand`,
    );
  source.omitted.push('the pictures of its tiles');

  const { wall, open, maxMemory } = source.options;
  const { planes, box } = tilesOf(map, layers, maxMemory);
  if (box.x !== 0 || box.y !== 0)
    source.assumptions.push(`0,0 is the tile at x ${box.x}, y ${box.y}`);
  stateEnds(source, map, layers[0], box);
  // A layer of walls that has no gap must tell them from the floor by their numbers.
  const isWalls = (at: number): boolean => isWallLayer(layers[at]) && planes[at].includes(0);
  const [walls, grounds] = [true, false].map((it) => planes.filter((_, at) => isWalls(at) === it));
  const fenced = fences.map((layer) => planeOfObjects(map, layer, layers[0], box));
  const isStated =
    walls.length + fences.length > 0 ||
    [...terrains.keys()].some((it) => planes.some((plane) => plane.includes(it)));
  let reading: Reading;
  if (isStated && (wall ?? open) === undefined) {
    const named = [...layers.filter((_, at) => isWalls(at)), ...fences];
    if (named.length > 0)
      source.assumptions.push(`every tile of the layer ${namesOf(named)} is wall`);
    const hasFloorLayer = layers.some(
      ({ name = '' }, at) => !isWalls(at) && GROUND_LAYER.test(name) && planes[at].some(Boolean),
    );
    const parts = { walls: [...walls, ...fenced], grounds, terrains };
    const grid = combine(source, box, parts, hasFloorLayer);
    reading = { grid, ...markedOrStated(source, grid) };
  } else {
    if (layers.length > 1) pickOne();
    reading = readTable(source, tableOfList(planes[0], box.width), { hasCosts: false });
  }
  const costOf = (tile: number): number =>
    grounds.reduce((cost, plane) => terrains.get(plane[tile])?.cost ?? cost, 1);
  if (terrains.size > 0)
    reading.grid.setWeights(Float64Array.from(planes[0], (_, tile) => costOf(tile)));
  if (reading.grid.weighted) source.assumptions.push("a tile's cost property is its weight");
  return { ...reading, format: 'tiled', wallDigit: undefined };
}

interface Choice {
  /** The layers of tiles to read, walls first. */
  readonly layers: Layer[];
  /** The layers of objects that block. */
  readonly fences: Layer[];
  /** The one layer that is the maze by itself. It throws if only the caller can say. */
  readonly pickOne: () => Layer;
}

/** All layers are combined where names or properties say what they mean, and no option says otherwise. */
function chooseLayers(source: Source, map: TiledMap, hasTerrains: boolean): Choice {
  const { index, wall, open } = source.options;
  const every = flatten(map.layers);
  const all = every.filter(({ type }) => type === 'tilelayer');
  if (all.length === 0) throw malformed('the map has no tile layer');
  const walled = all.filter(isWallLayer);
  const fences = every.filter((it) => it.objects?.length && isWallLayer(it));
  const pickOne = (): Layer =>
    walled.length === 1 && index === undefined
      ? walled[0]
      : source.pick(all, `layers (${namesOf(all)})`);
  if ((index ?? wall ?? open) === undefined && (hasTerrains || walled.length + fences.length > 0))
    return { layers: [...walled, ...all.filter((it) => !isWallLayer(it))], fences, pickOne };
  const layers = [pickOne()];
  if (all.length + fences.length > 1)
    source.assumptions.push(`only the layer ${namesOf(layers)} is read`);
  return { layers, fences: [], pickOne };
}

function isWallLayer({ name = '' }: Layer): boolean {
  return WALL_LAYER.test(name) && !ORNAMENT_LAYER.test(name);
}

function namesOf(layers: readonly Layer[]): string {
  return layers
    .slice(0, 6)
    .map(({ name }) => JSON.stringify(name))
    .join(', ');
}

interface Planes {
  readonly walls: readonly Uint32Array[];
  readonly grounds: readonly Uint32Array[];
  readonly terrains: ReadonlyMap<number, Terrain>;
}

/** A tile is floor unless a layer of walls or a property blocks it, or the map has ground and there is none under it. */
function combine(
  source: Source,
  { width: cols, height: rows }: Box,
  { walls, grounds, terrains }: Planes,
  hasFloorLayer: boolean,
): Grid {
  const open = new Uint8Array(rows * cols).fill(1);
  const close = (isWall: (tile: number) => boolean): number => {
    const closed = open.reduce((sum, isOpen, tile) => sum + Number(isOpen && isWall(tile)), 0);
    open.forEach((_, tile) => (open[tile] &= Number(!isWall(tile))));
    return closed;
  };
  const blocked = close(
    (tile) =>
      walls.some((plane) => plane[tile]) || grounds.some((it) => terrains.get(it[tile])?.isWall),
  );
  const isBare = (tile: number): boolean => grounds.every((plane) => !plane[tile]);
  // Other layers hold ornaments, unless they cover most of the floor.
  const covered = open.reduce((sum, isOpen, tile) => sum + Number(isOpen && !isBare(tile)), 0);
  const hasGround = hasFloorLayer || blocked === 0 || covered > (open.length - blocked) / 2;
  if (hasGround && covered > 0 && close(isBare) > 0)
    source.assumptions.push('a place with no ground is wall');

  // Where nothing is said to block, a tile without a cost does so if it forms the border.
  const corner = grounds.at(-1)?.[0] ?? 0;
  const isFrame = (tile: number): boolean => grounds.at(-1)?.[tile] === corner;
  if (blocked === 0 && corner !== 0 && !terrains.has(corner)) {
    const mask = { rows, cols, open: open.map((_, tile) => Number(!isFrame(tile))) };
    const plain = mask.open.some((it, tile) => it && !terrains.has(grounds.at(-1)?.[tile] ?? 0));
    if (doorsOf(mask) && (plain || [...terrains.values()].some(({ cost }) => cost === 1))) {
      close(isFrame);
      source.assumptions.push(`tile ${corner} is the wall, since it forms the border`);
    }
  }
  return Grid.fromTiles({ rows, cols, open });
}

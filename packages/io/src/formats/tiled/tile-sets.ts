// What a Tiled map's tile sets say of each tile.
import { decoding, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { parseDocument, type Tile, type TiledMap, type TileSet } from './document.js';
import { TILE_NUMBER } from './layers.js';

export interface Terrain {
  readonly cost?: number;
  readonly isWall?: boolean;
}

/** A set whose file cannot be had keeps its `source`. Many maps need nothing from it. */
export async function withTileSets(map: TiledMap, { options }: Source): Promise<TiledMap> {
  const tilesets: TileSet[] = [];
  for (const set of Array.isArray(map.tilesets) ? (map.tilesets as TileSet[]) : []) {
    const bytes = set.source && (await options.readFile?.(set.source).catch(() => undefined));
    const loaded = bytes && (decoding('tile set', () => parseDocument(bytes)) as TileSet);
    tilesets.push(loaded ? { ...loaded, firstgid: set.firstgid } : set);
  }
  return { ...map, tilesets: tilesets.sort((a, b) => a.firstgid - b.firstgid) };
}

export function tileSetOf({ tilesets }: TiledMap, gid = 0): TileSet | undefined {
  return tilesets?.findLast(({ firstgid }) => firstgid <= (gid & TILE_NUMBER));
}

export function tileOf(map: TiledMap, gid = 0): Tile | undefined {
  const set = tileSetOf(map, gid);
  return set?.tiles?.find(({ id }) => set.firstgid + id === (gid & TILE_NUMBER));
}

/** By tile number, for the tiles whose properties give a cost or say whether they block. */
export function terrainsOf({ tilesets = [] }: TiledMap): Map<number, Terrain> {
  const terrains = new Map<number, Terrain>();
  const note = (number: number, terrain?: Terrain): unknown =>
    terrain && terrains.set(number, { ...terrains.get(number), ...terrain });
  for (const { firstgid, tiles, tileproperties = {} } of tilesets) {
    for (const { id, properties = [], objectgroup } of Array.isArray(tiles)
      ? (tiles as Tile[])
      : []) {
      if (objectgroup?.objects?.length) note(firstgid + id, { isWall: true });
      for (const { name, value } of properties) note(firstgid + id, terrainOf(name, String(value)));
    }
    for (const [id, properties] of Object.entries(tileproperties)) {
      for (const [name, value] of Object.entries(properties))
        note(firstgid + Number(id), terrainOf(name, String(value)));
    }
  }
  return terrains;
}

function terrainOf(name: string, value: string): Terrain | undefined {
  if (/^(collides?|collision|solid|wall|blocked)$/i.test(name)) return { isWall: value === 'true' };
  if (/^(walkable|passable)$/i.test(name)) return { isWall: value === 'false' };
  if (!/^cost$/i.test(name)) return undefined;
  if (value.trim() !== '' && Number(value) >= 0 && Number(value) < Infinity)
    return { cost: Number(value) };
  throw malformed(`a tile's cost is ${JSON.stringify(value)}, and not a number of 0 or more`);
}

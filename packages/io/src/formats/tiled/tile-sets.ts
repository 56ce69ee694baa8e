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
  for (const { firstgid, tiles } of tilesets) {
    for (const { id, properties = [] } of Array.isArray(tiles) ? (tiles as Tile[]) : []) {
      for (const { name, value } of properties) {
        const terrain = terrainOf(name, String(value));
        if (terrain) terrains.set(firstgid + id, { ...terrains.get(firstgid + id), ...terrain });
      }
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

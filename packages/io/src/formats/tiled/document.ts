// Both spellings of a Tiled map and of its tile sets, brought to the shape of their JSON.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { decodeText } from '../../text/characters.js';
import { parseJson } from '../json/codec.js';

/** A layer's tiles, or one chunk of them in an infinite map. */
export interface Area {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
  /** Tile numbers, or their bytes in base64. */
  readonly data?: readonly number[] | string;
}

interface Named {
  readonly name?: string;
  /** Tiled 1.9 calls it `class`. */
  readonly type?: string;
  readonly class?: string;
}

export interface MapObject extends Named, Partial<Omit<Area, 'data'>> {
  readonly gid?: number;
  readonly rotation?: number;
  readonly template?: string;
  /** Shapes other than a rectangle have one of these. */
  readonly polygon?: unknown;
  readonly polyline?: unknown;
  readonly ellipse?: unknown;
}

export interface Layer extends Named, Area {
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly compression?: string;
  readonly chunks?: readonly Area[];
  readonly layers?: readonly Layer[];
  readonly objects?: readonly MapObject[];
}

export interface Tile extends Named {
  readonly id: number;
  readonly properties?: readonly { readonly name: string; readonly value: unknown }[];
  /** What the collision editor drew on the tile. */
  readonly objectgroup?: Pick<Layer, 'objects'>;
}

export interface TileSet {
  readonly firstgid: number;
  /** The file that holds the rest, until that has been read. */
  readonly source?: string;
  readonly objectalignment?: string;
  readonly tiles?: readonly Tile[];
  /** Before Tiled 1.2, JSON had the properties here, by the tile's id. */
  readonly tileproperties?: Readonly<Record<string, object>>;
}

export interface TiledMap {
  readonly orientation?: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly layers: readonly Layer[];
  readonly tilesets?: readonly TileSet[];
}

export const SHAPES = ['polygon', 'polyline', 'ellipse'] as const;
const NUMBERS = /^(x|y|(tile)?(width|height)|offset[xy]|(first)?gid|id|rotation)$/;

export function parseDocument(bytes: Uint8Array): unknown {
  const text = decodeText(bytes).trim();
  if (!text.startsWith('<')) return parseJson(text.replace(/^```\w*|```$/g, ''));
  const root = parseXml(text).root as XmlElement;
  if (root.name === 'tileset') return tileSetOf(root);
  const tilesets = childrenOf(root, 'tileset').map(tileSetOf);
  return { ...fieldsOf(root), layers: layersOf(root), tilesets };
}

function childrenOf({ children }: XmlElement, ...names: string[]): XmlElement[] {
  return children.filter(
    (it): it is XmlElement => it instanceof XmlElement && names.includes(it.name),
  );
}

function fieldsOf({ attributes }: XmlElement): object {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, it]) => [name, NUMBERS.test(name) ? Number(it) : it]),
  );
}

function tileSetOf(set: XmlElement): object {
  const tiles = childrenOf(set, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    properties: childrenOf(tile, 'properties').flatMap((it) =>
      childrenOf(it, 'property').map(fieldsOf),
    ),
    objectgroup: layersOf(tile).at(0),
  }));
  return { ...fieldsOf(set), tiles };
}

function layersOf(parent: XmlElement): object[] {
  return childrenOf(parent, 'layer', 'group', 'objectgroup').map((layer) => {
    const data = childrenOf(layer, 'data').at(0);
    const chunks =
      data && childrenOf(data, 'chunk').map((it) => ({ ...fieldsOf(it), data: tilesOf(it, data) }));
    return {
      ...fieldsOf(layer),
      type: layer.name === 'layer' ? 'tilelayer' : layer.name,
      compression: data?.attributes.compression,
      ...(chunks?.length ? { chunks } : { data: data && tilesOf(data, data) }),
      layers: layersOf(layer),
      objects: childrenOf(layer, 'object').map((object) => ({
        ...fieldsOf(object),
        ...Object.fromEntries(childrenOf(object, ...SHAPES).map(({ name }) => [name, true])),
      })),
    };
  });
}

function tilesOf(holder: XmlElement, { attributes: { encoding } }: XmlElement): number[] | string {
  if (encoding === 'base64') return holder.text.trim();
  if (encoding === 'csv' && holder.text.trim() !== '')
    return holder.text.split(',').map((gid) => (gid.trim() === '' ? NaN : Number(gid)));
  return childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid || 0));
}

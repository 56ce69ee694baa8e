// Both spellings of a Tiled map, brought to the shape of its JSON.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Source } from '../../source.js';
import { decodeText } from '../../text/characters.js';
import { jsonText, looksLikeJson, parseJson } from '../json/codec.js';

/** A layer's tiles, or one chunk of them in an infinite map. */
export interface Area {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
  /** Tile numbers, or their bytes in base64. */
  readonly data?: readonly number[] | string;
}

export interface MapObject extends Omit<Area, 'data'> {
  readonly name?: string;
  readonly type?: string;
  readonly gid?: number;
}

export interface Layer extends Area {
  readonly type: string;
  readonly name?: string;
  readonly compression?: string;
  readonly chunks?: readonly Area[];
  readonly layers?: readonly Layer[];
  readonly objects?: readonly MapObject[];
}

export interface TiledMap {
  readonly orientation?: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly layers: readonly Layer[];
}

export function parseMap(source: Source): TiledMap {
  if (looksLikeJson(source)) return parseJson(jsonText(source)) as TiledMap;
  const [map] = childrenOf(parseXml(decodeText(source.bytes).trim()), 'map');
  const { orientation, tilewidth, tileheight } = map.attributes;
  return {
    orientation,
    tilewidth: Number(tilewidth),
    tileheight: Number(tileheight),
    layers: layersOf(map),
  };
}

function childrenOf({ children }: { children: unknown[] }, ...names: string[]): XmlElement[] {
  return children.filter(
    (it): it is XmlElement => it instanceof XmlElement && names.includes(it.name),
  );
}

function boxOf({ attributes }: XmlElement): Area {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) =>
    Number(attributes[name] || 0),
  );
  return { x, y, width, height };
}

function layersOf(parent: XmlElement): Layer[] {
  return childrenOf(parent, 'layer', 'group', 'objectgroup').map((layer) => {
    const data = childrenOf(layer, 'data').at(0);
    const chunks =
      data &&
      childrenOf(data, 'chunk').map((chunk) => ({ ...boxOf(chunk), data: tilesOf(chunk, data) }));
    return {
      ...boxOf(layer),
      type: layer.name === 'layer' ? 'tilelayer' : layer.name,
      name: layer.attributes.name,
      compression: data?.attributes.compression,
      ...(chunks?.length ? { chunks } : { data: data && tilesOf(data, data) }),
      layers: layersOf(layer),
      objects: childrenOf(layer, 'object').map((object) => {
        const { name, type, class: kind, gid } = object.attributes;
        return { ...boxOf(object), name, type: type || kind, gid: Number(gid || 0) };
      }),
    };
  });
}

function tilesOf(holder: XmlElement, { attributes: { encoding } }: XmlElement): number[] | string {
  if (encoding === 'base64') return holder.text;
  if (encoding === 'csv')
    return holder.text.split(',').map((gid) => (gid.trim() === '' ? NaN : Number(gid)));
  return childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid || 0));
}

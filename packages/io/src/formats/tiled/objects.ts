// The objects of a Tiled map: those named as its ends, and those that block.
import { malformed } from '../../parse-error.js';
import type { EndName, Source } from '../../source.js';
import { roleNamed } from '../../text/statements.js';
import { type Layer, type MapObject, SHAPES, type TiledMap } from './document.js';
import { type Box, flatten, inTiles, shiftOf, type Vector } from './layers.js';
import { tileOf, tileSetOf } from './tile-sets.js';

/** States the ends as tiles of `box`, which lies in the frame of the layer `base`. */
export function stateEnds(source: Source, map: TiledMap, base: Layer, box: Box): void {
  const isOpen = (end: EndName): boolean => !source.options[end] && !source.stated.ends?.[end];
  let template: string | undefined;
  for (const layer of flatten(map.layers)) {
    for (const object of layer.objects ?? []) {
      const names = [object, tileOf(map, object.gid)].flatMap((it) => [
        it?.name,
        it?.type,
        it?.class,
      ]);
      const role = names
        .map((it) => roleNamed(it ?? ''))
        .find((it) => it === 'start' || it === 'goal');
      if (!role) template ??= object.template;
      if (!role || source.options[role]) continue;
      if (object.template !== undefined) throw unplaced(role, object.template);
      const [[x, y], [right, down]] = [centreOf(map, object), shiftOf(map, layer, base)];
      const [row, col] = [Math.floor(y + down) - box.y, Math.floor(x + right) - box.x];
      ((source.stated.ends ??= { ordered: true })[role] ??= []).push([row, col]);
    }
  }
  // An object's name may be in its template alone.
  const missing = (['start', 'goal'] as const).find(isOpen);
  if (missing && template !== undefined) throw unplaced(missing, template);
}

/** 1 for each tile of `box` that a rectangle of the layer covers. */
export function planeOfObjects(map: TiledMap, layer: Layer, base: Layer, box: Box): Uint32Array {
  const plane = new Uint32Array(box.width * box.height);
  const [right, down] = shiftOf(map, layer, base);
  const unit = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  for (const object of layer.objects ?? []) {
    const { width = 0, height = 0, rotation, template } = object;
    if (rotation || template !== undefined || SHAPES.some((shape) => object[shape]))
      throw malformed(
        `the layer ${JSON.stringify(layer.name)} blocks with an object that is no upright rectangle of its own: paint it with tiles`,
      );
    if (width * height === 0) continue;
    const [x, y] = centreOf(map, object);
    const [left, end] = spanOf(x + right - box.x, width / unit, box.width);
    const [top, bottom] = spanOf(y + down - box.y, height / map.tileheight, box.height);
    for (let row = top; row < bottom; row++)
      plane.fill(1, row * box.width + left, row * box.width + end);
  }
  return plane;
}

/** The tiles under an interval. Drawn by hand, it may reach a quarter of the way into one more. */
function spanOf(centre: number, length: number, tiles: number): Vector {
  const half = Math.max(length / 2 - 1 / 4, 1e-6);
  const within = (tile: number): number => Math.min(Math.max(tile, 0), tiles);
  return [within(Math.floor(centre - half)), within(Math.ceil(centre + half))];
}

function unplaced(end: EndName, template: string): Error {
  return malformed(
    `the ${end} cannot be placed, since an object comes from the template ${JSON.stringify(template)}: detach it in Tiled, or give the ends`,
  );
}

/** In tiles. An isometric map measures both of its axes in the height of a tile. */
function centreOf(map: TiledMap, object: MapObject): Vector {
  const { x = 0, y = 0, gid, rotation = 0 } = object;
  const { width = gid ? map.tilewidth : 0, height = gid ? map.tileheight : 0 } = object;
  const isIsometric = map.orientation === 'isometric';
  const inMap = ([across, down]: Vector): Vector => [
    across / (isIsometric ? map.tileheight : map.tilewidth),
    down / map.tileheight,
  ];
  const toScreen = ([across, down]: Vector): Vector => [
    (isIsometric ? (across - down) / 2 : across) * map.tilewidth,
    (isIsometric ? (across + down) / 2 : down) * map.tileheight,
  ];
  // A shape hangs from its top left corner. A tile stands upright on the screen, aligned as its set says.
  const { objectalignment: given = 'unspecified' } = tileSetOf(map, gid) ?? {};
  const alignment = given === 'unspecified' ? (isIsometric ? 'bottom' : 'bottomleft') : given;
  const share = (first: string, last: string): number =>
    alignment.includes(first) ? 0 : alignment.includes(last) ? 1 : 0.5;
  const foot = (isIsometric ? Math.min(height, map.tileheight) : height) / 2;
  const [right, down] = gid
    ? [(0.5 - share('left', 'right')) * width, (1 - share('top', 'bottom')) * height - foot]
    : toScreen(inMap([width / 2, height / 2]));
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((rotation * Math.PI) / 180));
  const step = inTiles(map, [right * cos - down * sin, right * sin + down * cos]);
  const anchor = inMap([x, y]);
  return [anchor[0] + step[0], anchor[1] + step[1]];
}

// A robot's map: a tile a pixel, each of them free, occupied or never seen.
import { Grid } from '@mazeworks/core';
import type { Image } from '../../pictures/image.js';
import type { Source } from '../../source.js';
import type { Reading } from '../codec.js';

export interface Thresholds {
  /** How likely a pixel of this grey is to be occupied, from 0 to 1. */
  readonly occupancyOf: (grey: number) => number;
  readonly free: number;
  readonly occupied: number;
}

/** What the map saver writes for occupied, unknown and free space, and the white of retouching. */
const SAVED_GREYS = [0, 205, 254, 255];
export const SAVER: Thresholds = {
  occupancyOf: (grey) => (255 - grey) / 255,
  free: 0.196,
  occupied: 0.65,
};

/** Whether a picture has only the map saver's greys, and unknown space is in question. */
export function isSavedMap({ options, head }: Source, { pixels, palette }: Image): boolean {
  if ((options.wall ?? options.open) !== undefined || (options.tileSize ?? 1) > 1) return false;
  const shades = SAVED_GREYS.map((grey) =>
    palette.flatMap((color, index) => (color?.every((it) => it === grey) ? [index] : [])),
  );
  const has = (indexes: number[]): boolean => indexes.some((index) => pixels.includes(index));
  const isSaved = palette.map((_, index) => shades.some((indexes) => indexes.includes(index)));
  // Any drawing may have black, grey and white, but few are saved in the map saver's format.
  const hasFree = has(shades[2]) || (/^P[25]/.test(head) && has(shades[3]));
  return hasFree && (has(shades[1]) || !!options.unknown) && pixels.every((it) => isSaved[it]);
}

export function readOccupancy(source: Source, image: Image, thresholds: Thresholds): Reading {
  const { occupancyOf, free, occupied } = thresholds;
  const { unknown = 'barred', tileSize } = source.options;
  source.used.add('unknown');
  if (tileSize === 1) source.used.add('tileSize');
  const states = Array.from(image.palette, (color) => {
    const occupancy = color ? occupancyOf((color[0] + color[1] + color[2]) / 3) : NaN;
    return occupancy > occupied ? 'barred' : occupancy < free ? 'open' : undefined;
  });
  const isOpen = Uint8Array.from(states, (state) => Number((state ?? unknown) === 'open'));
  const open = new Uint8Array(image.pixels.length).map((_, at) => isOpen[image.pixels[at]]);
  source.assumptions.push("each pixel is a tile of a robot's map");
  if (image.pixels.some((index) => !states[index]))
    source.assumptions.push(`unknown space is ${unknown}`);
  const grey = image.palette.findIndex((color) => color?.every((it) => it === SAVED_GREYS[1]));
  if (states[grey] === 'open' && image.pixels.includes(grey))
    source.assumptions.push(
      'the thresholds make the grey 205 free, though it is saved for unknown space',
    );
  source.omitted.push('its unknown space');
  const grid = Grid.fromTiles({ rows: image.rows, cols: image.cols, open });
  return { grid, starts: [], goals: [], hasNoEnds: true };
}

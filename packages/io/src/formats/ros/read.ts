// The YAML of ROS's map server: https://wiki.ros.org/map_server#Map_format
import { MazeError } from '@mazeworks/core';
import { parse } from 'yaml';
import { checkLength, decoding, malformed } from '../../parse-error.js';
import { DECODERS } from '../../pictures/decoders.js';
import { greyImageOf, type Image } from '../../pictures/image.js';
import { Source } from '../../source.js';
import { isNumber } from '../../symbols/table.js';
import { decodeText, toBytes } from '../../text/characters.js';
import type { Load } from '../codec.js';
import type { Fields } from '../json/layout.js';
import { CODECS } from '../table.js';
import { readOccupancy, SAVER, type Thresholds } from './occupancy.js';

export const load: Load = async ({ bytes, options }) => {
  checkLength(bytes, "a ROS map's YAML", 1);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const fields = Object(
    decoding('YAML', () => parse(text, unquoted, { logLevel: 'error' }) as unknown),
  ) as Fields;
  const { image: name, origin } = fields;
  if (typeof name !== 'string') throw malformed('"image" must be the name of a picture');
  if (!Array.isArray(origin) || origin.length < 2 || !origin.every(Number.isFinite))
    throw malformed('"origin" must be a list of x, y and yaw');
  const [x, y, yaw = 0] = origin as (number | undefined)[] as [number, number, number?];
  const resolution = numberIn(fields, 'resolution', Infinity);
  if (resolution === 0) throw malformed('"resolution" must be above 0');
  const thresholds = thresholdsOf(fields);
  if (!options.readFile)
    throw new MazeError('unsupported', `this ROS map needs its picture ${name}: pass readFile`);
  const file = new Source(toBytes(await options.readFile(name)), { maxMemory: options.maxMemory });
  const image = await pictureIn(file, name);
  return (source) => {
    if ((options.wall ?? options.open) !== undefined)
      throw malformed("a ROS map's thresholds say what is wall, so no option can");
    const frame = { resolution, origin: { x, y, yaw }, rows: image.rows };
    return { ...readOccupancy(source, image, thresholds), frame };
  };
};

/** ROS reads a number in quotes as a number. */
function unquoted(key: unknown, value: unknown): unknown {
  return key !== 'image' && typeof value === 'string' && isNumber(value) ? Number(value) : value;
}

async function pictureIn(file: Source, name: string): Promise<Image> {
  const formats = Object.keys(DECODERS) as (keyof typeof DECODERS)[];
  const format = formats.find((it) => CODECS[it].recognizes?.(file));
  if (!format)
    throw malformed(`${name} is not a picture of one of the kinds ${formats.join(', ')}`);
  return (await DECODERS[format]())(file, greyImageOf);
}

function thresholdsOf(fields: Fields): Thresholds {
  const { mode = 'trinary', negate = 0 } = fields;
  if (!['trinary', 'scale', 'raw'].includes(mode as string))
    throw malformed('"mode" must be trinary, scale or raw');
  if (![0, 1, false, true].includes(negate as number)) throw malformed('"negate" must be 0 or 1');
  const free = numberIn({ free_thresh: SAVER.free, ...fields }, 'free_thresh', 1);
  const occupied = numberIn({ occupied_thresh: SAVER.occupied, ...fields }, 'occupied_thresh', 1);
  if (free > occupied) throw malformed('"free_thresh" must not be above "occupied_thresh"');
  const occupancyOf = (grey: number): number => {
    // A raw pixel is a percentage, or unknown.
    if (mode === 'raw') return grey <= 100 ? grey / 100 : NaN;
    return negate ? grey / 255 : SAVER.occupancyOf(grey);
  };
  return { occupancyOf, free, occupied };
}

function numberIn(fields: Fields, name: string, most: number): number {
  const value = fields[name];
  if (Number.isFinite(value) && Number(value) >= 0 && Number(value) <= most) return Number(value);
  throw malformed(
    `"${name}" must be a number ${most < Infinity ? `from 0 to ${most}` : 'above 0'}`,
  );
}

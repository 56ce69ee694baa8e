// Decides which colour is the ink of the walls, and how much of it each pixel has.
import type { Size } from '@mazeworks/core/internal';
import { invalidOption } from '@mazeworks/core/internal/checks';
import type { ParseOptions } from '../options.js';
import type { Color, Image } from './image.js';

type Rgb = NonNullable<Color>;

/** Each sixth of the colour wheel. Hue 0 is no colour: paper, ink, or a mix of the two. */
export const HUES = ['', 'red', 'yellow', 'green', 'cyan', 'blue', 'magenta', 'grey'];

export const GREY = HUES.length - 1;

export interface Tones extends Size {
  /** From 0 for paper, or for any third colour, to 255 for ink. */
  readonly ink: Uint8Array;
  /** A pixel with this much ink is wall. */
  readonly threshold: number;
  /** An index into `HUES` for each pixel, if any has a third colour. */
  readonly hues: Uint8Array | undefined;
  /** Edges are blurred, as by anti-aliasing, scaling or JPEG. */
  readonly isSoft: boolean;
  /** The walls are lighter than the floor, and nobody said so. */
  readonly isInverted: boolean;
  readonly remark?: string;
}

interface Pairing {
  readonly paper: Rgb;
  readonly ink: Rgb;
  readonly remark?: string;
}

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];
/** Farther than this from any mix of paper and ink, a colour is a third one. */
const THIRD_COLOR = 64;

export function wallTone({ wall, open }: ParseOptions): 'dark' | 'light' | undefined {
  const tone = wall ?? (open === 'dark' ? 'light' : open === 'light' ? 'dark' : open);
  if (tone === undefined || tone === 'dark' || tone === 'light') return tone;
  throw invalidOption('the wall or floor of a picture', 'dark or light', tone);
}

/** The ways to see a picture, the likeliest first. Each is worked out only if it is asked for. */
export function* tonesOf(image: Image, wall: 'dark' | 'light' | undefined): Iterable<Tones> {
  const counts = new Uint32Array(image.palette.length);
  for (let pixel = 0; pixel < image.pixels.length; pixel++) counts[image.pixels[pixel]]++;
  const colors = image.palette.flatMap((color, index) =>
    counts[index] > 0 ? [{ color: color ?? WHITE, count: counts[index] }] : [],
  );
  const share = (holds: (color: Rgb) => boolean): number =>
    colors.reduce((sum, { color, count }) => sum + (holds(color) ? count : 0), 0) /
    image.pixels.length;

  const [dark, light] = twoMainColors(colors);
  const isGrey = (color: Rgb): boolean => spread(color) < THIRD_COLOR;
  const plain: Pairing = { paper: WHITE, ink: BLACK };
  const main: Pairing = {
    paper: light,
    ink: dark,
    remark: isGrey(dark) ? undefined : 'coloured pixels are wall',
  };
  const black = share((color) => isGrey(color) && lightness(color) < 128);
  const isPlain =
    distance(dark, light) < 64 || (distance(dark, BLACK) < 48 && distance(light, WHITE) < 48);
  // Thin black walls may take up less of the picture than a coloured floor or path does.
  const hasBlackWalls =
    distance(light, WHITE) < 128 &&
    (isGrey(dark) || lightness(dark) > 64) &&
    black > share((color) => distance(color, dark) < 32) / 8;
  const pairs = isPlain
    ? [plain]
    : black === 0
      ? [main]
      : hasBlackWalls
        ? [plain, main]
        : [main, plain];
  const inverted = pairs.map(({ paper, ink }): Pairing => ({
    paper: ink,
    ink: paper,
    remark: wall ? undefined : 'light pixels are wall',
  }));
  for (const pair of wall === 'light'
    ? inverted
    : wall === 'dark'
      ? pairs
      : [...pairs, ...inverted]) {
    const shades = image.palette.map((color) => shadeOf(color, pair.paper, pair.ink));
    const grey = shades.reduce(
      (sum, { ink }, index) => sum + (ink > 40 && ink < 215 ? counts[index] : 0),
      0,
    );
    const tones = {
      rows: image.rows,
      cols: image.cols,
      ink: lookUp(
        image,
        shades.map(({ ink }) => ink),
      ),
      hues: shades.some(({ hue }, index) => hue > 0 && counts[index] > 0)
        ? lookUp(
            image,
            shades.map(({ hue }) => hue),
          )
        : undefined,
      isSoft: grey > 0,
      isInverted: !wall && inverted.includes(pair),
      remark: pair.remark,
    };
    // A lower threshold finds hairlines, and a higher one sees through a watermark.
    for (const threshold of tones.isSoft ? [128, 72, 200] : [128]) yield { ...tones, threshold };
  }
}

/** The most common colour, and the one that most stands out from it: the darker first. */
function twoMainColors(colors: { color: Rgb; count: number }[]): Rgb[] {
  const best = (score: (entry: (typeof colors)[0]) => number): Rgb =>
    colors.reduce((a, b) => (score(b) > score(a) ? b : a)).color;
  const first = best(({ count }) => count);
  const second = best(({ color, count }) => count * distance(color, first) ** 3);
  return [first, second].sort((a, b) => lightness(a) - lightness(b));
}

/** Projects a colour onto the line from paper to ink. */
function shadeOf(color: Color, paper: Rgb, ink: Rgb): { ink: number; hue: number } {
  if (!color) return { ink: 0, hue: 0 };
  const axis = ink.map((value, channel) => value - paper[channel]);
  const along = axis.reduce(
    (sum, step, channel) => sum + step * (color[channel] - paper[channel]),
    0,
  );
  const amount = along / distance(ink, paper) ** 2;
  const off = axis.map((step, channel) => color[channel] - paper[channel] - amount * step);
  // JPEG blurs colour more than lightness, so coloured walls fade towards grey.
  const reach = THIRD_COLOR + spread(axis) / 4;
  if (Math.max(spread(off), Math.hypot(...off)) < reach)
    return { ink: Math.round(255 * Math.max(0, Math.min(1, amount))), hue: 0 };
  const [red, green, blue] = color;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return {
    ink: 0,
    hue: spread(color) < 32 ? GREY : 1 + ((Math.round((3 * angle) / Math.PI) + 6) % 6),
  };
}

function lookUp({ pixels }: Image, values: number[]): Uint8Array {
  const table = Uint8Array.from(values);
  const result = new Uint8Array(pixels.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) result[pixel] = table[pixels[pixel]];
  return result;
}

function spread(color: readonly number[]): number {
  return Math.max(...color) - Math.min(...color);
}

function lightness([red, green, blue]: Rgb): number {
  return (red + green + blue) / 3;
}

function distance(a: Rgb, b: Rgb): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Where there are transparent pixels, the rest are the shape. Otherwise the dark or coloured ones are. */
export function shapeOf(image: Image): Uint8Array {
  const hasClear = image.pixels.some((index) => !image.palette[index]);
  const isShape = (color: Color): boolean => {
    const { ink, hue } = shadeOf(color, WHITE, BLACK);
    return hasClear ? color !== undefined : ink >= 128 || hue > 0;
  };
  return lookUp(
    image,
    image.palette.map((color) => Number(isShape(color))),
  );
}

import type { Cell, DistanceField, MovementRules } from '@mazeworks/core';
import { invalidOption } from '@mazeworks/core/internal/checks';
import type { Knowledge } from './knowledge.js';

/** Each is `#rgb` or `#rrggbb`. */
export type Colors = Readonly<
  Record<'background' | 'wall' | 'path' | 'visited' | 'start' | 'goal' | 'near' | 'far', string>
>;

export interface PictureOptions {
  /** A solution to draw. */
  readonly path?: Iterable<Cell>;
  /** More of them, such as the parts of one path that lie in a window. */
  readonly paths?: readonly Iterable<Cell>[];
  /** A path at any angle, as a `Plane` gives it. */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  /** Shades what a round body of this many cells sweeps along `points`. */
  readonly radius?: number;
  /** Explored cells to tint. */
  readonly visited?: Iterable<Cell>;
  /** Shades each reachable cell by its distance, from the `near` colour to the `far` one. */
  readonly heat?: Pick<DistanceField, 'at' | 'pathTo' | 'farthest'>;
  /** Marks portals and one-way, blocked and `via` cells, and draws a large unit at its size. Defaults to the maze's. */
  readonly rules?: MovementRules;
  /** Draws a robot with its colours, and in an SVG its texts. Walls that it does not know are faint, and false ones have the path's colour. */
  readonly knowledge?: Knowledge;
  /** In pixels. The default makes a picture of about 800, with cells of at most 24. */
  readonly cellSize?: number;
  readonly colors?: Partial<Colors>;
}

/** Path, start and goal are from Okabe and Ito's set, which colour-blind readers can tell apart. */
const DEFAULT_COLORS: Colors = {
  background: '#ffffff',
  wall: '#1b1f24',
  path: '#d55e00',
  visited: '#cfe6f7',
  start: '#009e73',
  goal: '#0072b2',
  near: '#fff7d6',
  far: '#8fb4e3',
};

/** Every colour as `#rrggbb`. Nothing else gets through, so none can carry markup into a picture. */
export function checkColors(colors: Partial<Colors> = {}): Colors {
  const entries = Object.entries({ ...DEFAULT_COLORS, ...colors }).map(([name, color]) => {
    if (!Object.hasOwn(DEFAULT_COLORS, name)) {
      throw invalidOption(
        'the name of a colour',
        `one of ${Object.keys(DEFAULT_COLORS).join(', ')}`,
        name,
      );
    }
    if (typeof color !== 'string' || !/^#([\da-f]{3}){1,2}$/i.test(color))
      throw invalidOption(`the ${name} colour`, '#rgb or #rrggbb', color);
    return [name, color.length === 4 ? color.replace(/\w/g, '$&$&') : color];
  });
  return Object.fromEntries(entries) as Colors;
}

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

export function blend(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((value, index) =>
    Math.round(value + (target[index] - value) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const NAMES = [
  'floor',
  'wall',
  'uncarved',
  'front',
  'visited',
  'backtracked',
  'filled',
  'current',
  'path',
  'start',
  'goal',
  'on-end',
  'near',
  'far',
  'muted',
  'accent',
] as const;

/** The theme's colours, as `#rrggbb`. */
export type Palette = Record<(typeof NAMES)[number], string>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}

/** A colour, or a mix of two, as one word of an `ImageData`. */
export function pixelOf(color: string, other = color, share = 0): number {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => channel(color, at) * (1 - share) + channel(other, at) * share,
  );
  return new Uint32Array(Uint8ClampedArray.of(...mixed, 255).buffer)[0];
}

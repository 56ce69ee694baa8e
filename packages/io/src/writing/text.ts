import { Char } from '../text/characters.js';

const ENCODER = /* @__PURE__ */ new TextEncoder();

export function encode(text: string): Uint8Array {
  return ENCODER.encode(text);
}

/** A character for each `Tile`. `ends` holds those of a start, a goal and both at once. */
export function palette(
  glyphs: Record<'wall' | 'floor' | 'path' | 'ends', string> & {
    visited?: string;
    arrows?: string;
  },
): Uint8Array {
  return encode(
    `${glyphs.wall}${glyphs.floor}${glyphs.visited ?? 'x'}${glyphs.path}${glyphs.ends}${glyphs.arrows ?? '^>v<'}`,
  );
}

/** One line of text with a character for each tile, and any separator between them. */
export function paint(tiles: Uint8Array, colors: Uint8Array, separator = ''): Uint8Array {
  const pitch = separator === '' ? 1 : 2;
  const line = new Uint8Array((tiles.length - 1) * pitch + 2).fill(separator.charCodeAt(0));
  for (let col = 0; col < tiles.length; col++) line[col * pitch] = colors[tiles[col]];
  line[line.length - 1] = Char.LineFeed;
  return line;
}

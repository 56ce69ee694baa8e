import { Grid } from '@mazeworks/core';
import { checkSize } from '@mazeworks/core/internal/checks';
import { looksLikePng, refusePng } from './formats/png/codec.js';
import { malformed } from './parse-error.js';
import { Char, Characters, toBytes } from './text/characters.js';
import { Lines } from './text/lines.js';

/**
 * Reads a shape for a generator's `mask`, one character a cell. Where the text has dots, they are
 * the shape. Otherwise every character but a space is.
 */
export function parseMask(input: string | Uint8Array): Grid {
  const bytes = toBytes(input);
  if (looksLikePng(bytes)) refusePng();
  const all = new Lines(new Characters(bytes));
  const drawn = all.nonEmpty();
  if (drawn.length === 0) throw malformed('the mask is empty');
  const lines = all.slice(drawn[0], drawn[drawn.length - 1] + 1).withoutMargin();
  const size = { rows: lines.count, cols: lines.width() };
  checkSize(size);
  const hasDots = lines.codes.includes(Char.Dot);
  const open = new Uint8Array(size.rows * size.cols);
  for (let row = 0; row < size.rows; row++) {
    const text = lines.row(row);
    if (text.includes(Char.Tab))
      throw lines.unexpected(row, text.indexOf(Char.Tab), 'spaces, whose width is certain');
    open.set(
      text.map((code) => Number(hasDots ? code === Char.Dot : code !== Char.Space)),
      row * size.cols,
    );
  }
  return Grid.fromTiles({ ...size, open });
}

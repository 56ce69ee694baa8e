import type { Source } from '../../source.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';
import { jsonText, looksLikeJson } from '../json/codec.js';

/** A map of the Tiled editor, as XML (`.tmx`) or JSON (`.tmj`). */
export const tiled: Codec = {
  summary: 'a layer of a Tiled map',
  bytesPerByte: 24,
  recognizes,
  read: importedFrom('any', 'Tiled maps'),
};

function recognizes(source: Source): boolean {
  if (/^\s*</.test(source.head)) return /<map\s/.test(source.head);
  return (
    looksLikeJson(source) &&
    source.head.includes('"layers"') &&
    jsonText(source).includes('"tilelayer"')
  );
}

import { checkLength, malformed } from '../../parse-error.js';
import { decodeText } from '../../text/characters.js';
import { decodeWhole } from '../binary/codec.js';
import type { Load } from '../codec.js';
import { embeddedBytes, hasEmbeddedMaze } from './embedded.js';

/** The renderer is loaded only for a drawing that does not hold its maze. */
export const load: Load = async ({ bytes, options }) => {
  checkLength(bytes, 'an SVG', 500);
  const text = decodeText(bytes).trim();
  const stored =
    options.wall === 'light' || options.open === 'dark' ? undefined : embeddedBytes(text);
  if (stored) return () => decodeWhole(stored, options.maxMemory);

  checkLength(bytes, 'an SVG that must be painted', 50);
  if (text.slice(0, 4096).includes(' data-maze-shape='))
    throw malformed('this SVG shows a maze with a shape or levels, and holds none that fits it');
  const read = await (await import('./paint.js')).load(text);
  return (source) => {
    if (hasEmbeddedMaze(text))
      source.assumptions.push(
        'the drawing is read, and not the maze, weights and rules stored in it',
      );
    return read(source);
  };
};

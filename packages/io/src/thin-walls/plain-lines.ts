// Nearly all of a large drawing is walls and gaps in cells four characters wide: one machine word each.
// These read such a line, and return false if it holds anything else, having written nothing wrong.
import { Bit } from '@mazeworks/core/internal';
import { viewOf } from '../bytes.js';
import { Stroke } from './strokes.js';

const SPACES = 0x202020;

/** An inner line of posts, above the row that begins at `first`. `across` is the code of a wall. */
export function readPlainPosts(
  text: Uint8Array,
  strokes: Uint8Array,
  across: number,
  cells: Uint8Array,
  first: number,
  cols: number,
): boolean {
  if (text.length !== 4 * cols + 1) return false;
  const view = viewOf(text);
  const wall = across * 0x010101;
  let faults = strokes[text[4 * cols]] & ~POSTS;
  for (let col = 0; col < cols; col++) {
    const word = view.getInt32(4 * col, true);
    const span = word >>> 8;
    const isOpen = ((span ^ SPACES) - 1) >> 31;
    faults |= ((span ^ wall) & ~isOpen) | (strokes[word & 255] & ~POSTS);
    cells[first + col] = isOpen & Bit.North;
    cells[first + col - cols] |= isOpen & Bit.South;
  }
  return faults === 0;
}

const POSTS = Stroke.Post | Stroke.Across | Stroke.Down | Stroke.Blank;

/** The cells of a line and the walls between them, but not its two outer walls. */
export function readPlainCells(
  text: Uint8Array,
  strokes: Uint8Array,
  cells: Uint8Array,
  first: number,
  cols: number,
): boolean {
  if (text.length !== 4 * cols + 1) return false;
  const view = viewOf(text);
  let faults = (view.getInt32(4 * cols - 4, true) >>> 8) ^ SPACES;
  let west = 0;
  for (let col = 0; col < cols - 1; col++) {
    const word = view.getInt32(4 * col + 1, true);
    const stroke = strokes[word >>> 24];
    faults |= ((word & 0xffffff) ^ SPACES) | (stroke & ~(Stroke.Blank | Stroke.Down));
    cells[first + col] |= ((stroke & Stroke.Blank) << 1) | west;
    west = (stroke & Stroke.Blank) << 3;
  }
  cells[first + cols - 1] |= west;
  return faults === 0;
}

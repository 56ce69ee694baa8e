import { Char } from '../text/characters.js';
import { headerFits } from '../text/header.js';
import type { Lines } from '../text/lines.js';
import { Meaning } from './marks.js';
import type { Source } from './source.js';

/** How many characters a tile takes: two where tiles are parted (`# . #`) or doubled (`##  ##`). */
export function tilePitch(source: Source, meanings: Uint8Array): 1 | 2 {
  const { body, header } = source.page;
  const width = body.width();
  if (width < 3 || (header.size && headerFits(header, { rows: body.count, cols: width }))) return 1;
  const isWall = (code: number): boolean => meanings[code] === Meaning.Wall;
  // In a tiny maze whose floor is a space, empty columns are likelier than parted tiles.
  const isTiny =
    (body.count < 3 || width < 5) && !body.sample().some((line) => /[.,;\t\d]/.test(line));
  const isParted = !isTiny && everyPair(body, (_, second) => isSeparator(second));
  const isDoubled =
    !isParted &&
    looksDoubled(body, isWall) &&
    everyPair(body, (first, second) => isWall(first) === isWall(second));
  if (!isParted && !isDoubled) return 1;
  source.assumptions.push('a tile is two characters wide (a size header settles that)');
  return 2;
}

function isSeparator(code: number): boolean {
  return code === Char.Space || code === Char.Comma || code === Char.Semicolon || code === Char.Tab;
}

function everyPair(body: Lines, holds: (first: number, second: number) => boolean): boolean {
  for (let line = 0; line < body.count; line++) {
    const text = body.row(line);
    for (let at = 0; at < text.length; at += 2) {
      if (!holds(text[at], at + 1 < text.length ? text[at + 1] : Char.Space)) return false;
    }
  }
  return true;
}

/** A framed drawing with corridors, which a room or a map enlarged both ways is not. */
function looksDoubled(body: Lines, isWall: (code: number) => boolean): boolean {
  const top = body.row(0);
  if (body.count < 5 || body.count % 2 === 0 || top.length % 4 !== 2 || top.length < 10)
    return false;
  // The post below the first corridor is there in any maze of passages one tile wide.
  return top.filter(isWall).length > top.length / 2 && body.length(2) > 4 && isWall(body.row(2)[4]);
}

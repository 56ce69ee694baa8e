const BEGINS_AS_ROW =
  /^(__|\+-|[01][\s,;]*[01]|"?(true|false)\W+(true|false))|[[{(]\s*(['"]?[01]['"]?[\s,]+['"]?[01]|[[{(]\s*['"]?[01])/i;
/** A list of cells, as programs print a path under a maze. */
const LABELLED_LIST = /^[\p{L} ]{4,}:\s*\[?\(\d+, ?\d+\)/u;
const MAZE_LETTERS = 'xsegabop';

/** Tells a title or a caption from a row. `symbols` are those known to stand for tiles. */
export function isProse(text: string, neighbor: string, symbols: string): boolean {
  if (LABELLED_LIST.test(text)) return true;
  if (BEGINS_AS_ROW.test(text.trimStart()) || isLikeRow(text, neighbor)) return false;
  // A row of digits with one spoilt value is an error to report, not a title to drop.
  const fields = text.trim().split(/[\s,;]+/);
  if (fields.filter((field) => /^"?[01]"?$/.test(field)).length > fields.length / 2) return false;
  const alphabet = MAZE_LETTERS + symbols.toLowerCase();
  const word = [...text.toLowerCase().matchAll(/\p{L}+/gu)].find(([letters]) => {
    const distinct = [...new Set(letters)];
    const enough = /^[a-z]+$/.test(letters) ? 3 : 2;
    return distinct.length >= enough && distinct.some((letter) => !alphabet.includes(letter));
  });
  if (!word) return false;
  // Words out beyond the maze's edge are a remark beside a row, which must not be dropped.
  const beside = text.slice(0, neighbor.length).trim();
  return word.index < neighbor.length || beside.length < 3 || /\p{L}{3}/u.test(beside);
}

/** A row of words, letters or hexadecimal digits is as long as the next and drawn with the same. */
function isLikeRow(text: string, neighbor: string): boolean {
  const [values, others] = [text, neighbor].map((line) => line.trim().split(/\s*[,;\t]\s*/));
  if (
    values.filter(Boolean).length > 3 &&
    values.length === others.length &&
    new Set([...values, ...others]).size <= 5
  )
    return true;
  if (text.length !== neighbor.length) return false;
  if (/^\s*[\da-f]+$/i.test(text) && /^\s*[\da-f]+$/i.test(neighbor)) return true;
  const glyphs = Array.from(text);
  const shared = glyphs.filter((glyph) => neighbor.includes(glyph)).length;
  const novel = new Set(
    glyphs.filter((glyph) => !neighbor.includes(glyph) && !'SE'.includes(glyph)),
  );
  if (shared > 0 && novel.size <= 1 && !/\s/.test(text)) return true;
  return new Set(glyphs).size <= 6 && shared >= 0.5 * glyphs.length && shared >= glyphs.length - 2;
}

// Plain text with one character a tile, or with two.
import { checkMemory, malformed, type ParseError } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { Char } from '../../text/characters.js';
import type { Lines } from '../../text/lines.js';
import { checkBodySize, sizeFits } from '../../text/statements.js';
import { SURE_FLOORS, SURE_WALLS } from '../conventions.js';
import type { SymbolTable } from '../table.js';
import { refuseSecondTable } from './delimited.js';

export function readPacked(source: Source): SymbolTable {
  const { body } = source;
  const lines = rowLines(body);
  const pitch = tilePitch(source);
  const rowOf =
    pitch === 1 && hasWideTiles(body) ? halveSpaces : pitch === 2 ? everyOther : undefined;
  const rows = lines.map((line) => (rowOf ? rowOf(body.row(line)) : body.row(line)));
  const cols = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const size = { rows: rows.length, cols };
  // One stray long line would otherwise turn a small file into a vast empty floor.
  if (size.rows * cols > 2 ** 20 + 64 * body.codes.length)
    throw malformed(`most rows are far shorter than the longest, which has ${cols} tiles`);
  if (!source.stated.size) checkEdges(source);
  checkBodySize(source.stated, size);

  checkMemory(source.bytes.length + 2 * size.rows * cols, source.options.maxMemory);
  // Fresh memory is all PADDING.
  const codes = new Uint8Array(size.rows * cols);
  let shortRow: ParseError | undefined;
  rows.forEach((row, index) => {
    codes.set(row, index * cols);
    if (row.length < cols) {
      const cause = `this row has ${row.length} tiles, but the longest has ${cols}`;
      shortRow ??= malformed(cause, body.position(lines[index], body.length(lines[index])));
    }
  });
  return {
    ...size,
    codes,
    alphabet: body.characters,
    shortRow,
    positionOf(code) {
      const line = lines.find((it) => body.row(it).includes(code)) ?? 0;
      return body.position(line, body.row(line).indexOf(code));
    },
  };
}

/** Rows of digits may have a blank line after each. Elsewhere it could be a row of floor. */
function rowLines(body: Lines): number[] {
  const lines = body.nonEmpty();
  if (lines.length === body.count) return lines;
  const isDigits = body.sample().every((line) => /^([\dSE]( ?[\dSE])*)?$/.test(line));
  for (let line = 0; line < body.count; line++) {
    if (body.length(line) > 0) continue;
    if (isDigits) refuseSecondTable(body, line);
    else throw body.blankInside(line);
  }
  return lines;
}

/** How many characters a tile takes: two where tiles are parted (`# . #`) or doubled (`##  ##`). */
function tilePitch(source: Source): 1 | 2 {
  const { body, stated } = source;
  const width = body.width();
  const asPacked = { rows: body.count, cols: width };
  if (width < 3 || (stated.size?.sides.length === 2 && sizeFits(stated, asPacked))) return 1;
  // In a tiny maze whose floor is a space, empty columns are likelier than parted tiles.
  const isTiny =
    !/[01]/.test(String(stated.legend.wall)) &&
    (body.count < 3 || width < 5) &&
    !body.sample().some((line) => /[.\d]/.test(line));
  const isParted = !isTiny && everyPair(body, (_, second) => second === Char.Space);
  if (!isParted && !isDoubled(source)) return 1;
  if (!/^[01 ]+$/.test(body.text(0)))
    source.assumptions.push('a tile is two characters wide (a size header settles that)');
  return 2;
}

/** A framed drawing whose sides are twice as thick as its top, which a map enlarged both ways is not. */
function isDoubled({ body, options }: Source): boolean {
  const top = body.row(0);
  if (body.count < 5 || top.length % 2 !== 0 || top.length < 10) return false;
  const corners = body.characters.slice(body.start(0), body.start(0) + 2);
  const symbols =
    options.wall ??
    SURE_WALLS.join('') +
      Array.from(corners)
        .filter((it) => !SURE_FLOORS.includes(it) && !/\d/.test(it))
        .join('');
  const walls = body.characters.table((symbol) => Number(symbols.includes(symbol)));
  const isWalled = (row: Uint8Array): boolean =>
    row.filter((code) => walls[code]).length > row.length / 2;
  // The post below the first corridor is there in any maze of passages one tile wide.
  const hasPost = body.count % 2 === 1 && top.length % 4 === 2 && walls[body.row(2)[4]] === 1;
  const hasThinTop =
    body.row(1).some((code, at) => !walls[code] && walls[top[at]]) &&
    walls[body.row(2)[0]] === 1 &&
    body
      .row(2)
      .subarray(2, -2)
      .some((code) => walls[code]);
  return (
    isWalled(top) &&
    (hasPost || hasThinTop) &&
    everyPair(body, (first, second) => walls[first] === walls[second])
  );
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

/** A mark may stand in either half of a tile. */
function everyOther(text: Uint8Array): Uint8Array {
  const tiles = new Uint8Array(Math.ceil(text.length / 2));
  for (let at = 0; at < text.length; at += 2) {
    const second = at + 1 < text.length ? text[at + 1] : Char.Space;
    const isBlank = text[at] === Char.Space || text[at] === Char.Dot;
    tiles[at >> 1] = isBlank && second !== Char.Space ? second : text[at];
  }
  return tiles;
}

/** An emoji is as wide as two spaces, so rows that mix them only look equally long. */
function hasWideTiles(body: Lines): boolean {
  const cols = body.length(0);
  if (body.row(0)[0] < 128 || body.width() === cols) return false;
  const lines = body.sample();
  return (
    lines.every((line) => !line.replaceAll('  ', '').includes(' ')) &&
    lines.every((_, line) => halveSpaces(body.row(line)).length <= halveSpaces(body.row(0)).length)
  );
}

function halveSpaces(text: Uint8Array): Uint8Array {
  let spaces = 0;
  return text.filter((code) => code !== Char.Space || spaces++ % 2 === 0);
}

/** Where spaces are floor and rows may be short, a stray line or margin would pass for part of the maze. */
function checkEdges(source: Source): void {
  const { body } = source;
  const width = body.width();
  const isDigits = body.sample().every((line) => /^[\d ]*$/.test(line));
  for (const line of isDigits ? [] : [0, body.count - 1]) {
    if (body.length(line) >= width || !/^[\d\s]+$/.test(body.text(line))) continue;
    const cause = 'this number is neither a row nor a size header such as "5 7"';
    throw malformed(cause, body.position(line));
  }
  const [first, ...rest] = body.sample();
  const indent = width - body.length(0);
  const isIndented = (line: string): boolean => line.search(/\S/) >= indent;
  if (indent > 0 && rest.length > 1 && !first.startsWith(' ') && rest.every(isIndented))
    throw malformed('the first row lacks the margin that the others have', body.position(0));
  if (body.paddedLength(-1) === width || body.paddedLength(body.count) === width) {
    source.assumptions.push(
      'a line of spaces beside the maze is not a row (draw that floor with dots)',
    );
  }
}

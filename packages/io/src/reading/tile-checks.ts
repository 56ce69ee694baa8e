import { malformed } from '../parse-error.js';
import type { Lines } from '../text/lines.js';
import type { Source } from './source.js';

/** False where dots or digits are the floor, and no tile is a space. */
export function floorIsSpace(body: Lines, pitch: number): boolean {
  const tiles = body.sample().map((line) => (pitch === 1 ? line : line.replace(/(.)./g, '$1')));
  return tiles.some((line) => line.includes(' ')) || !tiles.some((line) => /[.\d]/.test(line));
}

/** Editors strip trailing spaces, so a row may be short only where a space is floor. */
export function checkRowLengths(
  body: Lines,
  cols: number,
  pitch: number,
  mayBeShort: boolean,
): void {
  let total = 0;
  for (let row = 0; row < body.count; row++) {
    const length = Math.ceil(body.length(row) / pitch);
    if (length === 0)
      throw malformed('a blank line inside the maze: keep one maze in a file', body.position(row));
    if (length < cols && !mayBeShort) {
      throw malformed(
        `this row has ${length} tiles, but the longest has ${cols}`,
        body.position(row, body.length(row)),
      );
    }
    total += length;
  }
  // One stray long line would otherwise turn a small file into a vast empty floor.
  if (body.count * cols > 2 ** 20 + 64 * total) {
    throw malformed(`most rows are far shorter than the longest, which has ${cols} tiles`);
  }
}

/** Where spaces are floor and rows may be short, a stray line or margin would pass for part of the maze. */
export function checkEdges(source: Source, width: number): void {
  const { body } = source.page;
  for (const line of [0, body.count - 1]) {
    if (body.length(line) >= width || !/^[\d\s]+$/.test(body.text(line))) continue;
    throw malformed(
      'this number is neither a row nor a size header such as "5 7"',
      body.position(line),
    );
  }
  const [first, ...rest] = body.sample();
  const indent = width - body.length(0);
  if (
    indent > 0 &&
    rest.length > 1 &&
    !first.startsWith(' ') &&
    rest.every((line) => line.search(/\S/) >= indent)
  ) {
    throw malformed('the first row lacks the margin that the others have', body.position(0));
  }
  if (body.paddedLength(-1) === width || body.paddedLength(body.count) === width) {
    source.assumptions.push(
      'a line of spaces beside the maze is not a row (draw that floor with dots)',
    );
  }
}

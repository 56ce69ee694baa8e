import { ambiguous } from '../parse-error.js';
import type { Source } from '../source.js';

function greatestCommonDivisor(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return a;
}

/**
 * The distance between posts in a drawing that leaves posts out. A size header settles it;
 * otherwise it is the widest spacing that puts every upright on a post.
 */
export function impliedPitch(
  source: Source,
  rows: number,
  width: number,
  isUpright: (code: number, line: number, column: number) => boolean,
): number {
  const { body, stated } = source;
  const [first, second] = stated.size?.sides ?? [];
  const cols = first === rows ? second : second && first;
  if (cols && (width - 1) % cols === 0 && width - 1 > cols) return (width - 1) / cols;

  let pitch = width - 1;
  for (let line = 0; line < body.count && line < 256; line++) {
    body.row(line).forEach((code, column) => {
      if (!isUpright(code, line, column) || column % pitch === 0) return;
      pitch = greatestCommonDivisor(pitch, column);
      if (pitch === 1) throw body.unexpected(line, column, 'the uprights to line up');
    });
  }
  if (pitch < 2) throw body.unexpected(0, 0, 'a drawing at least one cell wide');
  if (pitch > 4 && pitch === width - 1) {
    throw ambiguous(
      'no inner wall shows how wide a cell is: add a first line such as "2 rows 3 cols"',
      body.position(0),
    );
  }
  return pitch;
}

import type { Source } from '../source.js';

/** What a character of a drawing can be, as bits. */
export const enum Stroke {
  Blank = 1,
  /** Anything that is no part of a wall. The legend says what it means. */
  Mark = 2,
  Post = 16,
  Across = 32,
  Down = 64,
  /** Fills a cell that is no part of the maze. */
  Filling = 128,
}

/** What a character of plain ASCII drawings is. */
export function strokeOf(symbol: string): number {
  if (symbol === '+') return Stroke.Post;
  if ('-–—'.includes(symbol)) return Stroke.Across;
  if (symbol === '|') return Stroke.Down;
  if (symbol === '#') return Stroke.Filling;
  return ' *x.'.includes(symbol) ? Stroke.Blank : Stroke.Blank | Stroke.Mark;
}

/** The stroke of each character's code. A symbol that the caller gives as an end is a mark. */
export function strokesOf(source: Source, stroke: (symbol: string) => number): Uint8Array {
  const { start = [], goal = [] } = source.stated.legend;
  const given = [source.givenSymbols('start'), source.givenSymbols('goal'), ...start, ...goal].join(
    '',
  );
  return source.body.characters.table((symbol) =>
    given.includes(symbol) ? Stroke.Blank | Stroke.Mark : stroke(symbol),
  );
}

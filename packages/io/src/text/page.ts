import { malformed } from '../parse-error.js';
import type { Header, Pair } from './header.js';
import type { Lines } from './lines.js';

/** A text file with the maze cut out of whatever people put around it. */
export interface Page {
  /** The maze alone. */
  readonly body: Lines;
  readonly header: Header;
  /** The numbers of the lines that were passed over as titles or captions. */
  readonly skipped: readonly number[];
}

/** Titles and fences are looked for this far into a file. */
const LONGEST_PREAMBLE = 1000;
const FENCE = /^\s*(```|~~~)/;
/** Spreadsheets save an empty row as its separators. */
const BLANK = /^[\s,;]*$/;
const UNDERLINE = /^\s*(-+|=+)$/;
const END_LABEL = /^(start|entrance|from|goal|end|exit|finish|to)[\s:=]*\(?|\)$/gi;
const NAMED_SIZE = /^(\d+)\s*rows?[\s,x]*(\d+)\s*col(?:umn)?s?$/i;
const PAIR = /^(\d+)(?:[\s,;]+|\s*[x×]\s*)(\d+)$/;
const WALL_DIGIT = /^(?:#|\/\/)?\s*wall\s*[=:]\s*([01])$/i;
const DIRECTIVE = /^(format\s+maze|sep=.?)$/i;
const BEGINS_AS_ROW =
  /^(__|\+-|[01][\s,;]*[01])|[[{(]\s*(['"]?[01]['"]?[\s,]+['"]?[01]|[[{(]\s*['"]?[01])/;
const MAZE_LETTERS = 'xsegabop';

/** `symbols` are the characters that the caller declared to be wall or floor. */
export function readPage(lines: Lines, symbols: string): Page {
  const header: Header = {};
  const skipped: number[] = [];
  const passOver = (line: number, neighbor: number): boolean => {
    if (BLANK.test(lines.text(line))) return lines.length(line) === lines.text(line).length;
    if (UNDERLINE.test(lines.text(line)) && skipped.at(-1) === lines.position(line - 1).line)
      return true;
    if (!isProse(lines.text(line), lines.text(neighbor), symbols)) return false;
    skipped.push(lines.position(line).line);
    return true;
  };

  let top = 0;
  while (top < lines.count && skipped.length < LONGEST_PREAMBLE) {
    const used = readHeaderLines(lines, top, header) || Number(passOver(top, top + 1));
    if (used === 0) break;
    top += used;
  }
  let bottom = lines.count;
  while (bottom > top && skipped.length < LONGEST_PREAMBLE && passOver(bottom - 1, bottom - 2)) {
    bottom--;
  }
  if (top === bottom && skipped.length === 0) {
    throw malformed(header.size ? 'there is a size header but no maze' : 'the input is empty');
  }
  if (top === bottom || skipped.length === LONGEST_PREAMBLE)
    throw malformed('this is text with no maze in it', { line: skipped[0], column: 1 });
  skipped.sort((a, b) => a - b);
  return { body: lines.slice(top, bottom).withoutMargin(), header, skipped };
}

export function insideFence(lines: Lines): Lines {
  const nextFence = (from: number, limit: number): number => {
    for (let line = from; line < limit; line++) {
      const first = lines.row(line).find((code) => code > 32);
      if ((first === 96 || first === 126) && FENCE.test(lines.text(line))) return line;
    }
    return lines.count;
  };
  const opening = nextFence(0, Math.min(lines.count, LONGEST_PREAMBLE));
  if (opening === lines.count) return lines;
  const closing = nextFence(opening + 1, lines.count);
  const another = nextFence(closing + 1, lines.count);
  if (another === lines.count) return lines.slice(opening + 1, closing);
  throw malformed('a second fenced block: keep one maze in a file', lines.position(another));
}

/** Records what the lines from `line` on declare, and returns how many that took. */
function readHeaderLines(lines: Lines, line: number, header: Header): number {
  const textOf = (offset: number): string => lines.text(line + offset).replace(/^\s+|[,;]+$/g, '');
  const text = textOf(0);
  if (DIRECTIVE.test(text)) return 1;
  const wall = WALL_DIGIT.exec(text);
  if (wall) header.wall = wall[1];
  if (wall || header.size) return Number(wall !== null);

  const at = lines.position(line);
  const named = pairIn(text, NAMED_SIZE);
  const sides = named ?? pairIn(text) ?? squareSide(text, textOf(1));
  // A pair of zeros and ones is a row of a narrow matrix.
  if (!sides || (!named && Math.max(...sides) <= 1)) return 0;
  header.size = { sides, ordered: named !== undefined, at };

  const [start, goal, third] = [1, 2, 3].map((offset) =>
    pairIn(textOf(offset).replace(END_LABEL, '')),
  );
  if (!start || !goal || third || textOf(3) === '') return 1;
  header.ends = { start, goal, at: lines.position(line + 1) };
  return 3;
}

function pairIn(text: string, pattern = PAIR): Pair | undefined {
  const match = pattern.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** A lone number above a line that is at least that long, and so is no row of packed digits. */
function squareSide(text: string, next: string): Pair | undefined {
  const side = /^[1-9]\d{0,4}$/.test(text) ? Number(text) : Infinity;
  return next.length > text.length && next.length >= Math.min(side, 100) ? [side, side] : undefined;
}

function isProse(text: string, neighbor: string, symbols: string): boolean {
  if (BEGINS_AS_ROW.test(text.trimStart())) return false;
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

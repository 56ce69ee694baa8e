// Cuts a maze out of whatever people put around it: titles, headers, legends and captions.
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Lines } from './lines.js';
import { isProse } from './prose.js';
import {
  noteOtherText,
  type Pair,
  readCompactHeader,
  readEndLine,
  readLegendLine,
  type Statements,
} from './statements.js';

export interface Sections {
  /** The maze alone. */
  readonly body: Lines;
  readonly stated: Statements;
  /** The numbers of the lines that were passed over as titles or captions. */
  readonly skipped: readonly number[];
}

/** Titles and fences are looked for this far into a file. */
export const LONGEST_PREAMBLE = 1000;
/** Begins the line that holds the costs which a drawn path hides. */
export const HIDDEN_COSTS = 'costs under the marks: ';
/** The line that makes arrows one-way cells. */
export const ONE_WAY_ARROWS = 'arrows are one-way';

const FENCE = /^\s*(```|~~~)/;
/** Spreadsheets save an empty row as its separators. */
const BLANK = /^[\s,;]*$/;
const UNDERLINE = /^\s*(-+|=+)$/;
const NAMED_SIZE = /^(\d+)\s*rows?[\s,x]*(\d+)\s*col(?:umn)?s?$/i;
const PAIR = /^\(?(\d+)(?:[\s,;]+|\s*[x×]\s*)(\d+)\)?$/;
const COUNT = /^[1-9]\d{0,4}$/;
/** These say nothing of the maze. The last two open and close a string of several lines. */
const DIRECTIVE = /^(format\s+maze|sep=.?|(.*=\s*r?)?("""|'''|`)\\?|("""|'''|`)\S*)$/i;

export function splitSections(source: Source): Sections {
  const { wall = '', open = '' } = source.options;
  const lines = pickCase(source);
  const stated: Statements = { legend: {} };
  const skipped: number[] = [];
  const passOver = (line: number, neighbor: number): boolean => {
    const text = lines.text(line);
    if (BLANK.test(text)) return lines.length(line) === text.length;
    if (UNDERLINE.test(text) && skipped.at(-1) === lines.position(line - 1).line) return true;
    if (readStatement(lines, line, stated)) return true;
    const symbols = wall + open + Object.values(stated.legend).join('');
    if (!isProse(text, lines.text(neighbor), symbols)) return false;
    skipped.push(lines.position(line).line);
    noteOtherText(stated, text);
    return true;
  };

  let top = 0;
  while (top < lines.count && skipped.length < LONGEST_PREAMBLE) {
    const used = readSizeLines(lines, top, stated) || Number(passOver(top, top + 1));
    if (used === 0) break;
    top += used;
  }
  let bottom = lines.count;
  while (bottom > top && skipped.length < LONGEST_PREAMBLE) {
    const used =
      readEndsBelow(lines.slice(top, bottom), stated) || Number(passOver(bottom - 1, bottom - 2));
    if (used === 0) break;
    bottom -= used;
  }
  if (top === bottom && skipped.length === 0) {
    throw malformed(stated.size ? 'there is a size header but no maze' : 'the input is empty');
  }
  if (top === bottom || skipped.length === LONGEST_PREAMBLE)
    throw malformed('this is text with no maze in it', { line: skipped[0], column: 1 });
  skipped.sort((a, b) => a - b);
  return { body: lines.slice(top, bottom).withoutMargin(), stated, skipped };
}

export function insideFence(lines: Lines): Lines {
  const nextFence = (from: number, limit: number): number => {
    for (let line = from; line < limit; line++) {
      const first = lines.row(line).find((code) => code > 32);
      if ((first === 96 || first === 126) && isFence(lines, line)) return line;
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

/** A row of `~` among rows of its own length is water or wall. */
function isFence(lines: Lines, line: number): boolean {
  const beside = lines.text(line + 1) || lines.text(line - 1);
  const isRow = beside.includes('~') && beside.length === lines.text(line).length;
  return FENCE.test(lines.text(line)) && !isRow;
}

/** Contest input: a count of cases, then each under its own size line. Other text is one case. */
function pickCase(source: Source): Lines {
  const { lines } = source;
  const isSizeLine = (line: number): boolean =>
    lines.length(line) < 16 && Math.max(...(pairIn(trimmed(lines, line)) ?? [0])) > 1;
  let first = 0;
  while (first < lines.count && lines.length(first) === 0) first++;
  if (!COUNT.test(trimmed(lines, first))) return lines;
  const count = Number(trimmed(lines, first));
  const rest = lines.nonEmpty().slice(1);
  // Pairs straight under a size line are its ends.
  const heads = rest.filter(
    (line, at) => isSizeLine(line) && !(at > 0 && isSizeLine(rest[at - 1])),
  );
  if (count === 1 && lines.length(first + 1) > 1) return lines.slice(first + 1, lines.count);
  if (heads[0] !== rest[0] || heads.length !== count) return lines;
  const cases = heads.map((head, at) => lines.slice(head, heads.at(at + 1) ?? lines.count));
  return source.pick(cases, 'mazes');
}

function readStatement(lines: Lines, line: number, stated: Statements): boolean {
  const text = trimmed(lines, line);
  if (text.startsWith(HIDDEN_COSTS)) {
    stated.hiddenCosts = lines.row(line).subarray(lines.text(line).indexOf(':') + 2);
    return true;
  }
  if (text.toLowerCase() === ONE_WAY_ARROWS) return (stated.hasArrows = true);
  return (
    DIRECTIVE.test(text) ||
    readEndLine(text, stated, lines.position(line)) ||
    readLegendLine(lines.text(line), stated)
  );
}

/** Notes a size and any ends under it, and returns how many lines that took. */
function readSizeLines(lines: Lines, line: number, stated: Statements): number {
  if (stated.size) return 0;
  const at = lines.position(line);
  if (readCompactHeader(lines.text(line).trimStart(), stated, at)) return 1;
  const [text, next, afterNext] = [0, 1, 2].map((offset) => trimmed(lines, line + offset));
  const named = pairIn(text, NAMED_SIZE);
  const apart = isSide(text, afterNext) && isSide(next, afterNext);
  const sides =
    named ??
    pairIn(text) ??
    (apart ? [Number(text), Number(next)] : isSide(text, next) ? [Number(text)] : undefined);
  // A pair of zeros and ones is a row of a narrow matrix.
  const areEndsFirst = Math.max(...(pairIn(afterNext) ?? [0])) > 1 && !!pairIn(next);
  if (!sides || (!named && !areEndsFirst && Math.max(...sides) <= 1)) return 0;
  stated.size = { sides, ordered: named !== undefined, at };

  const used = apart ? 2 : 1;
  const [start, goal, third] = [0, 1, 2].map((offset) =>
    pairIn(trimmed(lines, line + used + offset)),
  );
  const four = /^\d+(?:\s+\d+){3}$/
    .exec(trimmed(lines, line + used))?.[0]
    .split(/\s+/)
    .map(Number);
  if (four && !sides.includes(4) && trimmed(lines, line + used + 1).split(/\s+/).length !== 4) {
    stated.ends = {
      start: [[four[0], four[1]]],
      goal: [[four[2], four[3]]],
      at: lines.position(line + used),
    };
    return used + 1;
  }
  if (!start || !goal || third || line + used + 2 >= lines.count) return used;
  // Some contests give the ends first and the size last.
  const rows = lines.nonEmpty().filter((it) => it > line + 2).length;
  const isSizeLast = sides.length === 2 && !sides.includes(rows) && goal[0] === rows;
  if (isSizeLast) stated.size = { sides: goal, ordered: false, at: lines.position(line + 2) };
  const ends = isSizeLast ? [[sides[0], sides[1]] as const, start] : [start, goal];
  stated.ends = { start: [ends[0]], goal: [ends[1]], at: lines.position(line + used) };
  return used + 2;
}

/** Notes a start and a goal in the last lines, and returns how many those are. */
function readEndsBelow(lines: Lines, stated: Statements): number {
  // Wall codes are followed by their ends and by the moves of a solution.
  const moves = Number(/^[NESW]+$/.test(trimmed(lines, lines.count - 1)));
  const last = lines.count - 1 - moves;
  const [start, goal] = [last - 1, last].map((line) => pairIn(trimmed(lines, line)));
  const inOne = /^\d+(?:[\s,]+\d+){3}$/.exec(trimmed(lines, last))?.[0].split(/[\s,]+/);
  const first = start && goal ? last - 1 : last;
  const numbers = start && goal ? [...start, ...goal] : inOne?.map(Number);
  const top = trimmed(lines, 0);
  const isLikeRows =
    top.split(/[\s,;]+/).length === (first === last ? 4 : 2) && /^(\S|\d+)[\s,;]|\d/.test(top);
  if (!numbers || first < 2 || stated.ends || (isLikeRows && stated.size?.sides[0] !== first))
    return 0;
  if (isLikeRows && stated.size?.sides.includes(last + 1)) return 0;
  const [a, b, c, d] = numbers;
  stated.ends = { start: [[a, b]], goal: [[c, d]], at: lines.position(first) };
  return lines.count - first;
}

function trimmed(lines: Lines, line: number): string {
  return lines.text(line).replace(/^\s+|[,;]+$/g, '');
}

function pairIn(text: string, pattern = PAIR): Pair | undefined {
  const match = pattern.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** A lone number above a longer line, and so no row of packed digits. */
function isSide(text: string, below: string): boolean {
  const isPlausible = below.length >= Math.min(Number(text), 100) || /[2-9]/.test(text);
  return COUNT.test(text) && below.length > text.length && isPlausible;
}

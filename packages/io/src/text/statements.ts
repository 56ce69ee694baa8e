import type { Size } from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';
import { malformed, type Position } from '../parse-error.js';
import { graphemes } from './graphemes.js';

export type Pair = readonly [number, number];
export type RoleName = 'wall' | 'open' | 'start' | 'goal';

/** What a file says about its maze, outside the maze itself. */
export interface Statements {
  /** `ordered` where the file says which number counts the rows. A lone side may be either. */
  size?: { readonly sides: readonly number[]; readonly ordered: boolean; readonly at: Position };
  /** `ordered` where it is certain that each pair is a row and a column, counted from 0. */
  ends?: { start?: Pair[]; goal?: Pair[]; readonly ordered?: boolean; readonly at?: Position };
  readonly legend: Partial<Record<RoleName, string[]>>;
  /** Its arrows are one-way cells. */
  hasArrows?: boolean;
  /** Text that was not understood speaks of the ends. */
  mentionsEnds?: boolean;
  /** A digit for each tile that is drawn as a mark or a path, in reading order. */
  hiddenCosts?: Uint8Array;
}

const ROLE_WORDS: Record<RoleName, RegExp> = {
  wall: /^(walls?|obstacles?|block(s|ed)?|barriers?|solid)$/,
  open: /^(floors?|open|free|empty|paths?|passages?|corridors?|roads?|ground|walkable|spaces?)$/,
  start: /^(starts?|starting|entrance|entry|begin|source|origin|from|player|spawn)$/,
  goal: /^(goals?|end|ending|exits?|finish|target|destination|dest|to)$/,
};
const FILLER = /^(a|an|the|cell|tile|char|symbol|value|point|pos|position|location)s?$/;

/** The role that a label such as "wall", "Open cell" or "startPos" names. */
export function roleNamed(label: string): RoleName | undefined {
  const words = label
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter((word) => word !== '' && !FILLER.test(word));
  return (Object.keys(ROLE_WORDS) as RoleName[]).find(
    (role) => words.length > 0 && words.every((word) => ROLE_WORDS[role].test(word)),
  );
}

export function noteOtherText(stated: Statements, text: string): void {
  stated.mentionsEnds ||=
    /start|goal|exit|finish|target/i.test(text) || /\(\d+, *\d+\), *\(\d+, *\d+\)\)/.test(text);
}

export function stateSymbol({ legend }: Statements, role: RoleName, symbol: string): void {
  (legend[role] ??= []).push(symbol);
}

const SYMBOL = String.raw`'[^']+'|"[^"]+"|\x60[^\x60]+\x60|-?\d+|space\b|[^\s\w][^ -~]*|\w(?!\w)`;
const LABEL = String.raw`[a-z][a-z _]*[a-z]`;
const LINK = String.raw`\s*(?:[:=]|->|-|–|\b(?:is|are|for|means|marks|represents)\b)\s*|\s+`;
const NEXT = String.raw`\s*(?:[,;|]\s*|\.?$)|\s+`;
const ENTRY_FORMS = [
  `(?<label>${LABEL})\\s*[:=]\\s*(?<symbol>${SYMBOL})(?:${NEXT})`,
  `(?<symbol>${SYMBOL})(?:${LINK})(?<label>${LABEL})(?:${NEXT})`,
].map((form) => new RegExp(form, 'giuy'));

/** Notes a line that is nothing but entries, such as `wall: W` or `# = wall, . = floor`. */
export function readLegendLine(text: string, stated: Statements): boolean {
  const bare = text.trim();
  for (const line of [bare, bare.replace(/^(#+|\/\/|[-*])?\s*((legend|key)\s*:\s*)?/i, '')]) {
    for (const form of ENTRY_FORMS) {
      const matches = [...line.matchAll(form)];
      const entries = matches.map(({ groups = {} }) => ({
        role: roleNamed(groups.label),
        symbol: /^space$/i.test(groups.symbol)
          ? ' '
          : groups.symbol.replace(/^(['"`])(.+)\1$/u, '$2'),
      }));
      const isWhole = line !== '' && matches.map(([entry]) => entry).join('') === line;
      if (!isWhole || entries.some(({ role }) => !role)) continue;
      for (const { role = 'open', symbol } of entries) stateSymbol(stated, role, symbol);
      return true;
    }
  }
  return false;
}

const LABELLED_END =
  /^(?:(?:const|let|var|int)\s+)?([a-z][a-z _]*?)[\s:=[\]]*[([{]?\s*(\d+)[\s,;]+(\d+)\s*[)\]}]?[,;]?$/i;

/** Notes a line such as `start: (1, 2)`. */
export function readEndLine(text: string, stated: Statements, at?: Position): boolean {
  // Such as `start_x, start_y = 1, 2`.
  const joined = text.trim().replace(/^([a-z]+?)_?(x|y|r|row), *\1_?(x|y|c|col) *=/i, '$1 =');
  const [, label = '', first, second] = LABELLED_END.exec(joined) ?? [];
  const role = roleNamed(label);
  if (role !== 'start' && role !== 'goal') return false;
  ((stated.ends ??= { at })[role] ??= []).push([Number(first), Number(second)]);
  return true;
}

/** Notes a line such as `10x10* o12`: rows, columns, then wall, floor, path, start and goal. */
export function readCompactHeader(text: string, stated: Statements, at: Position): boolean {
  const parts = graphemes(text);
  const size = /^(\d+)x(\d+)$/.exec(parts.slice(0, -5).join(''));
  const [wall, floor, path, start, goal] = parts.slice(-5);
  if (
    !size ||
    new Set(parts.slice(-5)).size < 5 ||
    /^\d/.test(wall) ||
    /^ \p{L}+$/u.test(text.slice(-5))
  )
    return false;
  stated.size = { sides: [Number(size[1]), Number(size[2])], ordered: false, at };
  Object.assign(stated.legend, { wall: [wall], open: [floor, path], start: [start], goal: [goal] });
  return true;
}

export function sizeFits({ size }: Statements, { rows, cols }: Size): boolean {
  if (!size) return true;
  const [first, second] = size.sides;
  if (size.sides.length === 1) return first === rows || first === cols;
  return (
    (first === rows && second === cols) || (!size.ordered && first === cols && second === rows)
  );
}

/** Checks the size that a reader counted, before it allocates anything. */
export function checkBodySize(stated: Statements, body: Size): void {
  if (stated.size && !sizeFits(stated, body)) {
    const found = `${body.rows} rows and ${body.cols} columns`;
    const cause = `the header says ${stated.size.sides.join(' by ')}, but the maze has ${found}`;
    throw malformed(cause, stated.size.at);
  }
  checkSize(body);
}

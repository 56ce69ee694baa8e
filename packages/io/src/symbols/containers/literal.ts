// Array literals of Python, C, Java, JavaScript and their kin, alone or inside a program.
import { checkLength, malformed, ParseError } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { graphemes } from '../../text/graphemes.js';
import type { Lines } from '../../text/lines.js';
import { isProse } from '../../text/prose.js';
import { LONGEST_PREAMBLE } from '../../text/sections.js';
import { noteOtherText, readEndLine, readLegendLine } from '../../text/statements.js';
import { type SymbolTable, TableBuilder } from '../table.js';
import { Token, Tokens } from './tokens.js';

const MOST_MEGABYTES = 500;
/** Bounds how often a token is read: once for each bracket around it. */
const DEEPEST = 4;
const OPENERS = [40, 91, 123];
/** Rows that are added to a list one by one. */
const APPENDS = /^\s*;?\s*[\w.]+\.(append|push|add|push_back)\(/;
const WORD = /^([A-Za-z_.]+|-?\d{1,3})$/;

/** The file's array literal, if its maze is one. */
export function findLiteral(source: Source): SymbolTable | undefined {
  const { lines } = source;
  const hasOpener = (line: number): boolean =>
    OPENERS.some((code) => lines.row(line).subarray(0, 400).includes(code));
  const head = Array.from({ length: Math.min(lines.count, LONGEST_PREAMBLE) }, (_, line) => line);
  const first = head.find(hasOpener);
  if (first === undefined) return undefined;

  const literals = literalsIn(lines, first);
  const largest = literals.reduce((most, { table }) => Math.max(most, table.length), 0);
  // Beside a maze, a program has small tables, such as the four directions.
  const mazes = literals.filter(
    ({ table }) =>
      table.length === largest ||
      (table.cols >= 3 && table.rows > 1 && table.length >= largest / 16),
  );
  const isMaze = ({ table, from, to, fault }: Literal): boolean =>
    (table.rows >= 3 && table.cols >= 3) ||
    (holdsRows(table) &&
      // A single row is a maze only if it is all that there is, since any settings file has one.
      (table.rows > 1 || fault
        ? linesAround(lines, from, to).every((line) => isText(lines.text(line)))
        : from === lines.start(0) && linesAround(lines, from, to).length === 0));
  if (mazes.length === 0 || !isMaze(mazes[0])) return undefined;

  checkLength(source.bytes, 'an array literal', MOST_MEGABYTES);
  const { table, fault, from, to } = source.pick(mazes, 'arrays');
  if (fault) throw fault;
  const { characters, codes } = lines;
  const around = [
    characters.slice(Math.max(0, from - 4096), from),
    characters.slice(to, Math.min(codes.length, to + 4096)),
  ];
  for (const statement of around.join('\n').split(/[\r\n;]|,(?=\s*\w+\s*=\s*[([])/)) {
    const text = statement.replace(/^\s*(const|let|var|int|char)\s/, '');
    const isRead =
      mazes.length === 1 &&
      (readEndLine(text, source.stated) || readLegendLine(text, source.stated));
    if (!isRead) noteOtherText(source.stated, text);
  }
  if (around.join('').trim() !== '') source.omitted.push('the text around the array');
  return table.finish();
}

function holdsRows(table: TableBuilder): boolean {
  const digits = [48, 49].some((code) => table.rows > 0 && table.finish().codes.includes(code));
  return table.rows >= 2 || digits;
}

function isText(line: string): boolean {
  return line.trim().length < 3 || /^\d+[\s,x]+\d+$/.test(line) || isProse(line, '', '');
}

function linesAround(lines: Lines, from: number, to: number): number[] {
  return lines
    .nonEmpty()
    .filter((line) => lines.start(line) + lines.length(line) <= from || lines.start(line) >= to);
}

function literalsIn(lines: Lines, firstLine: number): Literal[] {
  const last = lines.count - 1;
  const end = lines.start(last) + lines.length(last);
  const tokens = new Tokens(lines.characters, lines.start(firstLine), end);
  const literals: Literal[] = [];
  for (let token = tokens.next(); token !== Token.End; token = tokens.next()) {
    if (token !== Token.Open || !beginsData(tokens)) continue;
    const literal = new Literal(tokens, lines);
    if (!literal.read()) tokens.to = literal.from + 1;
    else if (literal.table.length > 1) literals.push(literal);
    // The rest of a literal with a fault would only be met as more of them.
    if (literal.fault && literal.table.rows > 0) break;
    if (literals.length > LONGEST_PREAMBLE) break;
  }
  return literals;
}

function beginsData(tokens: Tokens): boolean {
  return tokens.peek(Token.Newline) !== Token.Close;
}

/** One bracketed list. Its rows are the innermost lists, or else its strings or its lines. */
class Literal {
  readonly table: TableBuilder;
  readonly from: number;
  to = Infinity;
  /** It is a table, but a broken one. */
  fault: ParseError | undefined;
  readonly #tokens: Tokens;
  readonly #lines: Lines;
  #depth = 1;
  /** The depth at which values stand, once one was met. */
  #valueDepth = 0;
  #lists = 0;
  /** Values of several characters, until it is known whether each is a tile or a row of them. */
  #long: { value: string; at: number }[] = [];

  constructor(tokens: Tokens, lines: Lines) {
    this.#tokens = tokens;
    this.#lines = lines;
    this.from = tokens.from;
    this.table = new TableBuilder((at) => lines.positionAt(at));
  }

  /** False if this is code and not data. */
  read(): boolean {
    try {
      const isData = this.#readTokens();
      this.to = this.#tokens.to;
      return isData;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.fault = error;
      return this.table.cols >= 2 && this.#looksWhole();
    }
  }

  /** A ragged list of arguments is code. A ragged list of lists or strings is a maze with a fault. */
  #looksWhole(): boolean {
    return this.#valueDepth > 1 || this.table.cols >= 3;
  }

  #readTokens(): boolean {
    const tokens = this.#tokens;
    let previous = Token.Open;
    for (let token = tokens.next(); ; token = tokens.next()) {
      if (token === Token.Word || token === Token.String) {
        if (!this.#readValue(token)) return false;
      } else if (token === Token.Open) {
        if (++this.#depth > DEEPEST || this.#hasValues) return false;
      } else if (token === Token.Close) {
        if (!this.#endList()) return false;
        // Rows that were printed one by one have no bracket around them all.
        const goesOn =
          this.table.cols > 1 &&
          (this.#valueDepth === 1
            ? this.#isFollowed()
            : this.#depth === 1 && this.#lists === this.table.rows && tokens.isFollowedBy(APPENDS));
        if (--this.#depth === 0 && !goesOn) return true;
        if (this.#depth > 0 && this.#depth < this.#valueDepth - 1 && this.#isFollowed())
          return false;
      } else if (token === Token.Comma) {
        const isBlank = previous === Token.Comma || previous === Token.Open;
        if (isBlank && this.#depth >= this.#valueDepth) this.#add(' ');
      } else if (token === Token.End) {
        const cause = 'the array has no closing bracket';
        throw malformed(cause, this.#lines.position(this.#lines.count - 1));
      } else if (token === Token.Semicolon || (this.#depth === 1 && this.#lists === 0)) {
        // A flat list ends its rows with its lines, or as MATLAB does.
        if (this.#long.length === 0) this.table.endRow(tokens.from);
      }
      if (token !== Token.Newline) previous = token;
    }
  }

  get #hasValues(): boolean {
    return this.table.valuesInRow + this.#long.length > 0;
  }

  #isFollowed(): boolean {
    return this.#tokens.peek(Token.Newline, Token.Comma) === Token.Open;
  }

  #readValue(token: Token): boolean {
    const tokens = this.#tokens;
    const value = token === Token.String ? tokens.string : tokens.word;
    if (token === Token.Word) {
      if (tokens.isCalled || value === 'new' || value === '+') return !value.includes('=');
      if (/[=:]/.test(value)) return false;
    }
    // Such as the argument of "# #".split("").
    if (value === '' && this.#long.length > 0) return true;
    if (this.#depth !== (this.#valueDepth ||= this.#depth)) return false;
    const isLong = value.length > 1 && (token === Token.String || /^[01]+$/.test(value));
    if (isLong && this.table.valuesInRow === 0 && graphemes(value).length > 1)
      this.#long.push({ value, at: tokens.from });
    else this.#add(value);
    return true;
  }

  #add(value: string): void {
    if (this.#long.length > 0) this.#addLongAsTiles();
    this.table.add(value, this.#tokens.from);
  }

  #addLongAsTiles(): void {
    for (const { value, at } of this.#long.splice(0)) this.table.add(value, at);
  }

  #endList(): boolean {
    if (this.#depth !== this.#valueDepth || !this.#hasValues) return true;
    const isOneOfMany = this.#lists++ > 0 || this.#isFollowed();
    if (isOneOfMany && this.#long.length > 1) {
      // Otherwise these are the rows of one maze in a list of mazes.
      if (!this.#long.every(({ value }) => WORD.test(value) || value.length === 2)) return false;
      this.#addLongAsTiles();
    }
    for (const { value, at } of this.#long.splice(0)) {
      graphemes(value).forEach((symbol, column) => {
        this.table.add(symbol, at + 1 + column);
      });
      this.table.endRow(at, true);
    }
    this.table.endRow(this.#tokens.from);
    return true;
  }
}

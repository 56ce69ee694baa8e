import { malformed } from '../parse-error.js';
import { Char } from '../text/characters.js';
import type { Lines } from '../text/lines.js';

const enum Token {
  Value,
  Space,
  Quote,
  Separator,
  Opener,
  Closer,
  Comment,
}

function tokenOf(glyph: string): Token {
  if (glyph === ' ') return Token.Space;
  if (`'"`.includes(glyph)) return Token.Quote;
  if (',;\t|'.includes(glyph)) return Token.Separator;
  if ('[{('.includes(glyph)) return Token.Opener;
  if (']})'.includes(glyph)) return Token.Closer;
  return '#/'.includes(glyph) ? Token.Comment : Token.Value;
}

/** Where the data begins on a line such as `int maze[2][2] = {{1, 0},`. */
export function afterDeclaration(text: string): number {
  if (!/^\s*[A-Za-z_]{2}|=/.test(text)) return 0;
  const openerAfter = (from: number): number => {
    const opener = text.slice(from).search(/[[{(][\s[{(]*['"]?[\w*&]['"]?\s*[,\s\]}\d.]/);
    return opener < 0 ? 0 : from + opener;
  };
  return openerAfter(text.indexOf('=') + 1) || openerAfter(0);
}

/**
 * Splits a matrix into equal rows of one-character values, whether they are packed, parted or
 * written as an array literal. A row ends at its closing bracket, or with its line if it has none of its own.
 */
export class MatrixRows {
  rows = 0;
  cols = 0;
  /** The character of each value, row by row. */
  readonly codes: Uint8Array;
  readonly #lines: Lines;
  readonly #tokens: Uint8Array;
  readonly #isValid: Uint8Array;
  #length = 0;
  #emptyLeadingFields = 0;

  // The row being read.
  #values = 0;
  #touching = 0;
  #separators = 0;
  #bracketed = false;
  #depth = 0;

  /** `isValid` says for each character whether it may be a value. */
  constructor(lines: Lines, isValid: Uint8Array) {
    this.#lines = lines;
    this.#tokens = lines.characters.table(tokenOf);
    this.#isValid = isValid;
    const codes = (this.codes = new Uint8Array(lines.codes.length));
    for (let line = 0; line < lines.count; line++) {
      if (lines.length(line) === 0) this.#refuseSecondMatrix(line);
      this.#readLine(line, line === 0 ? afterDeclaration(lines.text(0)) : 0);
    }
    if (this.#values > 0) {
      throw malformed('the last row has no closing bracket', lines.position(lines.count - 1));
    }
    if (this.rows === 0) throw malformed('the matrix has no values', lines.position(0));
    this.codes = codes.subarray(0, this.#length);
  }

  #readLine(line: number, from: number): void {
    const text = this.#lines.row(line);
    let closed = false;
    let valueEnd = -1;
    for (let column = from; column < text.length; column++) {
      const token = this.#tokens[text[column]];
      if (token === Token.Comment && beginsComment(text, column)) break;
      if (token === Token.Value || token === Token.Comment) {
        // What follows a literal, such as `dtype=int`, is not part of it.
        if (closed && !this.#bracketed && line === this.#lines.count - 1) break;
        this.#addValue(line, column, text[column], column === valueEnd);
        column = afterZeroFraction(text, column + 1) - 1;
        valueEnd = column + 1;
      } else if (this.#bracketed && text[column] === Char.Semicolon) {
        // MATLAB ends a row this way.
        this.#endRow(line, column);
      } else if (token === Token.Separator) {
        // Inside a literal a tab is only indentation.
        if (!this.#bracketed || text[column] !== Char.Tab) this.#separators++;
      } else if (token === Token.Opener || token === Token.Closer) {
        if (token === Token.Closer) closed = this.#endRow(line, column) || closed;
        this.#bracketed = token === Token.Opener;
        this.#depth += this.#bracketed ? 1 : -1;
        this.#separators = 0;
      }
    }
    if (!this.#bracketed || this.#depth < 2) this.#endRow(line, text.length);
  }

  #addValue(line: number, column: number, code: number, touchesLast: boolean): void {
    const lines = this.#lines;
    if (!this.#isValid[code]) {
      throw lines.unexpected(line, column, '0, 1 or a mark; --wall makes all other values floor');
    }
    if (this.#values === 0 && this.rows === 0) this.#emptyLeadingFields = this.#separators;
    const missing =
      this.#values === 0 ? this.#separators !== this.#emptyLeadingFields : this.#separators > 1;
    if (missing)
      throw malformed('a value is missing before this one', lines.position(line, column));
    if (touchesLast) this.#touching++;
    if (this.#touching > 0 && this.#touching !== this.#values) {
      const cause = 'values must be single characters, either all parted or all packed';
      throw malformed(cause, lines.position(line, column));
    }
    this.codes[this.#length++] = code;
    this.#values++;
    this.#separators = 0;
  }

  #endRow(line: number, column: number): boolean {
    const values = this.#values;
    this.#values = this.#touching = this.#separators = 0;
    if (values === 0) return false;
    if (this.rows++ === 0) this.cols = values;
    if (values === this.cols) return true;
    const cause = `this row has ${values} values, but the first has ${this.cols}`;
    throw malformed(cause, this.#lines.position(line, column));
  }

  /** A blank line after every row is only spacing. One after several rows parts two matrices. */
  #refuseSecondMatrix(line: number): void {
    const isBareRow = (at: number): boolean => at >= 0 && /^[^[{(]*[01]/.test(this.#lines.text(at));
    if (!isBareRow(line - 1) || !isBareRow(line - 2)) return;
    const cause = 'a blank line inside the matrix: keep one maze in a file';
    throw malformed(cause, this.#lines.position(line));
  }
}

/** `//` or `# ` after space. A spreadsheet's `#N/A` is a bad value, and must not hide its row. */
function beginsComment(text: Uint8Array, column: number): boolean {
  const next = text.at(column + 1) ?? Char.Space;
  return (
    (column === 0 || text[column - 1] <= Char.Space) &&
    (next <= Char.Space || next === text[column])
  );
}

/** Skips the tail of `1.`, `1.0` or `1.000e+00`, as spreadsheets and NumPy write whole numbers. */
function afterZeroFraction(text: Uint8Array, column: number): number {
  if (column >= text.length || text[column - 1] > Char.Nine) return column;
  let end = column;
  if (text[end] === Char.Dot) for (end++; text[end] === Char.Zero;) end++;
  if (end + 4 > text.length || text[end + 1] !== Char.Plus) return end;
  return /^e\+00$/i.test(String.fromCharCode(...text.subarray(end, end + 4))) ? end + 4 : end;
}

import { doubled } from '@mazeworks/core/internal/collections';
import type { Size } from '@mazeworks/core/internal';
import { viewOf } from '../bytes.js';
import { malformed, type ParseError, type Position } from '../parse-error.js';
import { Alphabet } from '../text/characters.js';
import { normalize } from '../text/graphemes.js';
import { translate } from './bulk.js';
import type { Mask } from './structure.js';

/** Fills out a short row. It is no symbol. */
export const PADDING = 0;

/** What every container gives: a symbol for each tile, before any has a meaning. */
export interface SymbolTable extends Size {
  /** A byte a tile, row by row. Later steps may overwrite it. */
  readonly codes: Uint8Array;
  readonly alphabet: Alphabet;
  /** Where the file first has a symbol. */
  readonly positionOf?: (code: number) => Position | undefined;
  /** Set if a row was padded, which is only right where a space is floor. */
  readonly shortRow?: ParseError;
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$|^0x[\da-f]+$/i;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** One spelling for a value: `1.0` is `1`, `True` is `true`, and an empty field is a space. */
export function symbolOf(value: string): string {
  if (isNumber(value)) return String(Number(value));
  return /^(true|false)$/i.test(value) ? value.toLowerCase() : normalize(value) || ' ';
}

/** Gathers a table value by value, for containers that do not know its size beforehand. */
export class TableBuilder {
  rows = 0;
  cols = 0;
  length = 0;
  readonly alphabet = new Alphabet();
  #codes = new Uint8Array(64);
  readonly #known = new Map<unknown, number>();
  /** Where each code was first met, in whatever terms `locate` understands. */
  readonly #firstAt = new Float64Array(256).fill(-1);
  /** 1 for the ASCII codes that were met, but for blanks, quotes and what may begin a remark. */
  readonly #isMet = new Uint8Array(256);
  readonly #locate: ((at: number) => Position) | undefined;
  #shortRow: ParseError | undefined;

  constructor(locate?: (at: number) => Position) {
    this.#locate = locate;
  }

  get valuesInRow(): number {
    return this.length - this.rows * this.cols;
  }

  /** `value` is a string, a number or a boolean. */
  add(value: unknown, at = 0): void {
    let code = this.#known.get(value);
    if (code === undefined) {
      code = this.alphabet.codeOf(symbolOf(String(value)));
      if (this.#known.size < 1000) this.#known.set(value, code);
    }
    this.addCode(code, at);
  }

  /** For an ASCII character, which is its own code. */
  addCode(code: number, at = 0): void {
    if (this.length === this.#codes.length) this.#codes = doubled(this.#codes);
    if (this.#firstAt[code] < 0) {
      this.#firstAt[code] = at;
      this.#isMet[code] = Number(code > 35 && code < 128 && code !== 47);
    }
    this.#codes[this.length++] = code;
  }

  /** Makes room at once, where the container knows about how many values there are. */
  reserve(count: number): void {
    if (this.length === 0 && count > this.#codes.length) this.#codes = new Uint8Array(count);
  }

  /** A full row of single characters that were all met before, with `mark` between them. False if the line is anything else. */
  addPlainRow(text: Uint8Array, mark: number): boolean {
    const { cols } = this;
    if (text.length !== 2 * cols - 1 || this.length + cols > this.#codes.length) return false;
    const [codes, isMet, view] = [this.#codes, this.#isMet, viewOf(text)];
    const marks = (mark << 8) | (mark << 24);
    let [faults, col] = [0, 0];
    for (let to = this.length; col + 2 < cols; col += 2, to += 2) {
      const word = view.getInt32(2 * col, true);
      faults |=
        ((word & 0xff00ff00) ^ marks) | (1 ^ (isMet[word & 255] & isMet[(word >> 16) & 255]));
      codes[to] = word;
      codes[to + 1] = word >> 16;
    }
    for (; col < cols; col++) {
      faults |=
        (1 ^ isMet[(codes[this.length + col] = text[2 * col])]) |
        Number(col < cols - 1 && text[2 * col + 1] !== mark);
    }
    if (faults !== 0) return false;
    this.length += cols;
    this.rows++;
    return true;
  }

  /** Does nothing after an empty row. A string's row `mayBeShort` by its trailing spaces. */
  endRow(at = 0, mayBeShort = false): void {
    const values = this.valuesInRow;
    if (values === 0) return;
    if (this.rows === 0) this.cols = Math.max(this.cols, values);
    if (values !== this.cols) {
      const ragged = (): ParseError => {
        const row = this.#locate ? 'this row' : `row ${this.rows}`;
        const cause = `${row} has ${values} ${values === 1 ? 'value' : 'values'}, but the first has ${this.cols}`;
        return malformed(cause, this.#locate?.(at));
      };
      // Without a bound, a few bytes of short rows could stand for a vast empty floor.
      if (!mayBeShort || values > this.cols || values < this.cols / 64) throw ragged();
      this.#shortRow ??= ragged();
      while (this.valuesInRow < this.cols) this.addCode(PADDING);
    }
    this.rows++;
  }

  finish(): SymbolTable {
    const { rows, cols, alphabet } = this;
    if (rows === 0) throw malformed('the table has no values');
    return {
      rows,
      cols,
      alphabet,
      codes: this.#codes.subarray(0, this.length),
      positionOf: (code) => this.#locate?.(this.#firstAt[code]),
      shortRow: this.#shortRow,
    };
  }
}

/** 1 for each tile whose symbol passes a test, in a copy unless the table's own `codes` are given. */
export function maskOf(
  { rows, cols, codes, alphabet }: SymbolTable,
  isOpen: (symbol: string) => boolean,
  open: Uint8Array = codes.slice(),
): Mask {
  const table = alphabet.table((symbol) => Number(isOpen(symbol)));
  table[PADDING] = Number(isOpen(' '));
  translate(open, table);
  return { rows, cols, open };
}

/** The table as lines of text. */
export function textOf({ rows, cols, codes, alphabet }: SymbolTable): string {
  const line = (_: unknown, row: number): string =>
    Array.from(codes.subarray(row * cols, (row + 1) * cols), (code) =>
      code === PADDING ? ' ' : alphabet.symbol(code),
    ).join('');
  return Array.from({ length: rows }, line).join('\n');
}

import { Char, type Characters } from '../../text/characters.js';

export const enum Token {
  /** A run of characters that are none of the others: a number, a name or a bare symbol. */
  Word,
  Space,
  String,
  Open,
  Close,
  Comma,
  Semicolon,
  Newline,
  End,
}

const SLASH = 47;
const STAR = 42;
const BACKSLASH = 92;

function tokenOf(symbol: string): Token {
  if (' \t'.includes(symbol)) return Token.Space;
  if (`'"“”‘’`.includes(symbol)) return Token.String;
  if ('[{('.includes(symbol)) return Token.Open;
  if (']})'.includes(symbol)) return Token.Close;
  if ('\r\n'.includes(symbol)) return Token.Newline;
  return symbol === ',' ? Token.Comma : symbol === ';' ? Token.Semicolon : Token.Word;
}

/** A lexer for what Python, C, Java and JavaScript have in common. It passes over comments. */
export class Tokens {
  /** Where the last token begins. */
  from = 0;
  /** Where it ends, and the next is looked for. */
  to: number;
  readonly #characters: Characters;
  readonly #codes: Uint8Array;
  readonly #kinds: readonly Token[];

  constructor(characters: Characters, from: number, to: number) {
    this.#characters = characters;
    this.#codes = characters.codes.subarray(0, to);
    this.#kinds = Array.from({ length: 256 }, (_, code) => tokenOf(characters.symbol(code)));
    this.to = from;
  }

  next(): Token {
    const codes = this.#codes;
    const kinds = this.#kinds;
    let at = this.to;
    for (;;) {
      while (at < codes.length && kinds[codes[at]] === Token.Space) at++;
      if (at >= codes.length) return Token.End;
      const end = this.#afterComment(at);
      if (end === at) break;
      at = end;
    }
    this.from = at;
    const kind = kinds[codes[at++]];
    if (kind === Token.Word) while (at < codes.length && kinds[codes[at]] === Token.Word) at++;
    this.to = kind === Token.String ? this.#afterString(at) : at;
    return kind;
  }

  /** The next token that is not one of `ignored`, which stays unread. */
  peek(...ignored: Token[]): Token {
    const { from, to } = this;
    let token = this.next();
    while (ignored.includes(token)) token = this.next();
    Object.assign(this, { from, to });
    return token;
  }

  /** Whether a bracket touches the last word, which then names a function or a type. */
  get isCalled(): boolean {
    return this.to < this.#codes.length && this.#kinds[this.#codes[this.to]] === Token.Open;
  }

  /** Whether the text after the last token begins like this. */
  isFollowedBy(pattern: RegExp): boolean {
    return pattern.test(
      this.#characters.slice(this.to, Math.min(this.to + 80, this.#codes.length)),
    );
  }

  get word(): string {
    return this.#characters.slice(this.from, this.to);
  }

  /** What the last string holds. */
  get string(): string {
    return this.#characters
      .slice(this.from + 1, this.to - 1)
      .replace(/\\(u[\da-f]{4}|.)/gi, (_, escape: string) => {
        if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
        return 'nr0'.includes(escape) ? '' : escape;
      });
  }

  /** A string that is not closed ends with its line, so an apostrophe in prose does no harm. */
  #afterString(from: number): number {
    const codes = this.#codes;
    const quote = codes[from - 1];
    for (let at = from; at < codes.length; at++) {
      const kind = this.#kinds[codes[at]];
      if (kind === Token.Newline) return at;
      // Curly quotes open with one character and close with another.
      if (quote < 128 ? codes[at] === quote : kind === Token.String) return at + 1;
      if (codes[at] === BACKSLASH) at++;
    }
    return codes.length;
  }

  #afterComment(from: number): number {
    const codes = this.#codes;
    if (codes[from] !== Char.Hash && codes[from] !== SLASH) return from;
    const second = codes.at(from + 1) ?? Char.Space;
    let at = from + 1;
    if (codes[from] === SLASH && second === STAR) {
      while (++at < codes.length && !(codes[at] === SLASH && codes[at - 1] === STAR));
      return at + 1;
    }
    // A printed list has its walls bare, as in [#, ., #].
    const isValue = [Token.Comma, Token.Close].includes(this.#kinds[second]);
    if (codes[from] === SLASH ? second !== SLASH : isValue) return from;
    while (at < codes.length && this.#kinds[codes[at]] !== Token.Newline) at++;
    return at;
  }
}

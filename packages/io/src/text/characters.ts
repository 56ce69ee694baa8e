import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { invalidOption } from '@mazeworks/core/internal/checks';
import { isAscii } from '#native';
import { malformed } from '../parse-error.js';
import { GRAPHEME, normalize } from './graphemes.js';

/** The ASCII codes that the readers and writers name. */
export const enum Char {
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Quote = 34,
  Hash = 35,
  Comma = 44,
  Dot = 46,
  Zero = 48,
  Underscore = 95,
  Bar = 124,
}

const ASCII = 128;
/** Shared by all symbols after the first 127 that are not ASCII. */
export const OVERFLOW = 255;
const JOINER = /[\p{M}\p{Emoji_Modifier}\u200d\u{e0020}-\u{e007f}]/uy;
const BYTES_DECODED_AT_ONCE = 1 << 20;

/** Numbers symbols with one byte each. ASCII stands for itself, and others follow as they appear. */
export class Alphabet {
  readonly #symbols = Array.from({ length: ASCII }, (_, code) => String.fromCharCode(code));
  readonly #codes = new Map(this.#symbols.map((symbol, code) => [symbol, code]));

  codeOf(symbol: string): number {
    const known = this.#codes.get(symbol);
    if (known !== undefined || this.#symbols.length === OVERFLOW) return known ?? OVERFLOW;
    this.#codes.set(symbol, this.#symbols.length);
    return this.#symbols.push(symbol) - 1;
  }

  symbol(code: number): string {
    return this.#symbols[code] ?? '\ufffd';
  }

  /** Looks up what each symbol means once, so that a reader's loop only indexes a table. */
  table(meaningOf: (symbol: string) => number): Uint8Array {
    return Uint8Array.from({ length: 256 }, (_, code) => meaningOf(this.symbol(code)));
  }
}

/** Text as one byte a grapheme, since a huge maze exceeds the longest string. */
export class Characters extends Alphabet {
  readonly codes: Uint8Array;

  constructor(bytes: Uint8Array) {
    super();
    if (decodeText(bytes.subarray(0, 1024)).includes('\0'))
      throw malformed('this is neither text nor a binary format that Mazeworks reads');
    this.codes = isAscii(bytes) ? bytes : this.#recode(bytes);
  }

  /** A stretch of the text as a string. */
  slice(from: number, to: number): string {
    let text = '';
    for (let at = from; at < to; at++) text += this.symbol(this.codes[at]);
    return text;
  }

  #recode(bytes: Uint8Array): Uint8Array {
    const codes = new Uint8Array(bytes.length);
    // The code of each UTF-16 unit that was seen to be a whole grapheme. 0 takes the slow way.
    const ofUnit = new Uint8Array(2 ** 16).map((_, unit) => (unit < ASCII ? unit : 0));
    const ofGrapheme = new Map<string, number>();
    let length = 0;
    for (const text of wholeLines(bytes)) {
      for (let at = 0; at < text.length;) {
        const from = at;
        at = copyKnown(text, at, ofUnit, codes, length);
        length += at - from;
        if (at === text.length) break;
        // An accent or a selector belongs to the character that was just copied.
        JOINER.lastIndex = at;
        if (at > from && text.charCodeAt(at - 1) >= Char.Space && JOINER.test(text))
          [at, length] = [at - 1, length - 1];
        GRAPHEME.lastIndex = at;
        const [grapheme] = GRAPHEME.exec(text) ?? [text[at]];
        const code =
          ofGrapheme.get(grapheme) ??
          (normalize(grapheme) === '' ? -1 : this.codeOf(normalize(grapheme)));
        if (ofGrapheme.size < 1000) ofGrapheme.set(grapheme, code);
        JOINER.lastIndex = at;
        if (grapheme.length === 1 && code > 0 && !JOINER.test(text))
          ofUnit[text.charCodeAt(at)] = code;
        if (code >= 0) codes[length++] = code;
        at += grapheme.length;
      }
    }
    return codes.subarray(0, length);
  }
}

/** Returns where it met a unit that has no code yet. */
function copyKnown(
  text: string,
  from: number,
  ofUnit: Uint8Array,
  codes: Uint8Array,
  to: number,
): number {
  let at = from;
  for (let code; at < text.length && (code = ofUnit[text.charCodeAt(at)]) !== 0; at++)
    codes[to++] = code;
  return at;
}

function decoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(bytes) ?? undefined);
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** The text in pieces that end with a line, so that no grapheme is cut. */
function* wholeLines(bytes: Uint8Array): Iterable<string> {
  const decoder = decoderFor(bytes);
  let unfinished = '';
  for (let at = 0; at < bytes.length; at += BYTES_DECODED_AT_ONCE) {
    const text = decoder.decode(bytes.subarray(at, at + BYTES_DECODED_AT_ONCE), { stream: true });
    const end = text.lastIndexOf('\n') + 1 || text.length;
    // Two pieces, since joining them would copy the long one.
    const first = text.indexOf('\n') + 1 || end;
    yield unfinished + text.slice(0, first);
    yield text.slice(first, end);
    unfinished = text.slice(end);
  }
  yield unfinished + decoder.decode();
}

export function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input === 'string') return new TextEncoder().encode(input);
  if (!ArrayBuffer.isView(input)) throw invalidOption('input', 'a string or a Uint8Array', input);
  // A plain view, since Node's Buffer overrides methods that the readers rely on.
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}

/** Whether bytes begin with a signature, given as one character a byte. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return signature.split('').every((byte, index) => bytes[index] === byte.charCodeAt(0));
}

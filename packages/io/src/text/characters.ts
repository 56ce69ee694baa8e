import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { invalidOption } from '@mazeworks/core/internal/checks';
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
/** No character below this joins the one before it in a grapheme. */
const FIRST_JOINER = 0x300;
const JOINER = /[\p{M}\u200d\ud800-\udfff]/u;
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
    // Each distinct grapheme is normalized once. Of a lone UTF-16 unit, 0 is unseen and -1 dropped.
    const ofUnit = new Int16Array(2 ** 16).map((_, unit) => (unit < ASCII ? unit : 0));
    const joins = new Int8Array(2 ** 16).fill(-1, FIRST_JOINER);
    const ofCluster = new Map<string, number>();
    const assign = (grapheme: string): number =>
      normalize(grapheme) === '' ? -1 : this.codeOf(normalize(grapheme));
    const mayJoin = (unit: number): number =>
      joins[unit] >= 0
        ? joins[unit]
        : (joins[unit] = Number(JOINER.test(String.fromCharCode(unit))));
    let length = 0;
    for (const text of wholeLines(bytes)) {
      for (let at = 0; at < text.length;) {
        const unit = text.charCodeAt(at);
        let code;
        if (unit >= Char.Space && at + 1 < text.length && mayJoin(text.charCodeAt(at + 1))) {
          GRAPHEME.lastIndex = at;
          const [grapheme] = GRAPHEME.exec(text) ?? [text[at]];
          code = ofCluster.get(grapheme) ?? assign(grapheme);
          if (ofCluster.size < 1000) ofCluster.set(grapheme, code);
          at += grapheme.length;
        } else {
          code = ofUnit[unit] ||= assign(text[at]);
          at++;
        }
        if (code >= 0) codes[length++] = code;
      }
    }
    return codes.subarray(0, length);
  }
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
    yield unfinished + text.slice(0, end);
    unfinished = text.slice(end);
  }
  yield unfinished + decoder.decode();
}

function isAscii(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { length } = bytes;
  let seen = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) seen |= view.getInt32(at, true);
  for (; at < length; at++) seen |= bytes[at];
  return (seen & 0x80808080) === 0;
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

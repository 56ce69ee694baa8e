import { invalidOption } from '@mazeworks/core/internal/checks';
import { malformed } from '../parse-error.js';

/** The ASCII codes that the readers and writers name. */
export const enum Char {
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Hash = 35,
  Plus = 43,
  Comma = 44,
  Dot = 46,
  Zero = 48,
  Nine = 57,
  Semicolon = 59,
  Underscore = 95,
  Bar = 124,
}

const ASCII = 128;
const UNKNOWN = 255;
const INVISIBLE = /\u200b|\ufe0e|\ufe0f|\ufeff/;

/**
 * Text as one byte a character, since a huge maze exceeds the longest string.
 * ASCII stands for itself; other characters get the codes above it as they first appear.
 */
export class Characters {
  readonly codes: Uint8Array;
  readonly #glyphs = Array.from({ length: ASCII }, (_, code) => String.fromCharCode(code));

  constructor(input: Uint8Array) {
    const bytes = toUtf8(input);
    if (bytes.subarray(0, 1024).includes(0)) {
      throw malformed('this is neither text nor a binary format that Mazeworks reads');
    }
    this.codes = isAscii(bytes) ? bytes : this.#recode(bytes);
  }

  glyph(code: number): string {
    return this.#glyphs[code] ?? '\ufffd';
  }

  /** Looks up what each character means once, so that a reader's loop only indexes a table. */
  table(meaningOf: (glyph: string) => number): Uint8Array {
    return Uint8Array.from({ length: 256 }, (_, code) => meaningOf(this.glyph(code)));
  }

  #recode(bytes: Uint8Array): Uint8Array {
    const codes = new Uint8Array(bytes.length);
    // Keyed by a character's bytes, so that each distinct one is decoded once. -1 drops it.
    const known = new Map<number, number>();
    let length = 0;
    for (let at = 0; at < bytes.length;) {
      if (bytes[at] < ASCII) {
        codes[length++] = bytes[at++];
        continue;
      }
      const from = at;
      let key = bytes[at++];
      const most = from + Math.clz32(~key << 24);
      while (at < most && (bytes[at] & 0xc0) === 0x80) key = (key << 6) ^ bytes[at++];
      let code = known.get(key);
      if (code === undefined) known.set(key, (code = this.#assign(bytes.subarray(from, at))));
      if (code >= 0) codes[length++] = code;
    }
    return codes.subarray(0, length);
  }

  #assign(sequence: Uint8Array): number {
    // A lone high byte is not UTF-8. Latin-1 is the likeliest source, and has the no-break space.
    const glyph =
      sequence.length === 1
        ? String.fromCharCode(sequence[0])
        : new TextDecoder('utf-8', { ignoreBOM: true }).decode(sequence);
    // No-break spaces and full-width characters have a plain twin.
    const plain = glyph.normalize('NFKC');
    if (/^[ -~]$/.test(plain)) return plain.charCodeAt(0);
    if (INVISIBLE.test(glyph)) return -1;
    return this.#glyphs.length === UNKNOWN ? UNKNOWN : this.#glyphs.push(glyph) - 1;
  }
}

export function toUtf8(bytes: Uint8Array): Uint8Array {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return bytes.subarray(3);
  const littleEndian = first === 0xff && second === 0xfe;
  if (!littleEndian && !(first === 0xfe && second === 0xff)) return bytes;
  const text = new TextDecoder(littleEndian ? 'utf-16le' : 'utf-16be').decode(bytes);
  return new TextEncoder().encode(text);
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

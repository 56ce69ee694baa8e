// Netpbm's formats are a line of numbers and then the samples, so they need no library.
import { malformed } from '../../parse-error.js';
import { checkPixelCount, greys, imageOf } from '../../pictures/image.js';
import type { Decode } from '../../pictures/decoders.js';
import { Char } from '../../text/characters.js';

export const decode: Decode = ({ bytes, options }, toImage = imageOf) => {
  const kind = bytes[1] - Char.Zero;
  const isBitmap = kind % 3 === 1;
  const channels = kind % 3 === 0 ? 3 : 1;
  const numbers = new Numbers(bytes);
  const [cols, rows] = [numbers.next(), numbers.next()];
  const most = isBitmap ? 1 : numbers.next();
  if (!(kind >= 1 && kind <= 6 && most >= 1 && most < 2 ** 16))
    throw malformed('this is no Netpbm header');
  checkPixelCount({ rows, cols }, 'a Netpbm picture', 28, options.maxMemory);

  numbers.skipComment();
  const raw = bytes.subarray(numbers.at + 1);
  const count = rows * cols * channels;
  const stride = Math.ceil(cols / 8);
  if (raw.length < (kind === 4 ? rows * stride : kind > 4 && most > 255 ? 2 * count : count))
    throw malformed('the picture is cut short');
  const sampleAt = (at: number): number => {
    if (kind < 4) return numbers.next(isBitmap ? 1 : 5);
    if (kind > 4) return most > 255 ? (raw[2 * at] << 8) | raw[2 * at + 1] : raw[at];
    const col = at % cols;
    return (raw[((at - col) / cols) * stride + (col >> 3)] >> (7 - (col & 7))) & 1;
  };
  const samples = new Uint16Array(count).map((_, at) => Math.min(most, sampleAt(at)));
  // In a bitmap, 1 is black.
  const palette = isBitmap ? greys(1).reverse() : greys(most);
  return channels === 3
    ? toImage({ rows, cols }, samples, 3, most)
    : { rows, cols, pixels: samples, palette };
};

/** Decimal numbers among white space and comments. */
class Numbers {
  at = 2;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Stops at the end of its line. */
  skipComment(): void {
    const bytes = this.#bytes;
    if (bytes[this.at] !== Char.Hash) return;
    while (
      this.at < bytes.length &&
      bytes[this.at] !== Char.LineFeed &&
      bytes[this.at] !== Char.Return
    )
      this.at++;
  }

  next(mostDigits = 10): number {
    const bytes = this.#bytes;
    this.skipComment();
    while (bytes[this.at] <= Char.Space) {
      this.at++;
      this.skipComment();
    }
    const from = this.at;
    let value = 0;
    while (
      this.at < from + mostDigits &&
      bytes[this.at] >= Char.Zero &&
      bytes[this.at] <= Char.Zero + 9
    )
      value = 10 * value + bytes[this.at++] - Char.Zero;
    if (this.at === from)
      throw malformed('the picture is cut short, or has text where a number belongs');
    return value;
  }
}

import { Heading } from '../../topology/square.js';
import {
  type BitPlane,
  forcedEastwards,
  forcedWestwards,
  fromEast,
  fromWest,
  type OnWrite,
  type Span,
} from './bit-planes.js';

/**
 * For each sweeping heading, a bit for each tile at which a sweep has something to do: it may not enter,
 * or a scan from there would reach a jump point. At any other tile it need not scan at all.
 */
export class SweepPlanes {
  readonly stops: Int32Array[] = [];
  readonly #plane: BitPlane;
  /** The tiles from which a scan reaches a jump point: to the east and west, and with diagonals to the south and north. */
  readonly #sideways: Int32Array[];
  readonly #upright: Int32Array[];

  constructor(plane: BitPlane, diagonal: boolean) {
    const blank = (): Int32Array => new Int32Array(plane.words.length);
    const whole = plane.wordsOf();
    this.#plane = plane;
    this.#sideways = [blank(), blank()];
    this.#upright = diagonal ? [blank(), blank()] : [];
    if (!diagonal) this.stops[Heading.North] = this.stops[Heading.South] = blank().fill(-1);
    for (
      let heading: number = Heading.NorthEast;
      diagonal && heading <= Heading.NorthWest;
      heading++
    )
      this.stops[heading] = blank().fill(-1);
    this.#upright.forEach((reaches, isNorth) => {
      const [{ first, last }, rowStep] = [whole, isNorth ? -1 : 1];
      for (let word = isNorth ? first : last; word >= first && word <= last; word -= rowStep)
        reaches[word] = reachesVertically(plane, reaches, word, rowStep);
    });
    this.#refresh(whole);
  }

  /** After a tile of this row and word has changed. */
  update(row: number, edited: number, onWrite: OnWrite): void {
    const plane = this.#plane;
    const { first, last } = plane.wordsOf();
    this.#upright.forEach((reaches, isNorth) => {
      const rowStep = isNorth ? -1 : 1;
      // A change travels against the scan, until it makes no difference.
      for (let start = edited - 1; start <= edited + 1; start++) {
        for (let word = start, rows = 0; word >= first && word <= last; rows++) {
          const before = reaches[word];
          reaches[word] = reachesVertically(plane, reaches, word, rowStep);
          if (reaches[word] !== before) this.#combine(word, onWrite);
          else if (rows > 0) break;
          word -= rowStep * plane.wordsPerLine;
        }
      }
    });
    this.#refresh(plane.wordsOf(row - 1, row + 1), onWrite);
  }

  #refresh(lines: Span, onWrite?: OnWrite): void {
    reachEast(this.#plane, this.#sideways[0], lines);
    reachWest(this.#plane, this.#sideways[1], lines);
    for (let word = lines.first; word <= lines.last; word++) this.#combine(word, onWrite);
  }

  #combine(word: number, onWrite?: OnWrite): void {
    const { words, wordsPerLine } = this.#plane;
    const { stops } = this;
    const east = this.#sideways[0][word] | ~words[word];
    const west = this.#sideways[1][word] | ~words[word];
    if (this.#upright.length === 0) {
      write(stops[Heading.North], word, east | west, onWrite);
      return;
    }
    // A diagonal also needs both tiles beside it to be open.
    const eastward = east | ~fromWest(words, word);
    const westward = west | ~fromEast(words, word);
    const southward = this.#upright[0][word] | ~words[word - wordsPerLine];
    const northward = this.#upright[1][word] | ~words[word + wordsPerLine];
    write(stops[Heading.NorthEast], word, northward | eastward, onWrite);
    write(stops[Heading.SouthEast], word, southward | eastward, onWrite);
    write(stops[Heading.SouthWest], word, southward | westward, onWrite);
    write(stops[Heading.NorthWest], word, northward | westward, onWrite);
  }
}

function write(stops: Int32Array, word: number, bits: number, onWrite?: OnWrite): void {
  if (stops[word] === bits) return;
  stops[word] = bits;
  onWrite?.(stops, word);
}

/** The tiles from which a scan to the east ends on a jump point. A Kogge-Stone fill spreads them along each word. */
function reachEast({ words, wordsPerLine }: BitPlane, reaches: Int32Array, lines: Span): void {
  for (let word = lines.last, carry = 0; word >= lines.first; word--) {
    let open = words[word];
    let filled = open & (forcedEastwards(words, word, wordsPerLine) | (carry << 31));
    for (let span = 1; span < 32; open &= open >>> span, span <<= 1)
      filled |= open & (filled >>> span);
    reaches[word] = (filled >>> 1) | (carry << 31);
    carry = filled & 1;
  }
}

function reachWest({ words, wordsPerLine }: BitPlane, reaches: Int32Array, lines: Span): void {
  for (let word = lines.first, carry = 0; word <= lines.last; word++) {
    let open = words[word];
    let filled = open & (forcedWestwards(words, word, wordsPerLine) | carry);
    for (let span = 1; span < 32; open &= open << span, span <<= 1)
      filled |= open & (filled << span);
    reaches[word] = (filled << 1) | carry;
    carry = filled >>> 31;
  }
}

/** The same for scans to the south, where `rowStep` is 1, or to the north. Each row follows from the next. */
function reachesVertically(
  { words, wordsPerLine }: BitPlane,
  reaches: Int32Array,
  word: number,
  rowStep: number,
): number {
  const next = word + rowStep * wordsPerLine;
  const forced =
    (fromWest(words, next) & ~fromWest(words, word)) |
    (fromEast(words, next) & ~fromEast(words, word));
  return words[next] & (forced | reaches[next]);
}

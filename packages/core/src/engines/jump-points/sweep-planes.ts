import { COL_STEP, Heading, ROW_STEP } from '../../topology/square.js';
import {
  type BitPlane,
  forcedEastwards,
  forcedWestwards,
  fromEast,
  fromWest,
} from './bit-planes.js';

/**
 * For each sweeping heading, a bit for each tile at which a sweep has something to do: it may not enter,
 * or a scan from there would reach a jump point. At any other tile it need not scan at all.
 */
export function sweepStops(plane: BitPlane, diagonal: boolean): Int32Array[] {
  const { words, wordsPerLine } = plane;
  const sideways = [reachesEast(plane), reachesWest(plane)];
  const stops: Int32Array[] = [];
  if (!diagonal) {
    const either = words.map((open, word) => ~open | sideways[0][word] | sideways[1][word]);
    stops[Heading.North] = stops[Heading.South] = either;
    return stops;
  }
  const upright = [reachesVertically(plane, 1), reachesVertically(plane, -1)];
  for (let heading: number = Heading.NorthEast; heading <= Heading.NorthWest; heading++) {
    const isEastward = COL_STEP[heading] > 0;
    const across = sideways[isEastward ? 0 : 1];
    const along = upright[ROW_STEP[heading] > 0 ? 0 : 1];
    const back = ROW_STEP[heading] * wordsPerLine;
    const plane = (stops[heading] = new Int32Array(words.length).fill(-1));
    for (let word = wordsPerLine + 1; word < words.length - wordsPerLine - 1; word++) {
      const beside = isEastward ? fromWest(words, word) : fromEast(words, word);
      plane[word] = ~(words[word] & words[word - back] & beside) | across[word] | along[word];
    }
  }
  return stops;
}

/** The tiles from which a scan to the east ends on a jump point. A Kogge-Stone fill spreads them along each word. */
function reachesEast({ words, wordsPerLine }: BitPlane): Int32Array {
  const reaches = new Int32Array(words.length);
  for (let word = words.length - wordsPerLine - 2, carry = 0; word > wordsPerLine; word--) {
    let open = words[word];
    let filled = open & (forcedEastwards(words, word, wordsPerLine) | (carry << 31));
    for (let span = 1; span < 32; open &= open >>> span, span <<= 1)
      filled |= open & (filled >>> span);
    reaches[word] = (filled >>> 1) | (carry << 31);
    carry = filled & 1;
  }
  return reaches;
}

function reachesWest({ words, wordsPerLine }: BitPlane): Int32Array {
  const reaches = new Int32Array(words.length);
  for (let word = wordsPerLine + 1, carry = 0; word < words.length - wordsPerLine - 1; word++) {
    let open = words[word];
    let filled = open & (forcedWestwards(words, word, wordsPerLine) | carry);
    for (let span = 1; span < 32; open &= open << span, span <<= 1)
      filled |= open & (filled << span);
    reaches[word] = (filled << 1) | carry;
    carry = filled >>> 31;
  }
  return reaches;
}

/** The same for scans to the south, where `rowStep` is 1, or to the north. Each row follows from the next. */
function reachesVertically({ words, wordsPerLine }: BitPlane, rowStep: number): Int32Array {
  const reaches = new Int32Array(words.length);
  const [first, last] = [wordsPerLine + 1, words.length - wordsPerLine - 2];
  for (let word = rowStep > 0 ? last : first; word >= first && word <= last; word -= rowStep) {
    const next = word + rowStep * wordsPerLine;
    const forced =
      (fromWest(words, next) & ~fromWest(words, word)) |
      (fromEast(words, next) & ~fromEast(words, word));
    reaches[word] = words[next] & (forced | reaches[next]);
  }
  return reaches;
}

// Fits evenly spaced lines to the edges in a picture, and samples what lies on and between them.
import { type Box, lengthOf, type Span } from './boxes.js';
import { GREY, type Tones } from './tones.js';

/** Evenly spaced lines along one axis, and the clear stretches between them. */
export interface Ruling {
  readonly box: Span;
  readonly count: number;
  readonly pitch: number;
  /** The width of a line. Between tiles it is 0. */
  readonly thickness: number;
  /** How far an edge may stray from its line. */
  readonly slack: number;
}

/** Where a side is sampled, as shares of its length. */
const PROBES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** The pixels of a cell that are safely clear of the lines around it. */
export function insideOf({ box, pitch, thickness, slack }: Ruling, cell: number): Span {
  const from = box.from + cell * pitch;
  return {
    from: Math.ceil(from + thickness + slack - 1e-6),
    to: Math.floor(from + pitch - slack + 1e-6),
  };
}

/** The cell in which a pixel coordinate lies. It is a fraction, and may be off the grid. */
export function cellUnder({ box, pitch, thickness }: Ruling, at: number): number {
  return (at - box.from - thickness / 2) / pitch;
}

/** For each axis, a running total of the changes between wall and floor before each pixel. */
export function edgeTotals({ ink, cols, threshold }: Tones, [down, across]: Box): Float64Array[] {
  const totals = [down, across].map((span) => new Float64Array(lengthOf(span) + 2));
  const [atRow, atCol] = totals;
  for (let row = down.from; row < down.to; row++) {
    const above = row > down.from ? cols : 0;
    let changes = 0;
    for (let col = 0, pixel = row * cols + across.from; col < lengthOf(across); col++, pixel++) {
      const here = threshold - 1 - ink[pixel];
      changes += (here ^ (threshold - 1 - ink[pixel - above])) >>> 31;
      if (col > 0) atCol[col + 1] += (here ^ (threshold - 1 - ink[pixel - 1])) >>> 31;
    }
    atRow[row - down.from + 1] = changes;
  }
  for (const total of totals) for (let at = 1; at < total.length; at++) total[at] += total[at - 1];
  return totals;
}

/** A comb filter: the share of the edges between the outer lines that lie on a line. */
export function shareOnLines(totals: Float64Array, ruling: Ruling): number {
  const between = ({ from, to }: Span): number =>
    to - from < 2 ? 0 : totals[to - ruling.box.from] - totals[from - ruling.box.from + 1];
  const all = between({
    from: insideOf(ruling, 0).from,
    to: insideOf(ruling, ruling.count - 1).to,
  });
  let stray = 0;
  for (let cell = 0; cell < ruling.count && stray <= all / 2; cell++)
    stray += between(insideOf(ruling, cell));
  return all === 0 ? 1 : 1 - stray / all;
}

/** Whether a half or a third of the lines explain as much, so that the others are not really there. */
export function isMultiple(totals: Float64Array, ruling: Ruling): boolean {
  const share = shareOnLines(totals, ruling);
  return [2, 3, 5].some((factor) => {
    const coarser = { ...ruling, count: ruling.count / factor, pitch: ruling.pitch * factor };
    return ruling.count % factor === 0 && shareOnLines(totals, coarser) > 0.9 * share;
  });
}

/**
 * The ink across the line before a cell, at a few places along it. `axis` is the one that crosses
 * the line. A place under a third colour shows nothing, and is left out.
 */
export function crossings(
  tones: Tones,
  rulings: readonly Ruling[],
  axis: number,
  line: number,
  cell: number,
): number[][] {
  const ruling = rulings[axis];
  // Each crossing begins and ends with a pixel inside a cell, where there is one.
  const from = line > 0 ? insideOf(ruling, line - 1).to - 1 : ruling.box.from;
  const to = line < ruling.count ? insideOf(ruling, line).from + 1 : ruling.box.to;
  const side = insideOf(rulings[1 - axis], cell);
  const [step, stride] = axis === 0 ? [tones.cols, 1] : [1, tones.cols];
  const found: number[][] = [];
  for (const share of PROBES) {
    const start = Math.floor(side.from + share * lengthOf(side)) * stride;
    const hueAt = (at: number): number => tones.hues?.[start + at * step] ?? 0;
    // Colour that reaches into a cell is a path or a mark. Colour on an inner line alone is a wall.
    const isCovered = hueAt(from) > 0 || hueAt(to - 1) > 0 || line === 0 || line === ruling.count;
    const values: number[] = [];
    let hasColor = false;
    for (let at = from; at < to; at++) {
      hasColor ||= hueAt(at) > 0;
      values.push(
        hueAt(at) > 0 && !isCovered && hueAt(at) !== GREY ? 255 : tones.ink[start + at * step],
      );
    }
    if (!hasColor || values.some((value) => value >= tones.threshold)) found.push(values);
  }
  return found;
}

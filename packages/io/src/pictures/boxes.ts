// Finds where in a picture the maze may be, among margins, titles, borders and surrounds.
import type { Tones } from './tones.js';

/** The pixels from `from` to before `to` along one axis. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Spans down and across. Code that treats both alike takes an index into this as its `axis`. */
export type Box = readonly [Span, Span];

/** Blank bands this narrow are ruled lines or blur, and part nothing. */
const WIDEST_CRACK = 3;
/** The ticks on a plot's axes are shorter than this. */
const LONGEST_TICK = 7;

export function lengthOf({ from, to }: Span): number {
  return to - from;
}

export function wholeOf({ rows, cols }: Tones): Box {
  return [
    { from: 0, to: rows },
    { from: 0, to: cols },
  ];
}

export function isSameBox(a: Box, b: Box): boolean {
  return a.every(({ from, to }, axis) => from === b[axis].from && to === b[axis].to);
}

/** How many pixels of a box are wall. */
export function inkIn({ ink, cols, threshold }: Tones, [down, across]: Box): number {
  let count = 0;
  for (let row = down.from; row < down.to; row++) {
    const end = row * cols + across.to;
    for (let pixel = row * cols + across.from; pixel < end; pixel++)
      count += (threshold - 1 - ink[pixel]) >>> 31;
  }
  return count;
}

export function areaOf([down, across]: Box): number {
  return Math.max(0, lengthOf(down)) * Math.max(0, lengthOf(across));
}

export function inset(box: Box, by: number): Box {
  return box.map(({ from, to }) => ({ from: from + by, to: to - by })) as unknown as Box;
}

/** The outermost line of pixels on the north, east, south and west. */
export function sidesOf([down, across]: Box): Box[] {
  const line = (at: number): Span => ({ from: at, to: at + 1 });
  return [
    [line(down.from), across],
    [down, line(across.to - 1)],
    [line(down.to - 1), across],
    [down, line(across.from)],
  ];
}

/** The share of a box's outline that is wall. */
export function outlineShare(tones: Tones, box: Box): number {
  const sides = sidesOf(box);
  const sum = (of: (side: Box) => number): number =>
    sides.reduce((total, side) => total + of(side), 0);
  return sum((side) => inkIn(tones, side)) / sum(areaOf);
}

/** Its sides are mostly wall. A solid block in an open field is an obstacle, not a frame. */
export function isFramed(tones: Tones, box: Box): boolean {
  return outlineShare(tones, box) > 2 / 3 && inkIn(tones, box) < areaOf(box);
}

/** The box around all walls. */
export function boundsOf(tones: Tones, within = wholeOf(tones)): Box | undefined {
  const [down, across] = profilesOf(tones, within, true).map((counts, axis) =>
    spanWhere(counts, within[axis], 1),
  );
  return lengthOf(down) > 0 ? [down, across] : undefined;
}

/** Framed boxes that may hold the maze, the likeliest first. */
export function framesIn(tones: Tones, within = wholeOf(tones), depth = 0): Box[] {
  const bounds = boundsOf(tones, within);
  if (!bounds) return [];
  const band = largestBand(tones, bounds, 0, true);
  const frame = trimmed(tones, largestBlock(tones, band, true), true);
  const boxes = [bounds, trimmed(tones, band, true), frame].filter(
    (box, at, all) =>
      !(at > 0 && isSameBox(box, all[at - 1])) &&
      isFramed(tones, box) &&
      (at === 0 || standsAlone(tones, box, bounds)),
  );
  if (depth === 2) return boxes;

  // A dark surround or a page's border has paper inside it, with the maze on that.
  const outer = outlineShare(tones, bounds) > 0.9 ? bounds : frame;
  const floor = largestBlock(tones, inset(outer, 1), false);
  const paper = inset(trimmed(tones, floor, false), 2);
  if (areaOf(paper) === 0) return boxes;
  if (outlineShare(tones, paper) > 0) return [...boxes, ...withOuterWall(tones, floor)];
  const inner = framesIn(tones, paper, depth + 1);
  // A maze has no clear way round, all along a closed outer wall, with another frame inside that.
  const isBorder =
    outlineShare(tones, inset(floor, -1)) > 0.9 &&
    inner.some((box) => areaOf(box) > areaOf(paper) / 12);
  return isBorder ? inner : [...boxes, ...inner];
}

/** No walls run on beyond the box, as they would from a part of the maze. An arrow or two may. */
function standsAlone(tones: Tones, box: Box, bounds: Box): boolean {
  const faint = { ...tones, threshold: Math.min(tones.threshold, 72) };
  let lines = 0;
  for (const axis of [0, 1]) {
    for (const from of [box[axis].from - LONGEST_TICK, box[axis].to]) {
      const beyond = { from, to: from + LONGEST_TICK };
      if (from < bounds[axis].from || beyond.to > bounds[axis].to) continue;
      const counts = profilesOf(faint, axis === 0 ? [beyond, box[1]] : [box[0], beyond], true)[
        1 - axis
      ];
      lines += counts.filter(
        (count, at) => count === LONGEST_TICK && counts[at - 1] !== count,
      ).length;
    }
  }
  return lines <= 2;
}

/** Where the outer wall runs into a dark surround, it is taken to be as thick as the inner ones. */
function* withOuterWall(tones: Tones, floor: Box): Iterable<Box> {
  const thickness = commonestRun(tones, floor, true).length;
  const [north, east, south, west] = sidesOf(floor).map((side) =>
    // An opening has already pushed that side out through the wall.
    inkIn(tones, side) > 0.6 * areaOf(side) ? 0 : thickness,
  );
  const box: Box = [
    { from: floor[0].from - north, to: floor[0].to + south },
    { from: floor[1].from - west, to: floor[1].to + east },
  ];
  const fits = box.every(({ from, to }, axis) => from >= 0 && to <= wholeOf(tones)[axis].to);
  if (fits && isFramed(tones, box)) yield box;
}

/** The most common length of a run of wall, or of floor, across a sample of rows, and the share of runs of 1. */
export function commonestRun(
  { ink, cols, threshold }: Tones,
  [down, across]: Box,
  ofInk: boolean,
): { length: number; shareOfOnes: number } {
  const counts = new Map<number, number>();
  let total = 0;
  for (let row = down.from; row < down.to; row += 1 + 2 * (lengthOf(down) >> 8)) {
    for (let col = across.from, run = 0; col <= across.to; col++) {
      if (col < across.to && ink[row * cols + col] >= threshold === ofInk) run++;
      else if (run > 0) {
        counts.set(run, (counts.get(run) ?? 0) + 1);
        total++;
        run = 0;
      }
    }
  }
  const [length] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  return { length, shareOfOnes: (counts.get(1) ?? 0) / total };
}

/** Projection profiles: how many pixels of each row, and of each column, are ink or else paper. */
function profilesOf(
  { ink, cols, threshold }: Tones,
  [down, across]: Box,
  ofInk: boolean,
): Uint32Array[] {
  const [inRows, inCols] = [down, across].map(
    (span) => new Uint32Array(Math.max(0, lengthOf(span))),
  );
  const flip = Number(!ofInk);
  for (let row = 0; row < inRows.length; row++) {
    const start = (down.from + row) * cols + across.from;
    let sum = 0;
    for (let col = 0; col < inCols.length; col++) {
      const counts = ((threshold - 1 - ink[start + col]) >>> 31) ^ flip;
      sum += counts;
      inCols[col] += counts;
    }
    inRows[row] = sum;
  }
  return [inRows, inCols];
}

function spanWhere(counts: Uint32Array, { from }: Span, least: number): Span {
  const isEnough = (count: number): boolean => count >= least;
  return {
    from: from + Math.max(0, counts.findIndex(isEnough)),
    to: from + counts.findLastIndex(isEnough) + 1,
  };
}

/** One step of the recursive X-Y cut: the longest stretch along an axis with no blank band in it. */
function largestBand(tones: Tones, box: Box, axis: number, ofInk: boolean): Box {
  const counts = profilesOf(tones, box, ofInk)[axis];
  let best = { from: 0, to: 0 };
  for (let at = 0, from = 0, to = -Infinity; at < counts.length; at++) {
    if (counts[at] === 0) continue;
    if (at - to > WIDEST_CRACK) from = at;
    to = at + 1;
    if (to - from > lengthOf(best)) best = { from, to };
  }
  const span = { from: box[axis].from + best.from, to: box[axis].from + best.to };
  return axis === 0 ? [span, box[1]] : [box[0], span];
}

function largestBlock(tones: Tones, box: Box, ofInk: boolean): Box {
  return [0, 1, 0].reduce((part, axis) => largestBand(tones, part, axis, ofInk), box);
}

/** Cuts back to the outermost long lines, which drops arrows and labels that touch the maze. */
function trimmed(tones: Tones, box: Box, ofInk: boolean): Box {
  const [down, across] = profilesOf(tones, box, ofInk).map((counts, axis) =>
    spanWhere(counts, box[axis], 0.45 * counts.reduce((most, count) => Math.max(most, count), 1)),
  );
  return [down, across];
}

// Reads a picture of thin walls: fits a lattice of lines, then checks every cell and side against it.
import type { Cell } from '@mazeworks/core';
import { Bit, cellAt } from '@mazeworks/core/internal';
import { buildThinWalls } from '../thin-walls/from-records.js';
import { areaOf, type Box, inkIn, lengthOf, outlineShare, sidesOf } from './boxes.js';
import type { Layout } from './layout.js';
import {
  crossings,
  edgeTotals,
  insideOf,
  isMultiple,
  type Ruling,
  shareOnLines,
} from './ruling.js';
import type { Tones } from './tones.js';

const MOST_FITS_TRIED = 3;

/** `admits` says which widths of corridor and wall to consider. */
export function readLattice(
  tones: Tones,
  box: Box,
  admits: (corridor: number, wall: number) => boolean,
): Layout | undefined {
  const totals = edgeTotals(tones, box);
  const [downs, acrosses] = [0, 1].map((axis) =>
    fitsAlong(tones, box, axis, totals[axis])
      .filter(({ pitch, thickness }) => admits(pitch - thickness, thickness))
      .slice(0, MOST_FITS_TRIED),
  );
  for (const rulings of downs.flatMap((down) => acrosses.map((across) => [down, across]))) {
    const cells = rulings[0].count * rulings[1].count > 1 ? readCells(tones, rulings) : undefined;
    if (!cells) continue;
    // The cells are right, so a finer lattice could only turn what is unclear into walls.
    const exits = readSides(tones, rulings, cells.solid);
    if (!exits) return undefined;
    const [rows, cols] = rulings.map(({ count }) => count);
    const walls = buildThinWalls({ rows, cols }, exits);
    const description = `the picture is a lattice of ${rows} by ${cols} cells`;
    return { ...walls, tones, rulings, inscribed: cells.inscribed, description };
  }
  return undefined;
}

/** The rulings on which most edges lie: the exact ones first, and of those the coarsest. */
function fitsAlong(tones: Tones, box: Box, axis: number, totals: Float64Array): Ruling[] {
  const thickness = outerThickness(tones, box, axis);
  const fits: { ruling: Ruling; rank: number }[] = [];
  for (let count = 1; ; count++) {
    const pitch = (lengthOf(box[axis]) - thickness) / count;
    const corridor = pitch - thickness;
    if (corridor < 2.5) break;
    // Many fine rulings fit by chance, and must not hide the true one, whose pitch is often whole.
    if (fits.length >= 3 * MOST_FITS_TRIED && !Number.isInteger(pitch)) continue;
    const slack = corridor >= 6 ? 1 + Math.floor(corridor / 16) : tones.isSoft ? 0.5 : 0;
    const ruling = { box: box[axis], count, pitch, thickness, slack };
    const share = shareOnLines(totals, ruling);
    if (share < 0.7) continue;
    const isExact =
      !tones.isSoft &&
      shareOnLines(totals, { ...ruling, slack: 0 }) === 1 &&
      Number.isInteger(pitch);
    if (!isExact && isMultiple(totals, ruling)) continue;
    fits.push({
      ruling,
      rank: isExact ? 0 : share === 1 && count < 2 * (fits.at(0)?.ruling.count ?? count) ? 1 : 2,
    });
    // With no inner wall across this axis, nothing shows a finer lattice.
    if (isExact || (count === 1 && share === 1)) break;
  }
  return fits.sort((a, b) => a.rank - b.rank).map(({ ruling }) => ruling);
}

/** How far the wall reaches in from both ends of an axis, where no other wall continues it. */
function outerThickness({ ink, cols, threshold }: Tones, box: Box, axis: number): number {
  const [step, stride] = axis === 0 ? [cols, 1] : [1, cols];
  const [{ from, to }, along] = [box[axis], box[1 - axis]];
  const runs: number[] = [];
  for (let line = along.from; line < along.to; line += 1 + 2 * (lengthOf(along) >> 8)) {
    for (const [start, direction] of [
      [from, 1],
      [to - 1, -1],
    ]) {
      let run = 0;
      while (run < to - from && ink[line * stride + (start + direction * run) * step] >= threshold)
        run++;
      if (run > 0) runs.push(run);
    }
  }
  return percentile(runs, 0.25);
}

/** Undefined if ink crosses into a cell, as a wall that is off the lattice would. */
function readCells(
  tones: Tones,
  [down, across]: Ruling[],
): { solid: Uint8Array; inscribed: Cell[] } | undefined {
  const size = { rows: down.count, cols: across.count };
  const solid = new Uint8Array(size.rows * size.cols);
  const inscribed: Cell[] = [];
  for (let index = 0; index < solid.length; index++) {
    const { row, col } = cellAt(size, index);
    const inside: Box = [insideOf(down, row), insideOf(across, col)];
    if (areaOf(inside) === 0) return undefined;
    const amount = inkIn(tones, inside) / areaOf(inside);
    if (amount === 0) continue;
    // With walls as thick as this, a filled cell is likelier a block of tiles.
    if (amount > 0.95 && outlineShare(tones, inside) > 0.95 && 5 * down.thickness <= down.pitch) {
      solid[index] = Bit.Solid;
      continue;
    }
    // An arrow may come in from outside.
    const isOuter = [row === 0, col === size.cols - 1, row === size.rows - 1, col === 0];
    const touched = sidesOf(inside).map(
      (side) => inkIn(tones, side) > Number(tones.isSoft && areaOf(side) > 8),
    );
    if (
      touched.some((isTouched, side) => isTouched && !isOuter[side]) ||
      (!tones.isSoft && down.pitch < 8)
    )
      return undefined;
    if (amount > 0.03 && !touched.includes(true)) inscribed.push({ row, col });
  }
  const hasFewLetters = inscribed.length <= 2 + solid.length / 50;
  // So many solid cells are a picture of tiles.
  const isTiles = solid.filter(Boolean).length > 0.3 * solid.length;
  return !isTiles && hasFewLetters ? { solid, inscribed } : undefined;
}

/** Ways to tell how much wall a crossing has, above the ink on either side of it. */
const MEASURES = {
  peak: (values: number[]): number => values.reduce((most, value) => Math.max(most, value)),
  /** A hairline between two pixels gives each of them half. */
  hairline: (values: number[]): number =>
    Math.min(
      255,
      values.reduce((most, value, at) => Math.max(most, value + (values[at + 1] ?? 0)), 0),
    ),
  /** Tells thick walls from thin ruled lines of the same colour. */
  sum: (values: number[]): number => values.reduce((sum, value) => sum + value),
};

/** Each cell's exits, or undefined unless every side is plainly a wall or plainly a gap. */
function readSides(tones: Tones, rulings: Ruling[], solid: Uint8Array): Uint8Array | undefined {
  const cols = rulings[1].count;
  const eachSide = (
    visit: (found: number[][], before: number, after: number, axis: number) => boolean,
    every = 1,
  ): boolean =>
    [0, 1].every((axis) => {
      const { count } = rulings[axis];
      for (let line = 0; line <= count; line++) {
        for (let cell = line % every; cell < rulings[1 - axis].count; cell += every) {
          const [before, after] = [line - 1, line].map((at) =>
            at < 0 || at === count ? -1 : axis === 0 ? at * cols + cell : cell * cols + at,
          );
          if (solid[before] || solid[after]) continue;
          if (!visit(crossings(tones, rulings, axis, line, cell), before, after, axis))
            return false;
        }
      }
      return true;
    });

  // The inner sides fall into two levels: paper or ruled lines, and walls.
  const sample: number[][][] = [];
  eachSide(
    (found, before, after) => {
      if (before >= 0 && after >= 0 && found.length > 0) sample.push(found);
      return true;
    },
    Math.ceil(solid.length / 2000),
  );
  const levelsOf = (measure: (values: number[]) => number): number[] => {
    const medians = sample.map((found) => percentile(found.map(measure), 0.5));
    return [percentile(medians, 0.05), percentile(medians, 0.95)];
  };
  const isAllLines = levelsOf(MEASURES.peak)[0] > 180;
  const isHairline = levelsOf(MEASURES.sum)[1] < 450 && tones.isSoft;
  const measures = isAllLines
    ? [MEASURES.sum]
    : isHairline
      ? [MEASURES.peak, MEASURES.hairline]
      : [MEASURES.peak];
  for (const measure of measures) {
    const [gap, most] = levelsOf(measure);
    const wall = most < 60 ? 255 : most;
    if (wall < 1.5 * gap) continue;
    const exits = solid.slice();
    const isClear = eachSide((found, before, after, axis) => {
      const strengths = found.map((values) => (measure(values) - gap) / (wall - gap));
      const isOpen = judge(strengths, before < 0 || after < 0);
      if (isOpen && before >= 0) exits[before] |= axis === 0 ? Bit.South : Bit.East;
      if (isOpen && after >= 0) exits[after] |= axis === 0 ? Bit.North : Bit.West;
      return isOpen !== undefined;
    });
    if (isClear) return exits;
  }
  return undefined;
}

/** Whether a side is open. A wall spans all of it, which a watermark or an arrow does not. */
function judge(strengths: number[], isOuter: boolean): boolean | undefined {
  const open = strengths.filter((strength) => strength <= 0.42).length;
  const closed = strengths.filter((strength) => strength >= 0.66).length;
  if (open === 0 && closed > 0) return closed >= strengths.length - 1 ? false : undefined;
  if (open === 0) return strengths.length === 0 || undefined;
  return isOuter || closed === 0 || open >= 3 || undefined;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b).at(Math.floor(share * values.length)) ?? 0;
}

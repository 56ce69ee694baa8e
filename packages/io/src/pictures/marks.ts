// Coloured dots, squares and arrows as the ends of a picture.
import type { Cell } from '@mazeworks/core';
import { describeCell } from '@mazeworks/core/internal';
import type { Ends } from '../ends/stated.js';
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Layout } from './layout.js';
import { cellUnder } from './ruling.js';
import { HUES, type Tones } from './tones.js';

interface Blob {
  readonly hue: string;
  readonly area: number;
  /** Of the box around it, and of its pixels. */
  readonly centre: readonly number[];
  readonly centroid: readonly number[];
  readonly extent: readonly number[];
}

/** More blobs of one colour than this are a dotted path or a decoration. */
const MOST_MARKS = 4;

/** Green is the start and red the goal. Of two marks in other colours, the first in reading order starts. */
export function markedEnds(source: Source, layout: Layout): Ends & { mayHideEnds: boolean } {
  const named = (['start', 'goal'] as const).map((end) => source.givenSymbols(end));
  const neat = marksOf(layout);
  // Where a scan's pixels are its tiles, any mark is larger than a cell.
  const isScan = layout.rulings[0].pitch === 1 && layout.tones.isSoft;
  const sought = [0, 1].flatMap((end) => named[end] ?? (isScan ? ['green', 'red'][end] : []));
  const unfound = sought.filter((hue) => isScan || !neat.some((mark) => mark.hue === hue));
  const marks = [...(isScan ? [] : neat), ...freehandMarks(layout, unfound)];
  const cellsOf = (hue?: string): Cell[] =>
    marks.filter((mark) => mark.hue === hue).map(({ cell }) => cell);
  const [start, goal] = named.map((hue) => {
    if (hue === undefined || cellsOf(hue).length > 0) return hue;
    const seen = [...new Set(marks.map((mark) => mark.hue))].join(' and ') || 'none';
    throw malformed(
      `the picture has no mark of the colour ${JSON.stringify(hue)} (it has ${seen})`,
    );
  });
  const usual = (hue: string): string | undefined =>
    [start, goal].includes(hue) ? undefined : hue;
  let [starts, goals] = [cellsOf(start ?? usual('green')), cellsOf(goal ?? usual('red'))];
  const all = marks.length > 0 ? marks.map(({ cell }) => cell) : layout.inscribed;
  if (all.length === 2 && (starts.length !== 1 || goals.length !== 1)) {
    const first =
      starts.length === 1
        ? starts[0]
        : goals.length === 1
          ? all.find((it) => it !== goals[0])
          : all[0];
    [starts, goals] = [all.filter((it) => it === first), all.filter((it) => it !== first)];
  }
  for (const [end, cells] of [
    ['start', starts],
    ['goal', goals],
  ] as const) {
    if (cells.length > 0 && !source.givenCells(end))
      source.assumptions.push(`the ${end} is the mark at ${cells.map(describeCell).join(' or ')}`);
  }
  const unused = all.length - starts.length - goals.length;
  if (unused > 0)
    source.assumptions.push(
      `${unused === 1 ? 'a mark is' : `${unused} marks are`} not taken for an end`,
    );
  return { starts, goals, mayHideEnds: unused > 0 };
}

/** Blobs about the size of a cell, in reading order. A drawn solution is far longer. */
export function marksOf({ tones, rulings, grid, openings }: Layout): { hue: string; cell: Cell }[] {
  const pitches = rulings.map(({ pitch }) => pitch);
  const least = Math.min((pitches[0] * pitches[1]) / 40, 25);
  const blobs = blobsOf(tones, least).filter(({ centre }) =>
    rulings.every(
      (ruling, axis) =>
        Math.abs(cellUnder(ruling, centre[axis]) - ruling.count / 2) < ruling.count / 2 + 1.2,
    ),
  );
  const isMark = ({ extent, area }: Blob): boolean => {
    const cells = Math.max(...extent.map((length, axis) => length / pitches[axis]));
    const isFilled = area > 0.5 * extent[0] * extent[1] && pitches[0] > 3;
    return (
      cells <= (isFilled ? 2.5 : 1.2) &&
      Math.max(...extent) <= (cells > 1.2 ? 1.5 : 3) * Math.min(...extent)
    );
  };
  const marks = HUES.flatMap((hue) => {
    const all = blobs.filter((blob) => blob.hue === hue);
    const ofHue = all.filter(({ area }) => all.every((other) => area > other.area / 4));
    // Dots may cut a line of their own colour into pieces, so such a colour marks nothing.
    return hue !== 'grey' && ofHue.length <= MOST_MARKS && ofHue.every(isMark) ? ofHue : [];
  }).flatMap(({ hue, centre, area }) => {
    const exact = rulings.map((ruling, axis) => Math.floor(cellUnder(ruling, centre[axis])));
    const [row, col] = exact.map((at, axis) => Math.max(0, Math.min(rulings[axis].count - 1, at)));
    const isOutside = row !== exact[0] || col !== exact[1];
    const isAtDoor = openings?.some((gap) => gap.row === row && gap.col === col) ?? true;
    return grid.isOpen({ row, col }) && (!isOutside || isAtDoor)
      ? [{ hue, area, cell: { row, col } }]
      : [];
  });
  // A blurred rim has a hue of its own, so each cell keeps only its largest blob.
  const byCell = new Map(
    marks.sort((a, b) => a.area - b.area).map((mark) => [describeCell(mark.cell), mark]),
  );
  return [...byCell.values()].sort(({ cell: a }, { cell: b }) => a.row - b.row || a.col - b.col);
}

/** A tick, a cross or a ring of any shape stands for the open cell nearest its centre. */
function freehandMarks(
  { tones, rulings, grid }: Layout,
  hues: readonly string[],
): { hue: string; cell: Cell }[] {
  const blobs = hues.length > 0 ? blobsOf(tones, 4) : [];
  return [...new Set(hues)].flatMap((hue) => {
    const all = blobs.filter((blob) => blob.hue === hue);
    const large = all.filter(({ area }) => all.every((other) => area > other.area / 4));
    const isSmall = ({ extent }: Blob): boolean =>
      rulings.every(
        ({ pitch, count }, axis) => extent[axis] <= (pitch > 2 ? 2.5 * pitch : count / 4),
      );
    if (large.length > MOST_MARKS || !large.every(isSmall)) return [];
    return large.flatMap(({ centroid }) => {
      const [row, col] = rulings.map((it, axis) => Math.floor(cellUnder(it, centroid[axis])));
      // Blur may have darkened the middle of a stroke.
      const near = rulings[0].pitch > 2 ? [0] : [0, -1, 1, -2, 2];
      const around = near.flatMap((down) => near.map((on) => ({ row: row + down, col: col + on })));
      return around
        .filter((cell) => grid.isOpen(cell))
        .map((cell) => ({ hue, cell }))
        .slice(0, 1);
    });
  });
}

/** Connected components of one hue, by flood fill. */
function blobsOf({ hues, rows, cols }: Tones, leastArea: number): Blob[] {
  const left = hues?.slice() ?? new Uint8Array(0);
  const blobs: Blob[] = [];
  for (let first = 0; first < left.length && blobs.length < 1000; first++) {
    const hue = left[first];
    if (hue === 0) continue;
    let [area, top, bottom, west, east] = [0, rows, 0, cols, 0];
    const moments = [0, 0];
    // Scanline filling keeps the stack small where a colour covers the whole floor.
    for (const stack = [first]; stack.length > 0;) {
      let from = stack.pop() as number;
      if (left[from] !== hue) continue;
      const row = Math.floor(from / cols);
      let to = from + 1;
      while (from > row * cols && left[from - 1] === hue) from--;
      while (to < (row + 1) * cols && left[to] === hue) to++;
      left.fill(0, from, to);
      area += to - from;
      moments[0] += (to - from) * (row + 0.5);
      moments[1] += (to - from) * ((from + to) / 2 - row * cols);
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
      [west, east] = [Math.min(west, from - row * cols), Math.max(east, to - row * cols)];
      for (const step of [-cols, cols]) {
        for (let at = from + step; at < to + step; at++)
          if (left[at] === hue && (at === from + step || left[at - 1] !== hue)) stack.push(at);
      }
    }
    const centre = [(top + bottom) / 2, (west + east) / 2];
    const centroid = moments.map((moment) => moment / area);
    if (area >= leastArea)
      blobs.push({ hue: HUES[hue], area, centre, centroid, extent: [bottom - top, east - west] });
  }
  return blobs;
}

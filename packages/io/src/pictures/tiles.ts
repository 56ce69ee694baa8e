// Reads a picture of square tiles, of one pixel each or enlarged, with or without ruled lines.
import { type Cell, Grid } from '@mazeworks/core';
import { cellAt, type Size } from '@mazeworks/core/internal';
import { isLattice } from '../symbols/structure.js';
import { buildThinWalls, exitsOf } from '../thin-walls/from-records.js';
import { areaOf, type Box, commonestRun, inkIn, lengthOf, outlineShare } from './boxes.js';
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

export interface TileLayout extends Layout {
  readonly isRuled: boolean;
  /** Wall on every post and floor in every room, which chance does not produce. */
  readonly hasPosts: boolean;
}

/** Finds the largest tiles that explain a box. */
export function readTiles(tones: Tones, box: Box): TileLayout | undefined {
  const totals = edgeTotals(tones, box);
  const [height, width] = box.map(lengthOf);
  const corridor = commonestRun(tones, box, false).length;
  let scaled: TileLayout | undefined;
  for (let cols = 2; cols <= width / 2; cols++) {
    const rulings = [Math.round((height * cols) / width), cols].map((count, axis): Ruling => {
      const pitch = lengthOf(box[axis]) / count;
      const slack = pitch >= 6 ? Math.max(1, pitch / 8) : pitch >= 3 ? 0.5 : 0;
      return { box: box[axis], count, pitch, thickness: 0, slack };
    });
    const shareWithin = (slack?: number): number =>
      Math.min(
        ...rulings.map((it, axis) =>
          shareOnLines(totals[axis], { ...it, slack: slack ?? it.slack }),
        ),
      );
    if (rulings[0].count < 2 || shareWithin() < 0.8) continue;
    const [down, across] = rulings.map(({ pitch }) => pitch);
    const isExact =
      !(tones.isSoft && across < corridor / 4) &&
      down === across &&
      Number.isInteger(down) &&
      shareWithin(0) >= (down < 10 ? 1 : 0.8);
    // A few large blocks fit many sizes of tile, if edges may stray.
    const mayBeScaled =
      !scaled &&
      across >= (tones.isSoft ? 4 : 3) &&
      across > corridor / 4 &&
      Math.min(rulings[0].count, cols) >= 5;
    if (!isExact && rulings.some((ruling, axis) => isMultiple(totals[axis], ruling))) continue;
    const layout = (isExact || mayBeScaled) && sampleTiles(tones, rulings);
    if (!layout) continue;
    if (scaled && across < 3) break;
    if (
      layout.isRuled ||
      (tones.isSoft
        ? isExact || shareWithin() > 0.9
        : isExact && (shareWithin(0) === 1 || layout.inscribed.length > 0))
    )
      return layout;
    // Scaling by nearest neighbour rounds each edge to the pixel on one side or the other.
    if (!tones.isSoft && (shareWithin(0.01) === 1 || layout.inscribed.length > 0) && across >= 4)
      scaled = layout;
  }
  return scaled ?? (isPixelArt(tones, box) ? readPixels(tones, box, 1) : undefined);
}

/** Many corridors are one pixel wide. */
export function isPixelArt(tones: Tones, box: Box): boolean {
  return commonestRun(tones, box, false).shareOfOnes >= (tones.isSoft ? 0.3 : 0.1);
}

/** Tiles of a given size, each judged by the pixel at its centre. */
export function readPixels(tones: Tones, box: Box, size: number): TileLayout {
  const rulings = box.map((span): Ruling => {
    const count = Math.max(1, Math.round(lengthOf(span) / size));
    return { box: span, count, pitch: size, thickness: 0, slack: 0 };
  });
  const [ys, xs] = rulings.map(({ box: { from, to }, count }) =>
    Int32Array.from({ length: count }, (_, tile) =>
      Math.min(to - 1, from + tile * size + (size >> 1)),
    ),
  );
  const open = new Uint8Array(ys.length * xs.length);
  const { ink, threshold, cols } = tones;
  ys.forEach((y, row) => {
    for (let col = 0; col < xs.length; col++)
      open[row * xs.length + col] = (ink[y * cols + xs[col]] - threshold) >>> 31;
  });
  return layoutOf(tones, rulings, open, { inscribed: [], isRuled: false, asCells: false });
}

function sampleTiles(tones: Tones, rulings: Ruling[]): TileLayout | undefined {
  const [down, across] = rulings;
  const size = { rows: down.count, cols: across.count };
  const open = new Uint8Array(size.rows * size.cols);
  const inscribed: Cell[] = [];
  const noise = tones.isSoft ? 0.1 : 0;
  for (let tile = 0; tile < open.length; tile++) {
    const cell = cellAt(size, tile);
    const inside: Box = [insideOf(down, cell.row), insideOf(across, cell.col)];
    const amount = inkIn(tones, inside) / areaOf(inside);
    open[tile] = Number(amount < 1 - noise);
    if (amount <= noise || amount >= 1 - noise) continue;
    if (outlineShare(tones, inside) !== 0 || down.pitch < 10 || inscribed.push(cell) > 2)
      return undefined;
  }
  if (!open.includes(0) || !open.includes(1)) return undefined;
  const lines = down.slack > 0 ? linesBetween(tones, rulings, open) : { faint: 0, dark: 0 };
  // Dark lines between only some floor tiles are thin walls, which tiles would lose.
  if (lines.dark > 0 && lines.dark < 0.95 && lines.faint < 0.95) return undefined;
  if (lines.dark > 0.05 && lines.dark < 0.95 && !tones.isSoft) return undefined;
  const isRuled = lines.faint > 0.9;
  // Lines ruled through the middle of each tile, as in a plot, make its quarters look like tiles.
  const cornerOf = (tile: number): number =>
    tile - (tile % 2) - (Math.floor(tile / size.cols) % 2) * size.cols;
  if (
    !isRuled &&
    size.rows % 2 === 0 &&
    size.cols % 2 === 0 &&
    open.every((it, tile) => it === open[cornerOf(tile)])
  ) {
    const doubled = rulings.map((it) => ({ ...it, count: it.count / 2, pitch: 2 * it.pitch }));
    return layoutOf(
      tones,
      doubled,
      open.filter((_, tile) => tile === cornerOf(tile)),
      { inscribed: [], isRuled, asCells: true },
    );
  }
  return layoutOf(tones, rulings, open, { inscribed, isRuled, asCells: !isRuled });
}

/** Of the seams between floor tiles, the share that shows any line, and the share that is as dark as wall. */
function linesBetween(
  tones: Tones,
  rulings: Ruling[],
  open: Uint8Array,
): { faint: number; dark: number } {
  const cols = rulings[1].count;
  let [seams, faint, dark] = [0, 0, 0];
  open.forEach((isOpen, tile) => {
    const place = [Math.floor(tile / cols), tile % cols];
    for (const axis of [0, 1]) {
      if (!isOpen || place[axis] === 0 || !open[tile - (axis === 0 ? cols : 1)]) continue;
      const found = crossings(tones, rulings, axis, place[axis], place[1 - axis]);
      if (found.length === 0) continue;
      const weakest = Math.min(...found.map((values) => values.reduce((a, b) => Math.max(a, b))));
      seams++;
      faint += Number(weakest >= 14);
      dark += Number(weakest >= tones.threshold);
    }
  });
  return { faint: faint / (seams || 1), dark: dark / (seams || 1) };
}

function layoutOf(
  tones: Tones,
  rulings: Ruling[],
  open: Uint8Array,
  { inscribed, isRuled, asCells }: { inscribed: Cell[]; isRuled: boolean; asCells: boolean },
): TileLayout {
  const size = { rows: rulings[0].count, cols: rulings[1].count };
  const hasPosts = isLattice({ ...size, open }, 0);
  const facts = { tones, isRuled, hasPosts };
  if (hasPosts && asCells) {
    const cells = { rows: size.rows >> 1, cols: size.cols >> 1 };
    return {
      ...facts,
      ...buildThinWalls(cells, exitsBetweenPosts(cells, open)),
      rulings: rulings.map((it) => ({
        ...it,
        count: it.count >> 1,
        pitch: 2 * it.pitch,
        thickness: it.pitch,
      })),
      inscribed: inscribed.map(({ row, col }) => ({
        row: Math.min(row >> 1, cells.rows - 1),
        col: Math.min(col >> 1, cells.cols - 1),
      })),
      description: `the picture is a lattice of ${cells.rows} by ${cells.cols} cells`,
    };
  }
  const unit = Number(rulings[1].pitch.toFixed(1));
  const description =
    unit === 1
      ? 'each pixel is a tile'
      : `a tile is ${unit} pixels wide${isRuled ? ', between ruled lines' : ''}`;
  return { ...facts, grid: Grid.fromTiles({ ...size, open }), rulings, inscribed, description };
}

function exitsBetweenPosts({ rows, cols }: Size, open: Uint8Array): Uint8Array {
  const width = 2 * cols + 1;
  return new Uint8Array(rows * cols).map((_, cell) => {
    const room = (2 * Math.floor(cell / cols) + 1) * width + 2 * (cell % cols) + 1;
    return exitsOf([-width, 1, width, -1].map((step) => open[room + step] === 1));
  });
}

// From pixels to a maze, whichever library decoded them.
import { solve } from '@mazeworks/core';
import { contains, describeCell } from '@mazeworks/core/internal';
import type { Reading } from '../formats/codec.js';
import { isSavedMap, readOccupancy, SAVER } from '../formats/ros/occupancy.js';
import { ambiguous } from '../parse-error.js';
import type { Source } from '../source.js';
import {
  areaOf,
  boundsOf,
  type Box,
  framesIn,
  inkIn,
  outlineShare,
  isFramed,
  isSameBox,
  wholeOf,
} from './boxes.js';
import type { Image } from './image.js';
import { readLattice } from './lattice.js';
import type { Layout } from './layout.js';
import { markedEnds, marksOf } from './marks.js';
import { isPixelArt, readPixels, readTiles, type TileLayout } from './tiles.js';
import { type Tones, tonesOf, wallTone } from './tones.js';

/** Ruled lines have at least this much ink. */
const FAINTEST_LINE = 20;

interface View {
  readonly tones: Tones;
  readonly box: Box;
}

/** A picture in pixels that mean nothing to its user, as an SVG's do, is `isScalable`. */
export function readPicture(source: Source, image: Image, { isScalable = false } = {}): Reading {
  source.omitted.push('the picture itself');
  if (isSavedMap(source, image)) return readOccupancy(source, image, SAVER);
  const ways = remembered(tonesOf(image, wallTone(source.options)));
  const [tones] = ways;
  const { tileSize } = source.options;
  if (tileSize && !isScalable) source.used.add('tileSize');
  const understood =
    tileSize && !isScalable ? readPixels(tones, wholeOf(tones), tileSize) : findLayout(ways);
  const layout = understood ?? asPixels(source, tones, isScalable);

  const given = [source.givenCells('start') ?? [], source.givenCells('goal') ?? []].flat();
  const outside = given.find((cell) => !contains(layout.grid, cell));
  if (outside && !isScalable && !tileSize) {
    const size = `${layout.grid.rows} by ${layout.grid.cols}`;
    const cause = `${describeCell(outside)} lies outside the ${size} cells that the picture shows`;
    throw ambiguous(cause, undefined, [{ tileSize: 1 }]);
  }

  const [down, across] = layout.rulings.map(({ box }) => box);
  if (layout.tones.remark) source.assumptions.push(layout.tones.remark);
  if (!isSameBox([down, across], wholeOf(tones))) {
    const isMargin = isSameBox([down, across], boundsOf(layout.tones) ?? wholeOf(tones));
    source.assumptions.push(
      isMargin ? 'the margin is cut off' : 'what lies around the maze is cut off',
    );
  }
  source.assumptions.push(layout.description);
  const { grid, openings } = layout;
  const ends = markedEnds(source, layout);
  // Only posts prove that a closed border is the maze's own, and not something around it.
  const isSure = (layout as Partial<TileLayout>).hasPosts ?? true;
  const isTiles = !isSure && layout.rulings[0].pitch > 1 && !wallTone(source.options);
  if (
    isTiles &&
    ends.starts.length * ends.goals.length > 0 &&
    !solve(grid, { start: ends.starts, goal: ends.goals }).path
  )
    throw ambiguous('no light tiles join the marks, so the dark ones may be the floor', undefined, [
      { wall: 'light' },
      { wall: 'dark' },
    ]);
  return {
    grid,
    openings,
    ...ends,
    mayHideEnds: ends.mayHideEnds || !isSure,
    ...(!understood && { hasNoEnds: true }),
  };
}

/** Thin walls are the hardest to fit by chance, so they go first. Every fit is checked pixel by pixel. */
function findLayout(ways: Iterable<Tones>): Layout | undefined {
  const [first] = ways;
  const bounds = boundsOf(first);
  const framed = bounds && isFramed(first, bounds) ? bounds : undefined;
  // Spares a huge maze of single pixels the search below.
  if (framed && areaOf(framed) > 2 ** 20 && isPixelArt(first, framed))
    return readPixels(first, framed, 1);

  const views = remembered(viewsOf(ways));
  const isWhole = ({ tones, box }: View): boolean =>
    tones === first && !!framed && isSameBox(box, framed);
  for (const view of views) {
    const isThin = (corridor: number, wall: number): boolean =>
      isWhole(view)
        ? corridor >= wall + 2 && corridor > 1.15 * wall
        : corridor >= Math.max(4, (view.tones.isInverted ? 2.5 : 1.4) * wall);
    const layout = readLattice(view.tones, view.box, isThin);
    const fewest = isWhole(view) ? 1 : view.tones.isInverted ? 12 : 6;
    if (!layout || layout.grid.rows * layout.grid.cols < fewest) continue;
    // Ruled lines make wall tiles a little thinner than floor tiles.
    const [{ pitch, thickness }] = layout.rulings;
    const tiles = pitch < 3 * thickness ? readTiles(view.tones, view.box) : undefined;
    return tiles?.isRuled ? tiles : layout;
  }

  const open = framed ? undefined : readOpenMap(first);
  for (const view of views) {
    // Tiles and their negative may both be mazes, so the usual reading goes first.
    const layout = !(view.tones.isInverted && framed) && readTiles(view.tones, view.box);
    if (layout && (isWhole(view) || isConvincing(layout, !!open))) return layout;
  }
  if (open) return open;

  for (const { tones, box } of views) {
    const layout =
      !tones.isInverted && readLattice(tones, box, (corridor, wall) => corridor >= wall / 2);
    if (layout && layout.grid.rows * layout.grid.cols >= (isWhole({ tones, box }) ? 4 : 6))
      return layout;
  }
  const whole = framed && readTiles(first, framed);
  if (whole && !first.isSoft) return whole;
  const isTooSmallForMore = !first.isSoft && Math.max(first.rows, first.cols) <= 64;
  return isTooSmallForMore ? readPixels(first, framed ?? wholeOf(first), 1) : undefined;
}

/** A house on a game map is framed too, so a part of a picture must look like a maze to be taken for one. */
function isConvincing(
  { hasPosts, isRuled, tones, grid, rulings }: TileLayout,
  hasRival: boolean,
): boolean {
  if (tones.isInverted || hasRival || rulings[0].pitch < 4)
    return hasPosts && grid.rows * grid.cols >= 9;
  return hasPosts || isRuled || Math.min(grid.rows, grid.cols) >= 5;
}

/** Without a frame, only ruled lines or marks show that large squares are single tiles. */
function readOpenMap(tones: Tones): Layout | undefined {
  const whole = wholeOf(tones);
  const ruled = boundsOf({ ...tones, threshold: FAINTEST_LINE }) ?? whole;
  const [all, part] = [whole, ruled].map((box) => readTiles(tones, box));
  if (all && (all.isRuled || marksOf(all).length >= 2)) return all;
  if (part?.isRuled) return part;
  return all && !tones.isSoft ? readPixels(tones, whole, 1) : undefined;
}

/** Pixels are tiles where the caller counts in them, or where the ends will have to be asked for anyway. */
function asPixels(source: Source, tones: Tones, isScalable: boolean): Layout {
  const bounds = boundsOf(tones);
  const framed = bounds && isFramed(tones, bounds) ? bounds : undefined;
  const hasEnds = !!source.options.start && !!source.options.goal;
  const seen = !bounds
    ? 'the picture shows no walls'
    : `the picture of ${tones.cols} by ${tones.rows} pixels has ${framed ? 'an outer wall' : 'no outer wall'}, and its walls lie on no even lattice or tiles`;
  if (isScalable) throw ambiguous(seen.replace(/ of .* pixels/, ''));
  const layout = readPixels(tones, framed ?? wholeOf(tones), 1);
  if (hasEnds || (!framed && !tones.isSoft && !tones.hues))
    return { ...layout, description: `${seen}, so each pixel is a tile` };
  throw ambiguous(seen, undefined, [{ tileSize: 1 }]);
}

function* viewsOf(ways: Iterable<Tones>): Iterable<View> {
  for (const tones of ways) {
    // The corridors of any maze look somewhat like walls, so a negative must be plain to see.
    if (tones.isInverted && inkIn(tones, wholeOf(tones)) > 0.4 * areaOf(wholeOf(tones))) continue;
    for (const box of framesIn(tones)) {
      if (tones.isInverted && outlineShare(tones, box) <= 0.85) continue;
      // Where the ink was a guess, so much of a third colour may be the real wall.
      const colored = tones.hues && inkIn({ ...tones, ink: tones.hues, threshold: 1 }, box);
      if (!colored || colored < areaOf(box) / 4 || !(tones.remark ?? tones.isSoft))
        yield { tones, box };
    }
  }
}

/** Can be gone through again, and still makes each item only when it is first reached. */
function remembered<Item>(items: Iterable<Item>): Iterable<Item> {
  const made: Item[] = [];
  const rest = items[Symbol.iterator]();
  return {
    *[Symbol.iterator]() {
      for (let at = 0; ; at++) {
        const next = at < made.length ? undefined : rest.next();
        if (next?.done) return;
        if (next) made.push(next.value);
        yield made[at];
      }
    },
  };
}

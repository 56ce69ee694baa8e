import { MazeError } from '@mazeworks/core';
import { checkArgument, type OptionRules, is, type Rule } from '@mazeworks/core/internal/checks';

export interface PageOptions {
  /** A size by name, or in millimetres. Defaults to `a4`. */
  readonly paper?: 'a4' | 'letter' | { readonly width: number; readonly height: number };
  /** The blank edge of each page in millimetres. Defaults to 15. */
  readonly margin?: number;
  /** Printed at the head of each page. */
  readonly title?: string;
}

/** In points from the top left corner of the page. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const POINTS_A_MILLIMETRE = 72 / 25.4;

const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
/** PDF's own limit is 200 inches. */
const SIDE: Rule = [
  'from 30 to 5080 mm',
  (value) => typeof value === 'number' && value >= 30 && value <= 5080,
];

export const PAGE_RULES: OptionRules = { paper: is.anything, margin: is.amount, title: is.string };

/** The size of a page, and the part of it within the margins. */
export function measurePage(options: PageOptions): { size: [number, number]; body: Area } {
  const { paper = 'a4' } = options;
  if (typeof paper !== 'object' || !(paper as unknown))
    checkArgument('paper', paper, is.oneOf(Object.keys(PAPERS)));
  const { width, height } = typeof paper === 'string' ? PAPERS[paper] : paper;
  checkArgument("the paper's width", width, SIDE);
  checkArgument("the paper's height", height, SIDE);
  const margin = typeof options.margin === 'number' ? options.margin : 15;
  if (2 * margin >= Math.min(width, height))
    throw new MazeError('invalid-option', `a margin of ${margin} mm leaves nothing of the page`);
  const page = {
    x: 0,
    y: 0,
    width: width * POINTS_A_MILLIMETRE,
    height: height * POINTS_A_MILLIMETRE,
  };
  const edge = margin * POINTS_A_MILLIMETRE;
  return { size: [page.width, page.height], body: shrink(page, edge, edge, edge) };
}

export function shrink(
  { x, y, width, height }: Area,
  top: number,
  bottom: number,
  sides = 0,
): Area {
  return { x: x + sides, y: y + top, width: width - 2 * sides, height: height - top - bottom };
}

/** So many equal places in reading order, in as many columns as make a picture of this shape largest. */
export function divide(area: Area, count: number, aspect: number, gap: number): Area[] {
  const placeFor = (columns: number): Pick<Area, 'width' | 'height'> => ({
    width: (area.width + gap) / columns - gap,
    height: (area.height + gap) / Math.ceil(count / columns) - gap,
  });
  const scaleFor = (columns: number): number =>
    Math.min(placeFor(columns).width / aspect, placeFor(columns).height);
  let columns = 1;
  for (let tried = 2; tried <= count; tried++)
    if (scaleFor(tried) > scaleFor(columns)) columns = tried;
  const { width, height } = placeFor(columns);
  return Array.from({ length: count }, (_, place) => ({
    x: area.x + (place % columns) * (width + gap),
    y: area.y + Math.floor(place / columns) * (height + gap),
    width,
    height,
  }));
}

import { MazeError, type ShapeName } from '@mazeworks/core';
import { checkShape, GEOMETRIES } from '@mazeworks/core/internal';
import { checkArgument, checkOptions, is } from '@mazeworks/core/internal/checks';
import { divide, measurePage, PAGE_RULES, type PageOptions, POINTS_A_MILLIMETRE } from './page.js';

const LEAST_CELL_MILLIMETRES = 0.5;

/** Refuses a size that no such page could show, so that the maze need not be made first. */
export function checkFit(
  size: { rows: number; cols: number; shape?: ShapeName; levels?: number },
  options: PageOptions & { perPage?: number } = {},
): void {
  checkArgument('size', size, is.object);
  const { rows, cols, shape = 'square', levels = 1 } = size;
  for (const [name, value] of Object.entries({ rows, cols, levels }))
    checkArgument(name, value, is.whole(1, Number.MAX_SAFE_INTEGER), 'invalid-size');
  checkShape(shape);
  checkOptions('checkFit', options, { ...PAGE_RULES, perPage: is.whole(1, 100) });
  const floor = GEOMETRIES[shape].extent({ rows, cols });
  const across = Math.ceil(Math.sqrt(levels));
  const [width, height] = [floor[0] * across, floor[1] * Math.ceil(levels / across)];
  const [area] = divide(measurePage(options).body, options.perPage || 1, width / height, 0);
  checkCellWidth(Math.min(area.width / width, area.height / height));
}

export function checkCellWidth(points: number): void {
  if (points >= LEAST_CELL_MILLIMETRES * POINTS_A_MILLIMETRE) return;
  const cause = `the cells would be under ${LEAST_CELL_MILLIMETRES} mm wide`;
  throw new MazeError(
    'too-large',
    `${cause}: use larger paper, fewer mazes a page or a smaller maze`,
  );
}

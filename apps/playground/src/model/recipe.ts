import type { Grid } from '@mazeworks/core';
import { type GenerateOptions, generators } from '@mazeworks/generators';
import { DEFAULT_RECIPE, type Recipe } from './settings.js';

/** Squares are painted by the pixel, and any other shape by the cell. */
const MOST_CELLS = { square: 2 ** 26, shaped: 2 ** 16 };

export function isShaped({ shape, levels }: Pick<Grid, 'shape' | 'levels'>): boolean {
  return shape !== 'square' || levels > 1;
}

export function checkSize(grid: Pick<Grid, 'shape' | 'levels' | 'rows' | 'cols'>): void {
  if (grid.rows * grid.cols <= MOST_CELLS[isShaped(grid) ? 'shaped' : 'square']) return;
  throw new Error(
    isShaped(grid)
      ? 'with a shape or levels, this page takes at most 65,536 cells or 128 rings'
      : 'this page takes at most 8192 by 8192 cells',
  );
}

/** A grid's size in the terms of its shape. */
export function describeSize({ shape, levels, rows, cols, kind }: Grid): string {
  const floorRows = rows / levels;
  const square = kind === 'tiles' ? 'tiles' : 'cells with thin walls';
  const floor =
    shape === 'circle'
      ? `a circle of ${floorRows} ${floorRows === 1 ? 'ring' : 'rings'}`
      : `${floorRows} by ${cols} ${shape === 'square' ? square : `${shape} cells`}`;
  return levels > 1 ? `${levels} levels, each ${floor}` : floor;
}

/** The recipe is hidden beside a maze of one's own. The next maze takes its shape, unless the chosen generator cannot. */
export function recipeAfter(grid: Grid, last: Recipe, chosen: Partial<Recipe>): Partial<Recipe> {
  const { shape, levels, rows, cols } = grid;
  const fallback = generators[last.generator].shapes ? last : DEFAULT_RECIPE;
  const generator = chosen.generator ?? fallback.generator;
  if (!isShaped(grid) || !generators[generator].shapes)
    return { shape: 'square', levels: 1, ...chosen };
  const size = { rows: rows / levels, ...(shape !== 'circle' && { cols }) };
  return { generator, shape, levels, ...size, ...chosen };
}

/** Those that differ from the library's defaults. */
export function optionsOf({
  shape,
  levels,
  rows,
  cols,
  seed,
  braid,
  maxWeight,
}: Recipe): GenerateOptions {
  checkSize({ shape, levels, rows: rows * levels, cols: shape === 'circle' ? 4 * rows : cols });
  return {
    ...(shape !== 'square' && { shape }),
    ...(levels > 1 && { levels }),
    rows,
    ...(shape !== 'circle' && { cols }),
    seed,
    ...(braid > 0 && { braid: braid / 100 }),
    ...(maxWeight > 1 && { maxWeight }),
  };
}

/** The command that makes the same maze. */
export function commandFor(recipe: Recipe): string {
  const flags = Object.entries(optionsOf(recipe)).map(
    ([name, value]) =>
      `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} ${String(value)}`,
  );
  return `maze generate --algorithm ${recipe.generator} ${flags.join(' ')}`;
}

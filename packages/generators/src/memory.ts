import { isShaped } from '@mazeworks/core/internal';
import type { MazeGenerator } from './generator.js';
import { checkRecipe, type GenerateOptions } from './options.js';

/** The grid, and a little for most algorithms. */
const USUAL_BYTES = 1.25;

/** The neighbours of a shape, or the pieces of a mask. */
const GRAPH_BYTES = 8;

/** About how many bytes `generate` takes at its peak. It refuses the options that `generate` would. */
export function estimateMemory(generator: MazeGenerator, options: GenerateOptions): number {
  const plan = checkRecipe(generator, options, undefined, true);
  const { rows, cols, levels } = plan;
  const graph = isShaped(plan) || options.mask ? GRAPH_BYTES : 0;
  const { kind, perfect, bytesPerCell = USUAL_BYTES } = generator;
  const { braid, farthest, entrances, exits, maxWeight } = options;
  const farthestEnds = perfect && !braid ? 2 : 24;
  const tileOpenings = kind === 'tiles' && (entrances ?? exits) !== undefined ? 9 : 0;
  return (
    rows *
    cols *
    levels *
    ((isShaped(plan) ? 4 : 1) * bytesPerCell +
      graph +
      (farthest ? farthestEnds : tileOpenings) +
      (maxWeight ? 12 : 0))
  );
}

import { type Grid, MazeError } from '@mazeworks/core';
import { checkSize, invalidOption, type Size, storageOf } from '@mazeworks/core/internal';
import type { MazeGenerator, Tuning } from './generator.js';

export interface GenerateOptions extends Tuning {
  /** Required, unless a mask gives the size. */
  readonly rows?: number;
  readonly cols?: number;
  /** A whole number of 0 or more. Without one, a seed is picked and returned with the maze. */
  readonly seed?: number;
  /** The share of dead ends to open into loops, from 0 to 1. */
  readonly braid?: number;
  /** How many starts and goals to put at random openings in the border. Either implies one of the other. */
  readonly entrances?: number;
  readonly exits?: number;
  /** Puts the ends at the two cells most moves apart. */
  readonly farthest?: boolean;
  /** Gives each cell a random whole entry cost from 1 to this. */
  readonly maxWeight?: number;
  /** A grid whose open cells are the shape of the maze. They must be in one piece. */
  readonly mask?: Grid;
}

/** Refuses what cannot be made, and returns the size and the seed. */
export function checkOptions(
  generator: MazeGenerator,
  options: GenerateOptions,
): Size & { seed: number } {
  if (typeof generator.begin !== 'function') {
    throw invalidOption('generator', 'a generator such as kruskal or generators[name]', generator);
  }
  const { seed = Math.floor(Math.random() * 2 ** 32), mask, entrances, exits } = options;
  const refuse = (reason: string): never => {
    throw new MazeError('unsupported', `${generator.name} ${reason}`);
  };
  checkWhole('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  for (const name of ['entrances', 'exits', 'maxWeight'] as const)
    checkWhole(name, options[name], 1, 2 ** 30);
  for (const name of ['braid', 'density'] as const) checkShare(name, options[name]);
  if (options.density !== undefined && generator.name !== 'obstacles')
    refuse('takes no density: only obstacles does');
  if (options.pick !== undefined && generator.name !== 'growing-tree')
    refuse('takes no pick: only growing-tree does');
  if (mask && !generator.masks)
    refuse('cannot follow a mask: use one that can, such as backtracker');
  if (options.farthest && (entrances ?? exits) !== undefined) {
    throw new MazeError(
      'invalid-option',
      'farthest chooses the ends, so it cannot go with entrances or exits',
    );
  }
  return { ...sizeOf(options), seed };
}

function sizeOf(options: GenerateOptions): Size {
  const shape = options.mask && storageOf(options.mask);
  const size = { rows: options.rows ?? shape?.rows, cols: options.cols ?? shape?.cols } as Size;
  checkSize(size);
  if (!shape || (shape.rows === size.rows && shape.cols === size.cols)) return size;
  throw new MazeError(
    'invalid-size',
    `the mask is ${shape.rows} by ${shape.cols}, not ${size.rows} by ${size.cols}`,
  );
}

export function checkWhole(
  name: string,
  value: number | undefined,
  least: number,
  most: number,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw invalidOption(name, `a whole number from ${least} to ${most}`, value);
}

function checkShare(name: string, share: number | undefined): void {
  if (share === undefined || (typeof share === 'number' && share >= 0 && share <= 1)) return;
  throw invalidOption(name, 'a number from 0 to 1', share);
}

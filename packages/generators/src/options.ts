import { MazeError } from '@mazeworks/core';
import { checkSize, invalidOption } from '@mazeworks/core/internal';
import type { MazeGenerator, Tuning } from './generator.js';

export interface GenerateOptions extends Tuning {
  readonly rows: number;
  readonly cols: number;
  /** A whole number of 0 or more. Without one, a seed is picked and returned with the maze. */
  readonly seed?: number;
  /** The share of dead ends to open into loops, from 0 to 1. */
  readonly braid?: number;
}

export function checkOptions(generator: MazeGenerator, options: GenerateOptions): void {
  if (typeof generator.begin !== 'function') {
    throw invalidOption('generator', 'a generator such as kruskal or generators[name]', generator);
  }
  const { seed, braid, density } = options;
  checkSize(options);
  if (seed !== undefined && !(Number.isSafeInteger(seed) && seed >= 0)) {
    throw invalidOption('seed', 'a whole number from 0 to 2^53 - 1', seed);
  }
  checkShare('braid', braid);
  checkShare('density', density);
  if (braid && generator.kind === 'tiles') throw unsupported(generator, 'has no walls to braid');
  if (density !== undefined && generator.kind !== 'tiles') {
    throw unsupported(generator, 'takes no density: only obstacles does');
  }
}

export function pickSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

function checkShare(name: string, share: number | undefined): void {
  if (share === undefined || (typeof share === 'number' && share >= 0 && share <= 1)) return;
  throw invalidOption(name, 'a number from 0 to 1', share);
}

function unsupported(generator: MazeGenerator, reason: string): MazeError {
  return new MazeError('unsupported', `${generator.name} ${reason}`);
}

import { Grid, MazeError } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import {
  checkArgument,
  checkOptions,
  checkSize,
  invalidOption,
  is,
  type OptionRules,
  type Rule,
} from '@mazeworks/core/internal/checks';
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

const SHARE: Rule = [
  'a number from 0 to 1',
  (value) => is.amount[1](value) && (value as number) <= 1,
];
const COUNT = /* @__PURE__ */ is.whole(1, 2 ** 30);
const NUMBERS: OptionRules = {
  seed: /* @__PURE__ */ is.whole(0, Number.MAX_SAFE_INTEGER),
  entrances: COUNT,
  exits: COUNT,
  maxWeight: COUNT,
  braid: SHARE,
  density: SHARE,
};
/** The options that one generator reads, and where a refusal sends the user. */
const TUNING = [
  ['density', 'obstacles'],
  ['pick', 'growing-tree'],
] as const;
const RULES: OptionRules = {
  ...NUMBERS,
  rows: is.anything,
  cols: is.anything,
  pick: is.anything,
  farthest: is.flag,
  mask: ['a Grid', (value) => value instanceof Grid],
};

const OTHER_NAMES = { rows: /^height$/, cols: /^(width|columns)$/ };

/** Refuses what cannot be made, and returns the size and the seed. */
export function checkRecipe(
  generator: MazeGenerator,
  options: GenerateOptions,
  checkLimit = checkSize,
): Size & { seed: number } {
  checkGenerator(generator);
  checkOptions(options, RULES, OTHER_NAMES);
  // Here null and false are not "unset": they would pass for 0, or for an option that is given.
  for (const name in NUMBERS) {
    const value = options[name as keyof GenerateOptions];
    if (!value && value !== undefined) checkArgument(name, value, NUMBERS[name]);
  }
  const { seed = Math.floor(Math.random() * 2 ** 32), mask, entrances, exits } = options;
  const refuse = (reason: string): never => {
    throw new MazeError('unsupported', `${generator.name} ${reason}`);
  };
  for (const [name, owner] of TUNING) {
    if (options[name] !== undefined && !generator.tuning?.includes(name))
      refuse(`takes no ${name}: only ${owner} does`);
  }
  if (mask && !generator.masks)
    refuse('cannot follow a mask: use one that can, such as backtracker');
  if (options.farthest && (entrances ?? exits) !== undefined) {
    throw new MazeError(
      'invalid-option',
      'farthest chooses the ends, so it cannot go with entrances or exits',
    );
  }
  return { ...sizeOf(options, checkLimit), seed };
}

function sizeOf(options: GenerateOptions, checkLimit: typeof checkSize): Size {
  const shape = options.mask || undefined;
  const size = { rows: options.rows ?? shape?.rows, cols: options.cols ?? shape?.cols } as Size;
  checkLimit(size);
  if (!shape || (shape.rows === size.rows && shape.cols === size.cols)) return size;
  throw new MazeError(
    'invalid-size',
    `the mask is ${shape.rows} by ${shape.cols}, not ${size.rows} by ${size.cols}`,
  );
}

export function checkGenerator(generator: MazeGenerator): void {
  if (typeof (Object(generator) as Partial<MazeGenerator>).begin === 'function') return;
  throw invalidOption('generator', 'a generator such as kruskal or generators[name]', generator);
}

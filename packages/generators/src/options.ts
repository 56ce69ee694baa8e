import { Grid, MazeError, type ShapeName } from '@mazeworks/core';
import {
  checkFloorPlan,
  checkShape,
  type FloorPlan,
  GEOMETRIES,
  isShaped,
  needsSquares,
  type Size,
} from '@mazeworks/core/internal';
import {
  checkArgument,
  checkOptions,
  checkSize,
  invalidOption,
  is,
  type OptionRules,
  type Rule,
} from '@mazeworks/core/internal/checks';
import { BOUNDS } from './bounds.js';
import { type MazeGenerator, terrainKinds, type Tuning } from './generator.js';

export interface GenerateOptions extends Tuning {
  /** Required, unless a mask gives the size. */
  readonly rows?: number;
  readonly cols?: number;
  /** Defaults to `square`. A `circle` takes `rows` as its rings, and no `cols`. */
  readonly shape?: ShapeName;
  /** How many floors of that size to join by stairs. */
  readonly levels?: number;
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
  /** A grid whose open cells are the outline of the maze, scaled to any size that is given. They must be in one piece. */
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
  ['terrain', 'terrain'],
] as const;
const RULES: OptionRules = {
  ...NUMBERS,
  rows: is.anything,
  cols: is.anything,
  shape: is.anything,
  levels: is.anything,
  pick: is.anything,
  terrain: /* @__PURE__ */ is.oneOf(terrainKinds),
  farthest: is.flag,
  mask: ['a Grid', (value) => value instanceof Grid],
};

/** These make no difference to one maze. */
const BATCH_RULES: OptionRules = {
  ...RULES,
  count: is.anything,
  byDifficulty: is.flag,
  lastRows: /* @__PURE__ */ is.whole(1),
  split: is.string,
};

/** Merged once, since a batch checks a recipe for each maze. */
const RULES_BY_CASE = /* @__PURE__ */ [RULES, BATCH_RULES].map((it) => [it, { ...it, ...BOUNDS }]);

const OTHER_NAMES = { rows: /^height$/, cols: /^(width|columns)$/ };

/** Refuses what cannot be made, and returns the plan and the seed. */
export function checkRecipe(
  generator: MazeGenerator,
  options: GenerateOptions,
  checkLimit = checkSize,
  takesBounds = false,
): FloorPlan & { seed: number } {
  checkGenerator(generator);
  const rules = RULES_BY_CASE[Number('count' in Object(options))][Number(takesBounds)];
  checkOptions(generator.name, options, rules, OTHER_NAMES);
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
  const { shape = 'square', levels = 1 } = options;
  const plan = { ...sizeOf(options, shape), shape, levels };
  if (levels === 1 && !isShaped(plan)) {
    checkLimit(plan);
    const { leastSide = 1 } = generator;
    if (Math.min(plan.rows, plan.cols) < leastSide)
      throw new MazeError(
        'invalid-size',
        `${generator.name} needs at least ${leastSide} rows and columns`,
      );
    return { ...plan, seed };
  }
  checkFloorPlan(plan);
  if (!generator.shapes) throw needsSquares(generator.name, plan);
  if ((entrances ?? exits) !== undefined)
    throw needsSquares(entrances ? 'entrances' : 'exits', plan);
  return { ...plan, seed };
}

/** A side that is not given follows from the other, so that a mask keeps its proportions. */
function sizeOf({ rows, cols, mask }: GenerateOptions, name: ShapeName): Size {
  const shape = checkShape(name);
  if (shape.cellsInRing) {
    rows ??= mask ? Math.ceil(Math.max(mask.rows, mask.cols) / 2) : undefined;
    checkArgument('rows', rows, is.whole(1, 2 ** 20), 'invalid-size');
    if (cols !== undefined && cols !== shape.cellsInRing(Number(rows) - 1))
      throw new MazeError('invalid-size', 'a circle takes rows as its rings, and no cols');
    return { rows, cols: shape.cellsInRing(Number(rows) - 1) } as Size;
  }
  if (!mask) return { rows, cols } as Size;
  for (const [side, given] of Object.entries({ rows, cols }))
    checkArgument(side, given ?? 1, is.whole(1), 'invalid-size');
  const [width, height] = GEOMETRIES[name].extent({ rows: 1000, cols: 1000 });
  const colsARow = (mask.cols / mask.rows) * (height / width);
  rows ??= cols === undefined ? mask.rows : Math.max(1, Math.round(cols / colsARow));
  return { rows, cols: cols ?? Math.max(1, Math.round(rows * colsARow)) };
}

export function checkGenerator(generator: MazeGenerator): void {
  if (typeof (Object(generator) as Partial<MazeGenerator>).begin === 'function') return;
  throw invalidOption('generator', 'a generator such as kruskal or generators[name]', generator);
}

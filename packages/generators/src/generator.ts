import type { GridKind, Maze } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import type { Random } from './random.js';
import type { GridBuilder } from './grid-builder.js';

/** A way to make mazes, and its promises. */
export interface MazeGenerator {
  readonly name: string;
  /** One sentence on how it works. */
  readonly summary: string;
  readonly kind: GridKind;
  /** Exactly one route joins any two cells, until the maze is braided. */
  readonly perfect: boolean;
  /** It can fill a mask. */
  readonly masks?: boolean;
  /** It needs only a cell's neighbours, and so takes a `shape` and `levels`. */
  readonly shapes?: boolean;
  /** The fewest rows and columns that it takes, where that is more than 1. */
  readonly leastSide?: number;
  /** @internal Where its ends belong, unless an option places them. */
  readonly endsOf?: (size: Size) => Required<Pick<Maze, 'starts' | 'goals' | 'openings'>>;
  /** @internal Peak bytes a cell with the grid's own, where that is more than usual. */
  readonly bytesPerCell?: number;
  /** @internal The options that it alone reads. */
  readonly tuning?: readonly (keyof Tuning)[];
  /** @internal Present where it can stream. */
  readonly planRows?: (random: Random, size: Size) => RowPlanner;
  /** @internal */
  begin(builder: GridBuilder, random: Random, tuning: Tuning): Carver;
}

/** Options that only one generator reads. */
export interface Tuning {
  /** For `obstacles`: the share of tiles to block, from 0 to 1. Defaults to 0.25. */
  readonly density?: number;
  /** For `growing-tree`: which cell grows next. Defaults to `mix`, half newest and half random. */
  readonly pick?: PickRule;
  /** For `terrain`: what the ground costs. Defaults to `patches`. */
  readonly terrain?: TerrainKind;
}

export const terrainKinds = ['patches', 'roads', 'slopes'] as const;
export type TerrainKind = (typeof terrainKinds)[number];

export type PickRule = 'newest' | 'oldest' | 'random' | 'mix' | PickWeights;

/** The odds of each choice. */
export interface PickWeights {
  readonly newest?: number;
  readonly oldest?: number;
  readonly random?: number;
}

/** Fills `plan` with the north and east exits of each cell of a row. Rows come in order. */
export type RowPlanner = (plan: Uint8Array, row: number) => void;

/**
 * `carve` opens a way and `wall` closes one.
 * `walk`, `backtrack` and `skip` move on and leave the grid as it was.
 */
export type CarveAction = 'carve' | 'wall' | 'walk' | 'backtrack' | 'skip';

/** Work on a grid that can be left and resumed after any step. */
export interface Carver {
  /** True as soon as no step remains. */
  readonly done: boolean;
  /** What the last step did, and at which cell. */
  readonly action: CarveAction;
  readonly cell: number;
  /** Where a random walk stood before the last call of `advance`. */
  readonly from?: number;
  /** Where the scan began that found the last step's cell, if a scan found it. */
  readonly scannedFrom?: number | undefined;
  /** The cell that is part of the maze before any step, where the steps do not show it. */
  readonly root?: number;
  /** Takes from one to `budget` steps and returns how many. Called only until `done`. */
  advance(budget: number): number;
}

import { type Cell, type Grid, type Maze, type Opening, Run } from '@mazeworks/core';
import { anyStorageOf, cellAt, gridFrom, isShaped, watchGrid } from '@mazeworks/core/internal';
import { cannotHonour } from '@mazeworks/core/internal/checks';
import { BOUNDS, type Bounds, brokenBound, solutionOf } from './bounds.js';
import type { CarveAction, Carver, MazeGenerator } from './generator.js';
import { GridBuilder } from './grid-builder.js';
import { checkRecipe, type GenerateOptions } from './options.js';
import { Random, Stream } from './random.js';
import { Braid } from './reshape/braid.js';
import { placeEnds } from './reshape/ends.js';
import { gridWithin } from './reshape/mask.js';
import { scatterWeights } from './reshape/weights.js';
import { shapedGrid } from './shaped-grid.js';
import { ShapeBuilder } from './shape-builder.js';

export interface GeneratedMaze extends Maze {
  readonly openings: readonly Opening[];
  /** The name of the generator. */
  readonly algorithm: string;
  readonly seed: number;
}

/** A step changes only the walls around its cell. */
export interface CarveStep {
  readonly action: CarveAction;
  readonly cell: Cell;
  /** Where the random walk of `wilson` or `aldous-broder` stood before this step. */
  readonly from?: Cell;
  /** `hunt-and-kill` was stuck, and scanned in reading order from here to `cell`. */
  readonly scannedFrom?: Cell;
}

const WHILE_CARVING = 'while it was being carved';

/** A maze in the making. */
export class Carving extends Run<CarveStep, GeneratedMaze> {
  /** The grid as it stands after the last step. Editing it before the end throws `grid-changed`. */
  readonly grid: Grid;
  readonly seed: number;
  /** For `wilson`: the cell that the maze consists of at first. */
  readonly root: Cell | undefined;
  readonly #generator: MazeGenerator;
  readonly #options: GenerateOptions & Bounds;
  readonly #builder: GridBuilder;
  #pendingBraid: number;
  /** The stage that takes the next step, and the one that took the last. */
  #stage: Carver;
  #lastStage: Carver;
  #assertUnchanged: () => void;

  /** @internal */
  constructor(generator: MazeGenerator, options: GenerateOptions) {
    super();
    // A batch's options may be passed on with the seed of one of its mazes, to make that again.
    const hasSeed = (Object(options) as GenerateOptions).seed !== undefined;
    const plan = checkRecipe(generator, options, undefined, hasSeed);
    const { rows, cols, seed } = plan;
    const { mask, braid = 0 } = options;
    if (mask) this.grid = gridWithin(mask, plan);
    else if (isShaped(plan)) this.grid = shapedGrid(plan);
    else
      this.grid = gridFrom({
        rows,
        cols,
        kind: generator.kind,
        cells: new Uint8Array(rows * cols),
        revision: 0,
      });
    const graph = anyStorageOf(this.grid).shaped?.graph;
    this.seed = seed;
    this.#generator = generator;
    this.#options = { ...options };
    this.#builder = graph
      ? new ShapeBuilder(this.grid, graph)
      : new GridBuilder(this.grid, Boolean(mask));
    this.#pendingBraid = braid;
    this.#stage = generator.begin(this.#builder, new Random(seed, Stream.Carving), options);
    this.#lastStage = this.#stage;
    this.root = this.#stage.root === undefined ? undefined : cellAt(this.grid, this.#stage.root);
    this.#assertUnchanged = watchGrid(this.grid, WHILE_CARVING);
    // A maze that needs no step is finished now.
    this.advance(0);
  }

  protected get finished(): boolean {
    return this.#stage.done;
  }

  protected work(budget: number): number {
    this.#assertUnchanged();
    const storage = anyStorageOf(this.grid);
    // Sharing the grid swaps its cells for a copy. That stays with the threads, and carving goes on here.
    if (storage.isShared) storage.cells = this.#builder.cells;
    storage.isShared = false;
    const taken = this.#stage.advance(budget);
    storage.revision++;
    this.#assertUnchanged = watchGrid(this.grid, WHILE_CARVING);
    this.#lastStage = this.#stage;
    if (this.#stage.done && this.#pendingBraid > 0) {
      const random = new Random(this.seed, Stream.Braiding);
      this.#stage = new Braid(this.#builder, random, this.#pendingBraid);
      this.#pendingBraid = 0;
    }
    return taken;
  }

  protected lastStep(): CarveStep {
    const { action, cell, from, scannedFrom } = this.#lastStage;
    return {
      action,
      cell: cellAt(this.grid, cell),
      ...(from !== undefined && { from: cellAt(this.grid, from) }),
      ...(scannedFrom !== undefined && { scannedFrom: cellAt(this.grid, scannedFrom) }),
    };
  }

  protected conclude(): GeneratedMaze {
    const { grid, seed } = this;
    const { maxWeight } = this.#options;
    const ends = placeEnds(this.#builder, this.#options, seed, this.#generator);
    const maze = { grid, ...ends, algorithm: this.#generator.name, seed };
    if (maxWeight) scatterWeights(maze, maxWeight, new Random(seed, Stream.Weights));
    // Carving had room for only a few stairs. The finished maze takes one anywhere, like any other grid.
    anyStorageOf(grid).shaped?.graph.joinFloors();
    const bounds = this.#options;
    const isBounded = Object.keys(BOUNDS).some(
      (name) => bounds[name as keyof Bounds] !== undefined,
    );
    const broken = isBounded && brokenBound(solutionOf(maze, bounds), bounds);
    if (broken) throw cannotHonour(`the seed ${seed}`, broken, 'use generateBatch');
    return maze;
  }
}

/** Sets up a maze to carve step by step. */
export function carve(generator: MazeGenerator, options: GenerateOptions): Carving {
  return new Carving(generator, options);
}

/** Makes a solvable maze. The same generator, options and seed always give the same one. */
export function generate(generator: MazeGenerator, options: GenerateOptions): GeneratedMaze {
  return carve(generator, options).finish();
}

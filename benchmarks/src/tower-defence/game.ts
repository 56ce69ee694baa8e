// A headless tower defence. Units walk to a base, while towers are built and pulled down in every tick.
import { type Cell, checkPath, distanceField, type Grid } from '@mazeworks/core';

export interface Unit {
  cell: Cell;
}

/** What a game needs of its path finding. */
export interface Navigator {
  readonly avoidsCollisions?: boolean;
  /** Called once a tick, with the tiles that changed. It should return within `ms`. */
  think(edited: readonly Cell[], ms: number, units: readonly Unit[]): void;
  /** The tile to step to, or undefined to wait. */
  stepOf(unit: Unit): Cell | undefined;
}

export type CreateNavigator = (grid: Grid, base: Cell) => Navigator;

const UNITS = 300;
/** As many of the oldest are pulled down, which makes ten edits a tick. */
const TOWERS_A_TICK = 5;
const TOWERS = 2000;
const THINKING_MS = 4;

export class Game {
  steps = 0;
  readonly #grid: Grid;
  readonly #base: Cell;
  readonly #navigator: Navigator;
  readonly #anyTile: () => Cell;
  #units: Unit[] = [];
  readonly #towers: Cell[] = [];
  /** The last tick's steps, each as where it began and where it ended. */
  #taken: Cell[][] = [];

  constructor(grid: Grid, below: (limit: number) => number, createNavigator: CreateNavigator) {
    const middle = { row: grid.rows >> 1, col: grid.cols >> 1 };
    while (!grid.isOpen(middle)) middle.col++;
    const land = [...distanceField(grid, { start: middle }).cells()];
    this.#grid = grid;
    this.#base = middle;
    this.#anyTile = () => land[below(land.length)];
    this.#spawn();
    while (this.#towers.length < TOWERS) this.#build();
    this.#navigator = createNavigator(grid, middle);
  }

  tick(): void {
    const razed = this.#towers.splice(0, TOWERS_A_TICK);
    for (const tower of razed) this.#grid.setOpen(tower, true);
    const built = razed.map(() => this.#build());
    this.#navigator.think([...razed, ...built], THINKING_MS, this.#units);

    this.#taken = [];
    for (const unit of this.#units) {
      const next = this.#navigator.stepOf(unit);
      if (next) this.#taken.push([unit.cell, (unit.cell = next)]);
    }
    this.steps += this.#taken.length;
    this.#units = this.#units.filter(({ cell }) => !isSame(cell, this.#base));
    this.#spawn();
  }

  /** Whether each of the last tick's steps was a legal move, and no unit overlaps another if that was promised. */
  wasFair(): boolean {
    if (this.#navigator.avoidsCollisions && this.overlaps() > 0) return false;
    return this.#taken.every((step) => checkPath(this.#grid, step, { diagonal: true }).valid);
  }

  /** How many units stand on a tile that an earlier one is on. */
  overlaps(): number {
    return UNITS - new Set(this.#units.map(({ cell }) => `${cell.row},${cell.col}`)).size;
  }

  #spawn(): void {
    while (this.#units.length < UNITS) this.#units.push({ cell: this.#freeTile() });
  }

  #build(): Cell {
    const tower = this.#freeTile();
    this.#grid.setOpen(tower, false);
    this.#towers.push(tower);
    return tower;
  }

  #freeTile(): Cell {
    for (;;) {
      const tile = this.#anyTile();
      const isTaken =
        isSame(tile, this.#base) || this.#units.some(({ cell }) => isSame(cell, tile));
      if (this.#grid.isOpen(tile) && !isTaken) return tile;
    }
  }
}

export function isSame(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

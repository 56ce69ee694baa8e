import type { Cell } from '@mazeworks/core';
import { carve, type CarveStep, type Carving, generators } from '@mazeworks/generators';
import { indexOf } from './cells.js';
import type { Track } from './player.js';
import { optionsOf } from './recipe.js';
import type { Recipe } from './settings.js';

/** How much is shown of a walk that erases no loops. */
const TRAIL_CELLS = 24;

/** A generator's run. */
export class CarvingTrack implements Track {
  readonly recipe: Recipe;
  run: Carving;
  last: CarveStep | undefined;
  /** The cell numbers of a random walk: Wilson's without its loops, or the latest of Aldous-Broder's. */
  walk: number[] = [];
  /** The latest step of hunt-and-kill that ended a scan. */
  scan: CarveStep | undefined;
  readonly #placeInWalk = new Map<number, number>();

  constructor(recipe: Recipe) {
    this.recipe = recipe;
    this.run = this.#begin();
  }

  get steps(): number {
    return this.run.steps;
  }

  get isOver(): boolean {
    return !this.run.hasNext();
  }

  restart(): void {
    this.run = this.#begin();
    this.last = this.scan = undefined;
    this.#shortenWalk(0);
  }

  advance(count: number, isToEnd: boolean): void {
    // Only a walk or a scan that someone may look at needs every step described.
    if (isToEnd || (this.last && !this.last.from && this.recipe.generator !== 'hunt-and-kill')) {
      this.#shortenWalk(0);
      count -= this.run.advance(count - 1);
    }
    for (; count > 0 && this.run.hasNext(); count--) this.#follow((this.last = this.run.next()));
  }

  #follow(step: CarveStep): void {
    const { action, cell, from } = step;
    if (step.scannedFrom) this.scan = step;
    if (!from) this.#shortenWalk(0);
    else if (this.recipe.generator !== 'wilson')
      this.walk = [...this.walk.slice(-TRAIL_CELLS, -1), ...[from, cell].map(this.#numberOf)];
    else if (action === 'walk') {
      // The walk stays in view while it is carved, until the next one begins.
      if (this.walk.at(-1) !== this.#numberOf(from)) this.#shortenWalk(0);
      for (const index of [from, cell].map(this.#numberOf)) {
        this.#shortenWalk(this.#placeInWalk.get(index) ?? this.walk.length);
        this.#placeInWalk.set(index, this.walk.push(index) - 1);
      }
    }
  }

  #shortenWalk(length: number): void {
    for (const index of this.walk.splice(length)) this.#placeInWalk.delete(index);
  }

  readonly #numberOf = (cell: Cell): number => indexOf(this.run.grid, cell);

  #begin(): Carving {
    return carve(generators[this.recipe.generator], optionsOf(this.recipe));
  }
}

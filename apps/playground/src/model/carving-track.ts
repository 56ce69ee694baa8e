import { carve, type CarveStep, type Carving, generators } from '@mazeworks/generators';
import type { Track } from './player.js';
import type { Recipe } from './settings.js';

export class CarvingTrack implements Track {
  readonly recipe: Recipe;
  run: Carving;
  last: CarveStep | undefined;

  constructor({ generator, rows, cols, seed, braid }: Recipe) {
    this.recipe = { generator, rows, cols, seed, braid };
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
    this.last = undefined;
  }

  advance(count: number): void {
    this.run.advance(count - 1);
    if (this.run.hasNext()) this.last = this.run.next();
  }

  #begin(): Carving {
    const { generator, rows, cols, seed, braid } = this.recipe;
    return carve(generators[generator], { rows, cols, seed, braid: braid / 100 });
  }
}

import { Bit, cellAt, firstHeading } from '@mazeworks/core/internal';
import { Queue } from '@mazeworks/core/internal/collections';
import type { CarveAction, Carver } from './generator.js';
import type { GridBuilder } from './grid-builder.js';

/** Blocks the tiles that a pattern names, then reopens as few as it takes to join the first corner to the last. */
export class Blocking implements Carver {
  action: CarveAction = 'skip';
  cell = 0;
  readonly #builder: GridBuilder;
  readonly #isBlocked: (tile: number) => boolean;
  /** The tiles to reopen, known once all are placed. */
  #blockers: number[] | undefined;

  /** `isBlocked` is asked once for each tile, in reading order. */
  constructor(builder: GridBuilder, isBlocked: (tile: number) => boolean) {
    this.#builder = builder;
    this.#isBlocked = isBlocked;
    builder.clear();
    if (builder.area <= 2) this.#blockers = [];
  }

  get done(): boolean {
    return this.#blockers?.length === 0;
  }

  advance(budget: number): number {
    const blocker = this.#blockers?.pop();
    if (blocker === undefined) return this.#scatter(budget);
    this.#builder.grid.setOpen(cellAt(this.#builder, blocker), true);
    this.action = 'carve';
    this.cell = blocker;
    return 1;
  }

  /** Decides the tiles between the two corners, in reading order. */
  #scatter(budget: number): number {
    const builder = this.#builder;
    const { cells } = builder;
    const lastTile = cells.length - 2;
    const first = this.cell + 1;
    const last = Math.min(this.cell + budget, lastTile);
    for (let cell = first; cell <= last; cell++) {
      if (!this.#isBlocked(cell)) continue;
      while (cells[cell] !== 0) builder.build(cell, firstHeading(cells[cell]));
      cells[cell] = Bit.Solid;
    }
    this.action = cells[last] & Bit.Solid ? 'wall' : 'skip';
    this.cell = last;
    if (last === lastTile) this.#blockers = fewestBlockers(builder);
    return last - first + 1;
  }
}

/** Floods all that is open before it breaks into one more layer of blocked tiles. */
function fewestBlockers(builder: GridBuilder): number[] {
  const { cells, steps } = builder;
  const goal = cells.length - 1;
  const arrival = new Uint8Array(cells.length); // one more than the heading; 0 until reached
  let front = new Queue();
  let nextLayer = new Queue();
  front.push(0);
  arrival[0] = 1;
  while (arrival[goal] === 0) {
    if (front.size === 0) [front, nextLayer] = [nextLayer, front];
    const cell = front.shift();
    for (let sides = builder.sidesOnGrid(cell); sides !== 0; sides &= sides - 1) {
      const heading = firstHeading(sides);
      const next = cell + steps[heading];
      if (arrival[next] !== 0) continue;
      arrival[next] = heading + 1;
      (cells[next] & Bit.Solid ? nextLayer : front).push(next);
    }
  }
  const blockers: number[] = [];
  for (let cell = goal; cell !== 0; cell -= steps[arrival[cell] - 1]) {
    if (cells[cell] & Bit.Solid) blockers.push(cell);
  }
  return blockers;
}

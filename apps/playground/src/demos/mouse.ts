import { type Maze, MazeError } from '@mazeworks/core';
import { explore, type MouseStep } from '@mazeworks/mouse';
import { allCells, beside, indexOf, indicesOf } from '../model/cells.js';
import type { State } from '../model/history.js';
import { arrow } from '../view/pen.js';
import type { Scene } from '../view/scene.js';
import { count, number, place, READY } from '../view/words.js';
import type { Demo } from './table.js';

/** A micromouse in a maze that it does not know. Fog lies on the cells that it has not sensed. */
export class MouseDemo implements Demo {
  readonly legend = { uncarved: 'Fog: not yet sensed', current: 'The mouse', path: 'Its best run' };
  readonly #maze: Maze;
  #run: ReturnType<typeof explore>;
  #last: MouseStep | undefined;

  constructor({ maze }: State) {
    if (maze.grid.kind === 'tiles') throw new MazeError('unsupported', 'a mouse needs thin walls');
    this.#maze = maze;
    this.#run = this.#begin();
  }

  get steps(): number {
    return this.#run.steps;
  }

  get isOver(): boolean {
    return !this.#run.hasNext();
  }

  get counts(): string {
    const { rows, cols } = this.#maze.grid;
    const sensed = this.#run.knowledge.notes.length;
    return `Micromouse · ${number(sensed)} of ${count(rows * cols, 'cell')} sensed · engine explore`;
  }

  get story(): string {
    const { result, steps } = this.#run;
    if (result?.path)
      return `Its best run has ${count(result.path.length - 1, 'move')}, and its score is ${number(result.score)}.`;
    if (result) return 'The mouse has found that there is no way to the goal.';
    if (!this.#last) return READY;
    const { action, cell, heading } = this.#last;
    const deed = action === 'move' ? `drove to ${place(cell)}` : `turned to face ${heading}`;
    return `Step ${number(steps)}: ${deed}.`;
  }

  restart(): void {
    this.#run = this.#begin();
    this.#last = undefined;
  }

  /** A step may take milliseconds, so it takes one, and the player calls again while it has time. */
  advance(): void {
    this.#last = this.#run.next();
  }

  sceneAt(): Scene {
    const { grid } = this.#maze;
    const { knowledge, result } = this.#run;
    const { cell, heading } = knowledge.robot;
    // Our mouse colours each cell that it has sensed.
    const sensed = new Set(knowledge.notes.map((note) => indexOf(grid, note.cell)));
    const fog = allCells(grid).filter((_, index) => !sensed.has(index));
    return {
      maze: this.#maze,
      path: indicesOf(grid, result?.path ?? []),
      paintUnder(pen) {
        pen.fill(fog, `${pen.palette.uncarved}e0`);
      },
      paintOver(pen) {
        const [centre, ahead] = [pen.centre(cell), pen.centre(beside(cell, heading))];
        pen.badge(centre, pen.palette.current, 0.36 * pen.cellSize);
        pen.lines(arrow(centre, ahead, -0.2, 0.22), pen.palette.floor, 0.08);
      },
    };
  }

  #begin(): ReturnType<typeof explore> {
    const { grid, starts, goals } = this.#maze;
    return explore(grid, { start: starts[0], goal: goals });
  }
}

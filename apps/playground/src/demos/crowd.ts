import { Crowd, type Unit } from '@mazeworks/agents';
import { type Cell, type Grid, type Maze, MazeError } from '@mazeworks/core';
import { cellAt, indexOf, isAt } from '../model/cells.js';
import { between } from '../model/geometry.js';
import type { State } from '../model/history.js';
import type { Scene } from '../view/scene.js';
import { count, number } from '../view/words.js';
import type { Demo } from './table.js';

/** A crowd looks one step ahead, and in a narrow maze may jam. It is stopped after this many steps with no new best. */
const MOST_IDLE_STEPS = 500;

/** Two groups of agents, round the start and round the goal, that change places. */
export class CrowdDemo implements Demo {
  steps = 0;
  readonly legend = { start: 'Agents from S', goal: 'Agents from G' };
  readonly #maze: Maze;
  /** Those round the start, and then as many round the goal. */
  readonly #places: readonly Cell[];
  #crowd: Crowd;
  #units: Unit[] = [];
  #before: readonly Cell[] = [];
  #best = { onTheirWay: Infinity, step: 0 };

  constructor({ maze, settings }: State) {
    const { grid, starts, goals } = (this.#maze = maze);
    const [first, second] = [starts[0], goals[0]].map((end) => cellsFrom(grid, end));
    if (!first.some(isAt(goals[0]))) throw new MazeError('unsupported', 'no way joins S and G');
    const ours = first.slice(0, settings.units);
    const theirs = second.filter((cell) => !ours.some(isAt(cell))).slice(0, settings.units);
    if (theirs.length < settings.units)
      throw new MazeError('unsupported', `there is no room for ${2 * settings.units} agents`);
    this.#places = [...ours, ...theirs];
    this.#crowd = this.#gather();
  }

  get isOver(): boolean {
    return this.#onTheirWay === 0 || this.steps >= this.#best.step + MOST_IDLE_STEPS;
  }

  get counts(): string {
    return `${count(this.#units.length, 'agent')} · ${number(this.#onTheirWay)} on their way · engine Crowd`;
  }

  get story(): string {
    if (this.#onTheirWay === 0) return `All have arrived, after ${count(this.steps, 'step')}.`;
    if (this.isOver) return 'The crowd is jammed. Give it more room to pass.';
    return this.steps === 0
      ? 'Ready. Play, or take one step at a time.'
      : `Step ${number(this.steps)}: each agent made one move or waited.`;
  }

  restart(): void {
    this.#crowd = this.#gather();
  }

  advance(steps: number): void {
    for (; steps > 0 && !this.isOver; steps--) {
      this.#before = this.#units.map(({ cell }) => cell);
      const onTheirWay = this.#crowd.step();
      this.steps++;
      if (onTheirWay < this.#best.onTheirWay) this.#best = { onTheirWay, step: this.steps };
    }
  }

  sceneAt(progress: number): Scene {
    return {
      maze: this.#maze,
      paintOver: (pen) => {
        for (const [at, { cell }] of this.#units.entries()) {
          const place = between(pen.centre(this.#before[at]), pen.centre(cell), progress);
          const [color, rounding] =
            2 * at < this.#units.length ? [pen.palette.start, 1] : [pen.palette.goal, 0.4];
          pen.badge(place, color, Math.max(2, 0.32 * pen.cellSize), rounding);
        }
      },
    };
  }

  get #onTheirWay(): number {
    return this.#units.filter(({ cell, goal }) => !isAt(cell)(goal as Cell)).length;
  }

  /** The agent that stands in front gets the farthest goal, so that few must pass through their own group. */
  #gather(): Crowd {
    const crowd = new Crowd(this.#maze.grid);
    this.#units = this.#places.map((start, at, all) =>
      crowd.add({ start, goal: all[all.length - 1 - at] }),
    );
    this.#before = this.#places;
    this.#best = { onTheirWay: Infinity, step: (this.steps = 0) };
    return crowd;
  }
}

/** The cells that can be reached from one, breadth first. A set's loop also meets what is added during it. */
function cellsFrom(grid: Grid, first: Cell): Cell[] {
  const reached = new Set([indexOf(grid, first)]);
  for (const index of reached)
    for (const next of grid.neighbors(cellAt(grid, index))) reached.add(indexOf(grid, next));
  return Array.from(reached, (index) => cellAt(grid, index));
}

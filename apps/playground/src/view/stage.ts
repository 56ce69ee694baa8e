import type { Cell, Maze, SolverName } from '@mazeworks/core';
import { generators } from '@mazeworks/generators';
import { find } from '../dom.js';
import type { CarvingTrack } from '../model/carving-track.js';
import type { Session } from '../model/session.js';
import { Camera } from './camera.js';
import { Card } from './card.js';
import { readPalette } from './palette.js';
import type { Scene } from './scene.js';
import { count, lengthOf, narrateCarving, narrateSearch, number, promiseOf } from './words.js';

/** The cards: one for each solver of the race, or one for a maze in the making. */
export class Stage {
  readonly camera = new Camera();
  /** The keyboard's place on the maze. */
  cursor: Cell = { row: 0, col: 0 };
  readonly #session: Session;
  readonly #onNewCanvas: (canvas: HTMLCanvasElement) => void;
  readonly #container = find('#lanes', HTMLElement);
  readonly #cards: Card[] = [];
  #copied: { maze: Maze; exits: Uint8Array } | undefined;

  constructor(session: Session, onNewCanvas: (canvas: HTMLCanvasElement) => void) {
    this.#session = session;
    this.#onNewCanvas = onNewCanvas;
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(this.#cards[0].canvas, factor);
  }

  /** Returns what the cards say of their last steps. */
  show(heat: Uint8Array | undefined): string {
    const { carving, maze, lanes } = this.#session;
    this.#setCount(carving ? 1 : lanes.length);
    const scenes = carving ? [this.#showCarving(carving)] : maze ? this.#showRace(maze, heat) : [];
    const palette = readPalette();
    for (const [index, scene] of scenes.entries()) {
      const card = this.#cards[index];
      const cursor = card.canvas.matches(':focus-visible') ? this.cursor : undefined;
      this.camera.follow(scene.maze.grid);
      card.paint({ ...scene, cursor }, this.camera, palette);
    }
    return carving
      ? narrateCarving(carving)
      : lanes.map((lane) => `${lane.solver.name}: ${narrateSearch(lane)}`).join(' ');
  }

  #showCarving(track: CarvingTrack): Scene {
    const { name, summary } = generators[track.recipe.generator];
    const { grid } = track.run;
    const counts = `Carving with ${name}: ${count(track.steps, 'step')}`;
    this.#cards[0].label({ counts, step: narrateCarving(track), promise: summary });
    return {
      maze: { grid, starts: [], goals: [] },
      exits: grid.toExits(),
      current: track.last?.cell,
    };
  }

  #showRace(maze: Maze, heat: Uint8Array | undefined): Scene[] {
    const { lanes } = this.#session;
    if (this.#copied?.maze !== maze) this.#copied = { maze, exits: maze.grid.toExits() };
    const { exits } = this.#copied;
    return lanes.map((lane, index) => {
      const { solver, result, scene, path, last } = lane;
      const { shades } = scene;
      const counts = `${number(lane.visited)} visited · ${result ? lengthOf(result) : `${number(lane.scene.frontierSize)} in the front`}`;
      this.#cards[index].label(
        { counts, step: narrateSearch(lane), promise: promiseOf(solver) },
        solver.name,
        lanes.length > 1,
      );
      return { maze, exits, shades, heat, path, current: result ? undefined : last?.cell };
    });
  }

  #setCount(count: number): void {
    while (this.#cards.length > count) this.#cards.pop()?.root.remove();
    while (this.#cards.length < count) this.#cards.push(this.#createCard(this.#cards.length));
    this.#container.style.setProperty('--columns', String(count === 4 ? 2 : count));
  }

  #createCard(index: number): Card {
    const session = this.#session;
    const card = new Card();
    card.select.addEventListener('change', () => {
      session.setSearch({
        solvers: session.settings.solvers.with(index, card.select.value as SolverName),
      });
    });
    card.removeButton.addEventListener('click', () => {
      session.setSearch({ solvers: session.settings.solvers.toSpliced(index, 1) });
      this.#cards[0].select.focus();
    });
    new ResizeObserver(session.changed).observe(card.canvas);
    this.#onNewCanvas(card.canvas);
    this.#container.append(card.root);
    return card;
  }
}

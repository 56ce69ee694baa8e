import type { Cell, SolverName } from '@mazeworks/core';
import { generators } from '@mazeworks/generators';
import { find } from '../dom.js';
import type { Fields } from '../jobs/tasks.js';
import type { CarvingTrack } from '../model/carving-track.js';
import { isOnGrid } from '../model/cells.js';
import { geometryOf } from '../model/geometry.js';
import { type Lane, MOST_LISTED } from '../model/lane.js';
import type { Session } from '../model/session.js';
import { Camera } from './camera.js';
import { Card } from './card.js';
import { readPalette } from './palette.js';
import type { Scene } from './scene.js';
import { count, countsOf, narrateCarving, narrateSearch, promiseOf } from './words.js';

/** The cards: one for each solver of the race, or one for a maze in the making. */
export class Stage {
  readonly camera = new Camera();
  readonly #session: Session;
  readonly #onNewCanvas: (canvas: HTMLCanvasElement) => void;
  readonly #container = find('#lanes', HTMLElement);
  readonly #cards: Card[] = [];
  #pointed: Cell | undefined;
  #active = 0;

  constructor(session: Session, onNewCanvas: (canvas: HTMLCanvasElement) => void) {
    this.#session = session;
    this.#onNewCanvas = onNewCanvas;
  }

  /** The lane that was last pointed at or focused, which the lesson follows. */
  get lane(): Lane {
    const { lanes } = this.#session.race;
    return lanes.at(this.#active) ?? lanes[0];
  }

  /** The cell under the pointer or the keyboard's cursor. */
  get pointed(): Cell | undefined {
    const { state, carving } = this.#session;
    return !carving && this.#pointed && isOnGrid(state.maze.grid, this.#pointed)
      ? this.#pointed
      : undefined;
  }

  pointAt(cell: Cell | undefined): void {
    if (cell?.row !== this.#pointed?.row || cell?.col !== this.#pointed?.col)
      this.#session.changed();
    this.#pointed = cell;
  }

  get cellSize(): number {
    return this.camera.frameOn(this.#cards[0].canvas).cellSize;
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(this.#cards[0].canvas, factor);
  }

  /** Returns what the cards say of their last steps. */
  show(fields: Fields): string {
    const { carving } = this.#session;
    const { lanes } = this.#session.race;
    this.#setCount(carving ? 1 : lanes.length);
    const scenes = carving
      ? [this.#showCarving(carving)]
      : lanes.map((lane, index) => ({ ...fields, ...this.#showLane(lane, this.#cards[index]) }));
    const palette = readPalette();
    this.camera.follow(geometryOf(scenes[0].maze));
    for (const [index, scene] of scenes.entries())
      this.#cards[index].paint(scene, this.camera, palette);
    return carving
      ? narrateCarving(carving)
      : lanes.map((lane) => `${lane.name}: ${narrateSearch(lane)}`).join(' ');
  }

  #showCarving(track: CarvingTrack): Scene {
    const { name, summary } = generators[track.recipe.generator];
    const counts = `Carving with ${name}: ${count(track.steps, 'step')}`;
    this.#cards[0].label({ counts, step: narrateCarving(track), promise: summary });
    return {
      maze: { grid: track.run.grid, starts: [], goals: [] },
      walk: track.walk,
      current: track.last?.cell,
    };
  }

  #showLane(lane: Lane, card: Card): Scene {
    const { maze, lesson, passageMarks, path, result, last } = lane;
    const { pointed } = this;
    const isRace = this.#cards.length > 1;
    card.label(
      { counts: countsOf(lane), step: narrateSearch(lane), promise: promiseOf(lane.solver) },
      lane.name,
      isRace,
    );
    card.root.classList.toggle('active', isRace && lane === this.lane);
    return {
      maze,
      passageMarks,
      path,
      settings: this.#session.settings,
      shades: lane.scene.shades,
      showsFrontier: lesson.frontier === 'neighbours',
      waiting:
        lesson.frontier === 'listed' ? lane.frontier(MOST_LISTED).map(({ cell }) => cell) : [],
      current: result ? undefined : last?.cell,
      pointed: pointed && { cell: pointed, parent: lane.nodeAt(pointed)?.parent },
    };
  }

  #setCount(count: number): void {
    while (this.#cards.length > count) this.#cards.pop()?.root.remove();
    while (this.#cards.length < count) this.#cards.push(this.#createCard(this.#cards.length));
    this.#container.style.setProperty('--columns', String(Math.min(2, count)));
  }

  #createCard(index: number): Card {
    const session = this.#session;
    const card = new Card();
    card.select.addEventListener('change', () => {
      session.change({
        solvers: session.settings.solvers.with(index, card.select.value as SolverName),
      });
    });
    card.removeButton.addEventListener('click', () => {
      session.change({ solvers: session.settings.solvers.toSpliced(index, 1) });
      this.#cards[0].select.focus();
    });
    for (const type of ['pointerenter', 'focusin']) {
      card.root.addEventListener(type, () => {
        this.#active = index;
        session.changed();
      });
    }
    new ResizeObserver(session.changed).observe(card.canvas);
    this.#onNewCanvas(card.canvas);
    this.#container.append(card.root);
    return card;
  }
}

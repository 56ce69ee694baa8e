import type { Cell, SolverName } from '@mazeworks/core';
import { generators } from '@mazeworks/generators';
import type { Demo } from '../demos/table.js';
import { find } from '../dom.js';
import type { Fields } from '../jobs/fields.js';
import type { CarvingTrack } from '../model/carving-track.js';
import { cellAt, indexOf, isOnGrid } from '../model/cells.js';
import { geometryOf } from '../model/geometry.js';
import { type Lane, MOST_LISTED } from '../model/lane.js';
import type { Session } from '../model/session.js';
import { Camera } from './camera.js';
import { Card } from './card.js';
import { readPalette } from './palette.js';
import type { Scene } from './scene.js';
import {
  count,
  countsOf,
  describeCell,
  narrateCarving,
  narrateSearch,
  promiseOf,
} from './words.js';

/** The cards: one for each solver of the race, or one for a demo or a maze in the making. */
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

  /** What is known of that cell. */
  get pointedText(): string {
    const { state, race } = this.#session;
    const lane = race.demo ? undefined : this.lane;
    return this.pointed ? describeCell(state.maze.grid, this.pointed, lane) : '';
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
  show(extras: Fields & Pick<Scene, 'portalFrom'>): string {
    const { carving } = this.#session;
    const { lanes, demo } = this.#session.race;
    this.#setCount((carving ?? demo) ? 1 : lanes.length);
    const lone = carving ? this.#showCarving(carving) : demo && this.#showDemo(demo);
    const scenes = lone
      ? [lone]
      : lanes.map((lane, index) => ({ ...extras, ...this.#showLane(lane, this.#cards[index]) }));
    const palette = readPalette();
    this.camera.follow(geometryOf(scenes[0].maze));
    for (const [index, card] of this.#cards.entries()) {
      card.root.classList.toggle('active', scenes.length > 1 && lanes[index] === this.lane);
      card.root.classList.toggle('refused', !lone && !!lanes[index].refusal);
      card.paint(scenes[index], this.camera, palette);
    }
    if (carving) return narrateCarving(carving);
    return demo?.story ?? lanes.map((lane) => `${lane.name}: ${narrateSearch(lane)}`).join(' ');
  }

  #showCarving(track: CarvingTrack): Scene {
    const { name, summary } = generators[track.recipe.generator];
    const { grid, root } = track.run;
    const counts = `Carving with ${name}: ${count(track.steps, 'step')}`;
    const { scannedFrom, cell } = track.scan ?? {};
    const [first, last] = [scannedFrom, cell].map((it) => (it ? indexOf(grid, it) : NaN));
    this.#cards[0].label({ counts, step: narrateCarving(track), promise: summary });
    return {
      maze: { grid, starts: [], goals: [] },
      isCarving: true,
      root,
      highlighted: Array.from({ length: last - first + 1 }, (_, at) =>
        cellAt(grid, first + at),
      ).filter((it) => grid.isOpen(it)),
      walk: track.walk,
      current: track.last?.cell,
    };
  }

  #showDemo(demo: Demo): Scene {
    const { pointed } = this;
    const texts = { counts: demo.counts, step: demo.story, promise: '' };
    this.#cards[0].label(texts, undefined, 'Close the example');
    return {
      ...demo.sceneAt(this.#session.player.progress),
      pointed: pointed && { cell: pointed },
    };
  }

  #showLane(lane: Lane, card: Card): Scene {
    const { maze, lesson, passageMarks, path, result, last } = lane;
    const { pointed } = this;
    const isRace = this.#cards.length > 1;
    card.label(
      { counts: countsOf(lane), step: narrateSearch(lane), promise: promiseOf(lane.solver) },
      lane.name,
      isRace ? `Remove ${lane.name}` : undefined,
    );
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
      const { solvers, demo } = session.settings;
      session.change(demo === 'none' ? { solvers: solvers.toSpliced(index, 1) } : { demo: 'none' });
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

import { type Maze, solvers } from '@mazeworks/core';
import { CarvingTrack } from './carving-track.js';
import { Lane } from './lane.js';
import { Player } from './player.js';
import type { Recipe, Settings } from './settings.js';

/** Past this, playing from the start would take minutes. */
const MOST_CELLS_TO_PLAY_UNASKED = 10_000;

/** Everything that the page shows. Whoever changes it calls `changed`, and the page is drawn again. */
export class Session {
  readonly player = new Player();
  settings: Settings;
  /** The last finished maze. Each edit makes a new object. */
  maze: Maze | undefined;
  /** Whether the settings alone give that maze. */
  isAsGenerated = true;
  carving: CarvingTrack | undefined;
  lanes: readonly Lane[] = [];
  notice = '';
  readonly changed: () => void;
  #recipeOfMaze: Recipe | undefined;
  #isWatched = false;

  constructor(settings: Settings, changed: () => void) {
    this.settings = settings;
    this.changed = changed;
  }

  /** Starts on a new maze: as fast as it can, or for watching. */
  generate(changes: Partial<Settings> = {}, isWatched = false): void {
    this.settings = { ...this.settings, ...changes };
    this.carving = new CarvingTrack(this.settings);
    this.#isWatched = isWatched;
    this.player.load([this.carving]);
    if (isWatched) this.player.play();
    else this.player.seek(Infinity);
    this.say('');
  }

  /** Gives up a maze in the making for the one before, or else stops where it is. */
  cancel(): void {
    this.player.pause();
    if (this.carving && this.maze) {
      this.settings = { ...this.settings, ...this.#recipeOfMaze };
      this.carving = undefined;
      this.#race(0);
    }
    this.changed();
  }

  open(maze: Maze): void {
    if (maze.grid.weighted) this.#makeAbleTo('weights');
    this.isAsGenerated = false;
    this.#begin(maze, true);
  }

  /** Searches again as far as before, so that a finished path follows the edit. */
  edit(maze: Maze): void {
    this.maze = maze;
    this.isAsGenerated = false;
    this.#race(this.player.aim);
  }

  setSearch(changes: Partial<Pick<Settings, 'solvers' | 'diagonal'>>): void {
    this.settings = { ...this.settings, ...changes };
    if (changes.diagonal) this.#makeAbleTo('diagonals');
    if (!this.carving) this.#race(this.player.aim);
    this.changed();
  }

  say(notice: string): void {
    this.notice = notice;
    this.changed();
  }

  tick(seconds: number): void {
    this.player.tick(seconds);
    if (!this.carving?.isOver) return;
    this.isAsGenerated = true;
    this.#recipeOfMaze = this.carving.recipe;
    this.#begin(this.carving.run.finish(), !this.#isWatched);
  }

  /** A lone solver that would refuse gives way to one that takes everything. In a race it says why instead. */
  #makeAbleTo(ability: 'weights' | 'diagonals'): void {
    const [name, ...rivals] = this.settings.solvers;
    if (rivals.length === 0 && !solvers[name][ability])
      this.settings = { ...this.settings, solvers: ['dijkstra'] };
  }

  #begin(maze: Maze, shouldRun: boolean): void {
    this.maze = maze;
    this.carving = undefined;
    this.#race(0);
    const isSmall = maze.grid.rows * maze.grid.cols <= MOST_CELLS_TO_PLAY_UNASKED;
    const mayMove = isSmall && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (shouldRun && mayMove) this.player.play();
    else this.player.seek(shouldRun ? Infinity : 0);
  }

  #race(target: number): void {
    const { maze, settings } = this;
    if (!maze) return;
    this.lanes = settings.solvers.map((name) => new Lane(maze, solvers[name], settings.diagonal));
    this.player.load(this.lanes, target);
    this.changed();
  }
}

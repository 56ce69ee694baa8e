import type { Maze } from '@mazeworks/core';
import { generate, generators } from '@mazeworks/generators';
import { CarvingTrack } from './carving-track.js';
import { Draft } from './draft.js';
import { History, type State } from './history.js';
import { Race } from './race.js';
import { Player } from './player.js';
import { optionsOf } from './recipe.js';
import { fitRules } from './rules.js';
import { DEFAULTS, NO_MARKS, type Settings } from './settings.js';

/** Past this, playing from the start would take minutes. */
const MOST_CELLS_TO_PLAY_UNASKED = 10_000;

/** One change by the user, with all the work that follows from it: carving, overlays and the search. */
export interface Transaction {
  /** A drawing, or its undo or redo. */
  readonly isEdit: boolean;
  status: 'working' | 'done' | 'cancelled';
  /** As it was before the change. */
  readonly history: History;
  readonly restoreRace: () => void;
}

interface Opening {
  /** The race waits at this step, instead of running. */
  readonly step?: number;
}

export interface GenerateOptions extends Opening {
  readonly isWatched?: boolean;
  /** If this is still the latest transaction, the new maze becomes part of it. */
  readonly within?: Transaction;
}

/** A maze in the making. It has its own player, so the race before it stays as it was. */
interface Making extends Opening {
  readonly track: CarvingTrack;
  readonly player: Player;
  settings: Settings;
}

/** Everything that the page shows: the state, its history, and the run. Each change calls `changed`, which draws the page again. */
export class Session {
  readonly race = new Race();
  stepsPerSecond = 1;
  notice = '';
  /** The latest. */
  transaction: Transaction;
  readonly changed: () => void;
  readonly #mayMove: () => boolean;
  #history: History;
  /** It becomes a transaction only if it changes something. */
  #edit: { draft: Draft; transaction: Transaction } | undefined;
  #making: Making | undefined;
  /** The first maze only stands in until the address has been read, so undo does not return to it. */
  #isStandIn = true;

  constructor(changed: () => void, mayMove: () => boolean) {
    this.changed = changed;
    this.#mayMove = mayMove;
    const maze = generate(generators[DEFAULTS.generator], optionsOf(DEFAULTS));
    this.#history = new History({ maze, isGenerated: true, settings: DEFAULTS });
    this.race.follow(this.state);
    this.transaction = this.#newTransaction();
  }

  get state(): State {
    return this.#edit?.draft.state ?? this.#history.current;
  }

  /** Those of the maze that is shown, even while it is being carved. */
  get settings(): Settings {
    return (this.#making ?? this.state).settings;
  }

  /** The maze that is shown, if no recipe gives it. */
  get ownMaze(): Maze | undefined {
    return this.#making || this.state.isGenerated ? undefined : this.state.maze;
  }

  get carving(): CarvingTrack | undefined {
    return this.#making?.track;
  }

  get player(): Player {
    return (this.#making ?? this.race).player;
  }

  get isDrawing(): boolean {
    return !!this.#edit;
  }

  /** Starts on a new maze, as fast as it can or for watching. It throws if the recipe cannot be followed. */
  generate(recipe: Partial<Settings>, { isWatched, step, within }: GenerateOptions = {}): void {
    const isSameMaze = !this.ownMaze && Object.keys(recipe).length === 0;
    const settings = { ...this.settings, ...(!isSameMaze && NO_MARKS), ...recipe };
    const [track, player] = [new CarvingTrack(settings), new Player()];
    this.#begin(within);
    this.#making = { track, player, settings, step: isWatched ? 0 : step };
    player.load([track], isWatched ? 0 : Infinity);
    if (isWatched) player.play();
  }

  open(maze: Maze, changes: Partial<Settings> = {}, { step }: Opening = {}): void {
    this.#begin();
    const settings = { ...this.state.settings, ...NO_MARKS, ...changes };
    this.#arrive({ maze, isGenerated: false, settings }, step);
  }

  /** For any setting outside the recipe. */
  change(changes: Partial<Settings>): void {
    this.#begin();
    const settings = { ...this.settings, ...changes };
    if (this.#making) this.#making.settings = settings;
    else this.#commit({ ...this.state, settings }, !changes.solvers);
  }

  /** Hears that no work is left, so there is nothing to cancel. */
  settle(): void {
    if (!this.#making && this.transaction.status === 'working') this.transaction.status = 'done';
  }

  /** Puts everything back as it was before the change that is being worked on. Returns whether there was one. */
  cancel(): boolean {
    const { transaction } = this;
    if (transaction.status !== 'working') return false;
    transaction.status = 'cancelled';
    this.#making = this.#edit = undefined;
    this.#isStandIn = false;
    this.#history = transaction.history;
    transaction.restoreRace();
    this.say('');
    return true;
  }

  /** Goes on with the current edit, or begins one. All until `finishEdit` is undone as one. */
  edit(change: (draft: Draft) => void): void {
    if (this.#making) return;
    this.#edit ??= { draft: new Draft(this.state), transaction: this.#newTransaction(true) };
    change(this.#edit.draft);
    this.changed();
  }

  finishEdit(): void {
    const edit = this.#edit;
    this.dropEdit();
    if (!edit || edit.draft.state === this.state) return;
    this.transaction = edit.transaction;
    this.say('');
    this.#commit(edit.draft.state, true);
  }

  dropEdit(): void {
    this.#edit = undefined;
    this.changed();
  }

  canUndo(steps: 1 | -1): boolean {
    return this.#making ? steps === 1 : this.#history.canGo(-steps);
  }

  /** -1 is redo. */
  undo(steps: 1 | -1): void {
    this.finishEdit();
    if (!this.canUndo(steps)) return;
    if (this.#making) {
      this.cancel();
      return;
    }
    this.transaction = this.#newTransaction(!!this.ownMaze);
    this.#history.go(-steps);
    this.race.follow(this.state);
    this.say('');
  }

  say(notice: string): void {
    this.notice = notice;
    this.changed();
  }

  /** Puts a sentence before the rest of the notice. */
  sayFirst(sentence: string): void {
    this.say(`${sentence} ${this.notice}`.trim());
  }

  tick(seconds: number): void {
    this.race.follow(this.state);
    this.player.tick(this.stepsPerSecond * seconds);
    if (!this.#making?.track.isOver) return;
    const { track, settings, step } = this.#making;
    if (!this.state.isGenerated) this.#add('Undo brings back your own maze.');
    this.#arrive({ maze: track.run.finish(), isGenerated: true, settings }, step);
  }

  #newTransaction(isEdit = false): Transaction {
    const history = this.#history.copy();
    return { isEdit, status: 'working', history, restoreRace: this.race.checkpoint() };
  }

  /** A change to a maze in the making is part of its transaction. */
  #begin(within?: Transaction): void {
    this.finishEdit();
    const goesOn = this.#making ?? (within === this.transaction && within.status !== 'cancelled');
    if (goesOn) this.transaction.status = 'working';
    else this.transaction = this.#newTransaction();
    this.say('');
  }

  #arrive(state: State, step: number | undefined): void {
    const { player } = this.race;
    const { grid } = state.maze;
    const { settings, notes } = fitRules(state.settings, grid);
    this.#making = undefined;
    for (const note of notes) this.#add(note);
    this.#commit({ ...state, settings }, true);
    const shouldPlay = grid.rows * grid.cols <= MOST_CELLS_TO_PLAY_UNASKED && this.#mayMove();
    player.seek(step ?? (shouldPlay ? 0 : Infinity));
    if (step === undefined && shouldPlay) player.play();
  }

  /** A lone solver that refuses the new state gives way to one that takes it. In a race each says why instead. */
  #commit(state: State, maySwapSolver: boolean): void {
    this.race.follow(state);
    const [{ name, refusal }, ...rivals] = this.race.lanes;
    if (maySwapSolver && refusal && rivals.length === 0 && !this.race.demo) {
      const swapped: State = { ...state, settings: { ...state.settings, solvers: ['dijkstra'] } };
      this.race.follow(swapped);
      if (this.race.lanes[0].refusal) this.race.follow(state);
      else {
        this.#add(
          `The solver is now dijkstra in place of ${name}, because ${refusal.split(': use')[0]}.`,
        );
        state = swapped;
      }
    }
    if (this.#isStandIn) {
      this.#history = new History(state);
      this.settle();
    } else {
      // From the history before the transaction, so that all its parts are undone as one.
      this.#history = this.transaction.history.copy();
      this.#history.push(state);
    }
    this.#isStandIn = false;
    this.changed();
  }

  #add(sentence: string): void {
    this.notice = `${this.notice} ${sentence}`.trim();
  }
}

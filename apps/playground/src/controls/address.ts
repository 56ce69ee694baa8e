import type { Maze } from '@mazeworks/core';
import { loadDemo } from '../demos/table.js';
import { messageOf } from '../dom.js';
import { fromAddress, type Source, toAddress } from '../model/address.js';
import { inPageTerms } from '../model/labels.js';
import { markedCells } from '../model/rules.js';
import type { Session, Transaction } from '../model/session.js';
import { DEFAULT_RECIPE, KEYS, NO_MARKS, type Settings } from '../model/settings.js';
import { Entries } from './entries.js';
import { recallText, rememberText, warnOfStore } from './storage.js';

/** Browsers refuse a page that rewrites its address ten times a second, as a held key would. */
const MS_BETWEEN_STEPS = 150;

/** What the page shows, as far as its address depends on it. */
interface View {
  readonly maze: Maze | undefined;
  readonly settings: Settings;
  readonly step: number | undefined;
  readonly transaction: Transaction;
  readonly isCancelled: boolean;
}

/** Keeps the address and the state alike, so that a reload, Back and a link all give the maze at its step. */
export class Address {
  readonly #session: Session;
  readonly #entries: Entries;
  #written: View | undefined;
  #writtenAt = -Infinity;
  /** Where the latest maze of one's own is kept. An older one is kept anew, since the store may have dropped it. */
  #kept: { maze: Maze; source: Source } | undefined;
  /** The step that the link asked for, until the run has come that far. */
  #linkStep: number | undefined;
  #visits = 0;
  #work: Promise<void> | undefined;
  #isLost = false;

  constructor(session: Session) {
    this.#session = session;
    this.#entries = new Entries(() => {
      this.#visit(location.hash);
    });
    addEventListener('beforeunload', (event) => {
      const { state } = session;
      const isUnwritten = !!this.#work || session.ownMaze !== this.#written?.maze;
      if (this.#isLost || (!state.isGenerated && isUnwritten)) event.preventDefault();
    });
    const misplaced = KEYS.filter((key) => new URLSearchParams(location.search).has(key));
    this.#visit(
      location.hash || (recallText('address') ?? ''),
      misplaced.map((key) => `${key}, which belongs after the #`),
    );
  }

  update(isUrgent = false): void {
    const session = this.#session;
    const { ownMaze: maze, settings, transaction, player, carving } = session;
    if (session.isDrawing || this.#work || (carving && this.#entries.isLinkOf(transaction))) return;
    this.#checkLinkStep();
    const isWaiting = !carving && !player.isPlaying && !player.isOver && player.aim < Infinity;
    const step = isWaiting ? Math.floor(player.aim) : undefined;
    const isCancelled = transaction.status === 'cancelled';
    const view: View = { maze, settings, step, transaction, isCancelled };
    const changes = (Object.keys(view) as (keyof View)[]).filter(
      (key) => view[key] !== this.#written?.[key],
    );
    const isEarly =
      changes.join() === 'step' && performance.now() < this.#writtenAt + MS_BETWEEN_STEPS;
    if (isEarly && !isUrgent) session.changed();
    else if (changes.length > 0) this.#track(this.#write(view));
  }

  /** Undefined where the maze is too large for one. */
  async link(): Promise<string | undefined> {
    do {
      await this.#work;
      if (this.#entries.holdsCancelledLink) this.#written = undefined;
      this.update(true);
    } while (this.#work);
    return fromAddress(location.hash).source?.kind === 'stored' ? undefined : location.href;
  }

  #track(task: Promise<void>): void {
    const work = task
      .catch((error: unknown) => {
        this.#isLost = true;
        this.#session.say(`The address does not hold this maze: ${messageOf(error)}.`);
      })
      .finally(() => {
        if (this.#work === work) this.#work = undefined;
        this.#session.changed();
      });
    this.#work = work;
  }

  #visit(hash: string, misplaced: readonly string[] = []): void {
    this.#written = undefined;
    this.#track(this.#read(hash, misplaced, ++this.#visits));
  }

  async #read(hash: string, misplaced: readonly string[], visit: number): Promise<void> {
    const session = this.#session;
    const { settings, source, step, ...link } = fromAddress(hash);
    const ignored = [...misplaced, ...link.ignored];
    try {
      await loadDemo(settings.demo);
      const maze = source && (await (await import('../jobs/keeping.js')).recall(source));
      if (visit !== this.#visits) return;
      if (maze) {
        this.#kept = { maze, source };
        session.open(maze, settings, { step });
      } else session.generate(settings, { step });
      this.#linkStep = step;
    } catch (error) {
      const others = [
        ...(markedCells(settings).length > 0 ? [' and its marks'] : []),
        ...(step === undefined ? [] : [' and its step']),
        ...(settings.demo === 'none' ? [] : [' and its example']),
      ];
      ignored.push(`the maze${others.join('')}, because ${inPageTerms(messageOf(error))}`);
      session.generate({ ...settings, ...DEFAULT_RECIPE, ...NO_MARKS, demo: 'none' });
    }
    this.#entries.noteLink(session.transaction);
    if (ignored.length > 0) session.sayFirst(`Ignored in the link: ${ignored.join(', ')}.`);
  }

  #checkLinkStep(): void {
    const { player, transaction } = this.#session;
    if (this.#linkStep === undefined || player.isBehind) return;
    if (this.#entries.isLinkOf(transaction) && player.isOver && player.position < this.#linkStep)
      this.#session.sayFirst(`Ignored in the link: step=${this.#linkStep}, which is past the end.`);
    this.#linkStep = undefined;
  }

  async #write(view: View): Promise<void> {
    const { maze, settings, step, transaction } = view;
    const [before, visit, earlier] = [this.#written, this.#visits, this.#kept];
    [this.#written, this.#writtenAt] = [view, performance.now()];
    const isNewMaze = !!maze && maze !== earlier?.maze;
    // An edit outdates the copy of the edit before it.
    const outdated = this.#entries.isSharedBy(transaction) ? earlier?.source : undefined;
    const { source, saved } = isNewMaze
      ? await (await import('../jobs/keeping.js')).keep(maze, outdated)
      : { source: maze && earlier?.source, saved: undefined };
    if (visit !== this.#visits) return;
    const address = toAddress({ settings, source, step });
    await this.#entries.show(address, transaction, !!this.#session.carving);
    if (this.#entries.holdsCancelledLink)
      this.#session.say('Cancelled. The address still holds the link, so a reload tries it again.');
    // A page with no address shows the last drawing of any tab. A setting changed in another tab is not one.
    const isMarked = !!before && transaction.isEdit && !haveSameMarks(before.settings, settings);
    const isRemembered =
      source && fromAddress(recallText('address') ?? '').source?.text === source.text;
    if (isNewMaze || isMarked || (before && isRemembered))
      rememberText('address', toAddress({ settings, source }));
    if (maze && source) this.#kept = { maze, source };
    if (saved) await this.#watch(saved);
  }

  async #watch(saving: Promise<void>): Promise<void> {
    this.#isLost = await saving.then(
      () => false,
      () => true,
    );
    if (this.#isLost) this.#kept = undefined;
    warnOfStore(
      this.#isLost
        ? 'A maze too large for the address will be lost, so save it as a file before you leave.'
        : '',
    );
  }
}

function haveSameMarks(a: Settings, b: Settings): boolean {
  return (Object.keys(NO_MARKS) as (keyof Settings)[]).every((key) => a[key] === b[key]);
}

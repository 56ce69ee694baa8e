import { setImmediate } from 'node:timers/promises';
import { MazeError } from '@mazeworks/core';
import { is, type OptionRules } from '@mazeworks/core/internal/checks';

export interface Progress {
  /** Only parts, and a file of version 1, are checked first. Reducing counts as searching. */
  readonly stage: 'checking' | 'copying' | 'searching' | 'tracing';
  readonly done: number;
  /** A search ends sooner if it meets an end. */
  readonly total: number;
}

export interface Watching {
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: (progress: Progress) => void;
}

export const WATCHING: OptionRules = { signal: is.object, onProgress: is.callable };

/** Work that says how far it is every few milliseconds. */
export type Work<Result = void> = Generator<Progress, Result>;

const SLICE_MS = 10;

/** Cuts long work into slices, between which it reports, lets the event loop run, and may be cancelled. */
export class Watch {
  readonly #options: Watching;
  readonly #assertOpen: () => void;
  #due = 0;

  constructor({ signal, onProgress }: Watching, assertOpen = (): void => undefined) {
    this.#options = { signal, onProgress };
    this.#assertOpen = assertOpen;
    this.assertLive();
  }

  assertLive(): void {
    const { signal } = this.#options;
    if (signal && signal.aborted) throw new MazeError('cancelled', 'the work was cancelled');
    this.#assertOpen();
  }

  async report(progress: Progress): Promise<void> {
    const { onProgress } = this.#options;
    if (performance.now() >= this.#due) {
      if (onProgress) onProgress(progress);
      await setImmediate();
      this.#due = performance.now() + SLICE_MS;
    }
    this.assertLive();
  }

  async finish<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      const piece = work.next();
      if (piece.done) return piece.value;
      // Thrown into the work, so that it closes its files.
      await this.report(piece.value).catch((error: unknown) => work.throw(error));
    }
  }
}

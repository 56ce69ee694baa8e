import { setImmediate } from 'node:timers/promises';
import { MazeError, type RouteOptions } from '@mazeworks/core';

export interface Progress {
  /** Only a file of version 1 is checked and copied first. */
  readonly stage: 'checking' | 'copying' | 'searching' | 'tracing';
  readonly done: number;
  /** A search ends sooner if it meets an end. */
  readonly total: number;
}

export interface Watching {
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: (progress: Progress) => void;
}

export interface FileSolveOptions extends Partial<Pick<RouteOptions, 'start' | 'goal'>>, Watching {}

/** Work that says how far it is every few milliseconds. */
export type Work<Result> = Generator<Progress, Result>;

/** Does it in slices, between which the event loop runs. */
export async function finish<Result>(
  work: Work<Result>,
  { signal, onProgress }: Watching,
): Promise<Result> {
  for (;;) {
    if (signal && signal.aborted) throw new MazeError('cancelled', 'the work was cancelled');
    const piece = work.next();
    if (piece.done) return piece.value;
    if (onProgress) onProgress(piece.value);
    await setImmediate();
  }
}

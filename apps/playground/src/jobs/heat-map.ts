import type { Maze } from '@mazeworks/core';
import type { Session } from '../model/session.js';
import type { Jobs } from './jobs.js';
import { pack } from './packed-maze.js';

/** Keeps the distances up to date while the heat map is on. */
export class HeatMap {
  /** During an edit these lag a moment behind, rather than flicker. */
  field: { levels: Uint8Array; farthest: number } | undefined;
  readonly #session: Session;
  readonly #jobs: Jobs;
  #asked: { maze: Maze; diagonal: boolean } | undefined;

  constructor(session: Session, jobs: Jobs) {
    this.#session = session;
    this.#jobs = jobs;
  }

  update(): void {
    const { maze, carving, settings } = this.#session;
    const { heat, diagonal } = settings;
    if (!heat || carving || !maze) {
      this.#jobs.cancel('heat');
      this.field = this.#asked = undefined;
    } else if (maze !== this.#asked?.maze || diagonal !== this.#asked.diagonal) {
      if (maze.grid !== this.#asked?.maze.grid) this.field = undefined;
      this.#asked = { maze, diagonal };
      this.#jobs.start('heat', { maze: pack(maze), diagonal }, (reply) => {
        if ('value' in reply) this.field = reply.value;
        else this.#session.say(`No heat map: ${reply.failure.message}.`);
      });
    }
  }
}

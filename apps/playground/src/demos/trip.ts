import { between, distance, type Point } from '../model/geometry.js';
import type { Track } from '../model/player.js';

/** A unit's way along a line, at one cell's length a step. */
export class Trip implements Track {
  steps = 0;
  protected line: readonly Point[] = [];

  get isOver(): boolean {
    return this.steps >= this.#lastStep;
  }

  restart(): void {
    this.steps = 0;
  }

  advance(count: number): void {
    this.steps = Math.min(this.#lastStep, this.steps + count);
  }

  /** Undefined if there is no way. */
  protected placeAt(progress: number): Point | undefined {
    let left = Math.max(0, this.steps - 1 + progress);
    for (const [at, to] of this.line.slice(1).entries()) {
      const length = distance(this.line[at], to);
      if (left < length) return between(this.line[at], to, left / length);
      left -= length;
    }
    return this.line.at(-1);
  }

  get #lastStep(): number {
    const { line } = this;
    return Math.ceil(line.slice(1).reduce((sum, to, at) => sum + distance(line[at], to), 0));
  }
}

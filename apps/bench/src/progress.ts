import { SingleBar } from 'cli-progress';
import { notice } from './failure.js';

const LOG_EVERY_MS = 30_000;

/** A bar with the time left on a terminal. Elsewhere a line now and then, for a job's log. */
export class Progress {
  readonly #bar = new SingleBar({
    format: '{bar} {percentage}% | {left} | {label}',
    barsize: 24,
    clearOnComplete: true,
    // Leaves the terminal's modes alone, so that no way of dying needs to restore them.
    linewrap: true,
  });
  readonly #total: number;
  readonly #began = Date.now();
  #logged = Date.now();
  #done = 0;

  constructor(total: number) {
    this.#total = total;
    if (process.stderr.isTTY) this.#bar.start(total, 0, { left: 'starting', label: '' });
  }

  /** Says how much of the total is done, and what is under way. */
  show(done: number, label: string): void {
    const now = Date.now();
    this.#done = Math.max(this.#done, done);
    const share = this.#done / this.#total;
    const left = share > 0 ? timeLeft(((now - this.#began) * (1 - share)) / share) : 'starting';
    if (process.stderr.isTTY) {
      const room = Math.max(0, (process.stderr.columns || 80) - 54);
      this.#bar.update(this.#done, { left, label: label.slice(0, room) });
    } else if (now - this.#logged >= LOG_EVERY_MS) {
      this.#logged = now;
      notice(`${Math.floor(share * 100)}%, ${left}: ${label}`);
    }
  }

  stop(): void {
    this.#bar.stop();
  }
}

function timeLeft(ms: number): string {
  return ms < 100_000
    ? `about ${Math.ceil(ms / 1e3)} s left`
    : `about ${Math.round(ms / 6e4)} min left`;
}

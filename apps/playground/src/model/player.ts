/** A run that can be played. The same steps come again after a restart, which is how it goes back. */
export interface Track {
  readonly steps: number;
  readonly isOver: boolean;
  restart(): void;
  /** Takes up to `count` steps. With `isToEnd`, nobody is looking at the steps on the way. */
  advance(count: number, isToEnd: boolean): void;
}

/** Of each frame in playback. The rest is left for drawing and for input. */
const WORK_MS = 10;
/** A jump works this many times as long as the page draws, or a slow device would do little but draw. */
const JUMP_WORK_PER_DRAWING = 3;
/** Input waits no longer than this for a jump. */
const LONGEST_WORK_MS = 100;
const STEPS_BETWEEN_CLOCK_READINGS = 1024;

/** Keeps tracks in step with each other, and works towards a target in slices of time. */
export class Player {
  isPlaying = false;
  #tracks: readonly Track[] = [];
  #target = 0;
  /** The place that tracks were loaded at. Playback does not fall behind it while they catch up. */
  #loadedAt = 0;
  /** When the last frame broke off short of the target, if it did. */
  #brokeOffAt: number | undefined;

  get position(): number {
    return Math.max(0, ...this.#tracks.map(({ steps }) => steps));
  }

  get isOver(): boolean {
    return this.#tracks.every(({ isOver }) => isOver);
  }

  /** It has not yet reached the step that was asked for. */
  get isBehind(): boolean {
    return this.#lagging().length > 0;
  }

  /** The step that was asked for. It is Infinity once playback or a step has reached the end. */
  get aim(): number {
    return this.#target;
  }

  /** How much of the last step to show, for whatever glides from cell to cell. */
  get progress(): number {
    return this.isPlaying ? this.#target % 1 : 1;
  }

  /** Tracks that end before the target leave it as it is, so later ones can still reach it. */
  load(tracks: readonly Track[], target = 0): void {
    const { isPlaying } = this;
    this.#tracks = tracks;
    this.seek(target);
    this.#loadedAt = target;
    this.isPlaying = isPlaying;
  }

  play(): void {
    this.seek(this.isOver ? 0 : this.position);
    this.isPlaying = true;
  }

  pause(): void {
    this.seek(this.position);
  }

  step(change: number): void {
    const from =
      this.isBehind && this.#target < Infinity ? Math.floor(this.#target) : this.position;
    this.seek(Math.max(0, from + change));
  }

  seek(target: number): void {
    this.isPlaying = false;
    this.#loadedAt = 0;
    this.#target = target;
    for (const track of this.#tracks) if (track.steps > target) track.restart();
  }

  /** Does one frame's work. `steps` is how far playback is due to move. */
  tick(steps: number): void {
    if (this.isPlaying)
      this.#target = Math.min(this.#target, Math.max(this.position, this.#loadedAt) + 1) + steps;
    const deadline = this.#deadline();
    const target = Math.floor(this.#target);
    while (performance.now() < deadline) {
      const lagging = this.#lagging();
      if (lagging.length === 0) break;
      for (const track of lagging)
        track.advance(
          Math.min(STEPS_BETWEEN_CLOCK_READINGS, target - track.steps),
          target === Infinity,
        );
    }
    if (this.isOver) {
      if (this.#target !== this.#loadedAt) this.#target = Infinity;
      this.isPlaying = false;
    }
    this.#brokeOffAt = this.isBehind ? performance.now() : undefined;
  }

  #deadline(): number {
    const now = performance.now();
    const drawingMs = this.isPlaying ? 0 : now - (this.#brokeOffAt ?? now);
    return now + Math.min(LONGEST_WORK_MS, Math.max(WORK_MS, JUMP_WORK_PER_DRAWING * drawingMs));
  }

  #lagging(): Track[] {
    return this.#tracks.filter(({ isOver, steps }) => !isOver && steps < Math.floor(this.#target));
  }
}

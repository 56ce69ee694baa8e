/** Distances are in half steps. A run goes from the start to the goal, and the best is null until one has. */
export interface Statistics {
  /** The best run's turns and effective distance, and a tenth of all. It is 2000 until the goal is reached. */
  readonly score: number;
  readonly totalDistance: number;
  readonly totalEffectiveDistance: number;
  readonly totalTurns: number;
  readonly bestRunDistance: number | null;
  readonly bestRunEffectiveDistance: number | null;
  readonly bestRunTurns: number | null;
  readonly currentRunDistance: number;
  readonly currentRunEffectiveDistance: number;
  readonly currentRunTurns: number;
}

interface Tally {
  distance: number;
  effective: number;
  turns: number;
}

const UNSOLVED_SCORE = 2000;
const RESET_PENALTY = 15;

/** Keeps the score as the source of mms does. */
export class Scoreboard {
  readonly #total: Tally = { distance: 0, effective: 0, turns: 0 };
  #current: Tally = { ...this.#total };
  #best: Tally | undefined;
  #isRunning = false;
  #penalty = 0;

  get statistics(): Statistics {
    const [total, current, best] = [this.#total, this.#current, this.#best];
    return {
      score: best ? (10 * costOf(best) + costOf(total)) / 10 : UNSOLVED_SCORE,
      totalDistance: total.distance,
      totalEffectiveDistance: total.effective,
      totalTurns: total.turns,
      bestRunDistance: best?.distance ?? null,
      bestRunEffectiveDistance: best?.effective ?? null,
      bestRunTurns: best?.turns ?? null,
      currentRunDistance: current.distance,
      currentRunEffectiveDistance: current.effective,
      currentRunTurns: current.turns,
    };
  }

  /** Each half step of one move after its second costs half, since the mouse has gathered speed. */
  addMove(halfSteps: number): void {
    for (const tally of this.#counted()) {
      tally.distance += halfSteps;
      tally.effective += Math.min(halfSteps, 1 + halfSteps / 2);
    }
  }

  addTurn(): void {
    for (const tally of this.#counted()) tally.turns++;
  }

  startRun(): void {
    this.#current = { distance: 0, effective: this.#penalty, turns: 0 };
    this.#total.effective += this.#penalty;
    [this.#penalty, this.#isRunning] = [0, true];
  }

  /** Returns whether it is the best so far. */
  finishRun(): boolean {
    this.#isRunning = false;
    const isBest = !this.#best || costOf(this.#current) < costOf(this.#best);
    if (isBest) this.#best = { ...this.#current };
    return isBest;
  }

  abandonRun(): void {
    this.#isRunning = false;
  }

  reset(): void {
    [this.#penalty, this.#isRunning] = [RESET_PENALTY, false];
  }

  #counted(): Tally[] {
    return this.#isRunning ? [this.#total, this.#current] : [this.#total];
  }
}

function costOf({ effective, turns }: Tally): number {
  return effective + turns;
}

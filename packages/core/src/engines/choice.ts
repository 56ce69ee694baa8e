import type { Attempt, Plan } from '../search/attempts.js';
import { type Engine, type EngineState, supportersOf } from '../search/engine.js';
import { createProfile, Forecast } from '../search/forecast.js';
import type { Problem } from '../search/problem.js';
import { UPDATE, type Updatable } from '../search/scratch.js';
import { manhattanDistance } from '../topology/cell.js';

/** Most short searches end within so many visits, and are spared the working out of a budget. */
const FIRST_BUDGET = 256;
/** A trial may take this share of the time of the engine that would replace it. In a maze it seldom succeeds. */
const TRIAL_SHARE = { maze: 0.3, scattered: 1, rooms: 0.4 };
/** That engine must be so many times as quick in the worst case, or a fresh start would not pay. */
const LEAST_GAIN = 2;
/** A `Searcher` repeats a choice so many times for ends about as far apart, since choosing can take as long as searching. */
const REPEATS = 32;

/** By the engines that could answer, and then by the bits of the distance. */
type Habits = Map<readonly Engine[], ({ readonly attempt: Attempt; left: number } | undefined)[]>;

function createHabits(): Habits & Updatable {
  return Object.assign(new Map(), { [UPDATE]: null });
}

/**
 * Gives a problem to the engine with the least estimate, and to the next if that gives up. Ends that look near may
 * be far apart. So an engine that would be slow in that case gets a budget, after which the choice is made again
 * for the worst case. As in the ski rental problem, a wrong forecast then costs only a constant factor.
 */
export class Choice implements Plan {
  readonly #problem: Problem;
  /** Those that support the problem and have not given up. */
  #engines: readonly Engine[];
  #forecast: Forecast | undefined;
  #latest: Attempt | undefined;
  /** Where to note the attempt, as long as it is a first choice that was worked out afresh. */
  #habits: ReturnType<Habits['get']>;
  readonly #span: number = 0;

  constructor(engines: readonly Engine[], problem: Problem) {
    this.#problem = problem;
    this.#engines = supportersOf(engines, problem);
    if (!problem.scratch || !problem.isPair) return;
    const habits = problem.scratch.reuse(createHabits);
    this.#habits = habits.get(this.#engines);
    if (!this.#habits) habits.set(this.#engines, (this.#habits = []));
    this.#span = 32 - Math.clz32(manhattanDistance(problem.starts[0], problem.goals[0]));
  }

  next(last?: EngineState): Attempt {
    const latest = this.#latest;
    const habit = latest ? undefined : this.#habits?.[this.#span];
    if (habit && habit.left-- > 0 && habit.attempt.engine.fits?.(this.#problem) !== false) {
      this.#habits = undefined;
      return (this.#latest = habit.attempt);
    }
    this.#forecast ??= new Forecast(this.#problem);
    if (latest && last?.status === 'gave-up') {
      this.#engines = this.#engines.filter((engine) => engine !== latest.engine);
    } else if (latest) {
      const worstCase = new Forecast(this.#problem, true);
      const budget = this.#budgetFor(latest.engine, this.#forecast, worstCase);
      if (budget > latest.budget) return (this.#latest = { engine: latest.engine, budget });
      this.#forecast = worstCase;
    }
    if (latest) this.#habits = undefined;
    const engine = this.#quickest(this.#forecast);
    return (this.#latest = { engine, budget: engine.visitTime ? FIRST_BUDGET : Infinity });
  }

  record({ visited }: EngineState): void {
    const attempt = this.#latest as Attempt;
    const profile = this.#problem.scratch?.reuse(createProfile);
    if (!profile) return;
    profile.credit += visited * (attempt.engine.visitTime ?? 1);
    // The first choices are made before any table is, and so are not worth repeating.
    if (this.#habits && ++profile.answers > 1)
      this.#habits[this.#span] = { attempt, left: Math.min(REPEATS, profile.answers) };
  }

  #budgetFor(engine: Engine, forecast: Forecast, worstCase: Forecast): number {
    const rival = this.#quickest(worstCase);
    if (this.#timeOf(engine, worstCase) <= LEAST_GAIN * this.#timeOf(rival, worstCase))
      return Infinity;
    const [own, rivals] = [engine, rival].map((it) => this.#timeOf(it, forecast));
    return (
      Math.max(own, TRIAL_SHARE[worstCase.ground] * rivals) /
      worstCase.withDiagonals(engine.visitTime ?? 1)
    );
  }

  /** The general search has a finite estimate and never gives up, so there always is one. */
  #quickest(forecast: Forecast): Engine {
    let best = this.#engines[0];
    let least = Infinity;
    for (const engine of this.#engines) {
      const time = this.#timeOf(engine, forecast);
      if (time >= least || engine.fits?.(this.#problem) === false) continue;
      best = engine;
      least = time;
    }
    return best;
  }

  #timeOf(engine: Engine, forecast: Forecast): number {
    return engine.estimate?.(this.#problem, forecast) ?? Infinity;
  }
}

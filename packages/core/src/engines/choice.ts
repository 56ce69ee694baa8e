import type { Attempt, Plan } from '../search/attempts.js';
import { type Engine, type EngineState, supportersOf } from '../search/engine.js';
import { Forecast } from '../search/forecast.js';
import type { Problem } from '../search/problem.js';

/** Most short searches end within so many visits, and are spared the working out of a budget. */
const FIRST_BUDGET = 256;
/** A trial may take this share of the time of the engine that would replace it. In a maze it seldom succeeds. */
const TRIAL_SHARE = { maze: 0.3, scattered: 1, rooms: 0.4 };
/** That engine must be so many times as quick in the worst case, or a fresh start would not pay. */
const LEAST_GAIN = 2;

/**
 * Gives a problem to the engine with the least estimate, and to the next if that gives up. Ends that look near may
 * be far apart. So an engine that would be slow in that case gets a budget, after which the choice is made again
 * for the worst case. As in the ski rental problem, a wrong forecast then costs only a constant factor.
 */
export class Choice implements Plan {
  readonly #problem: Problem;
  /** Those that support the problem and have not given up. */
  #engines: readonly Engine[];
  #forecast: Forecast;
  #latest: Attempt | undefined;

  constructor(engines: readonly Engine[], problem: Problem) {
    this.#problem = problem;
    this.#engines = supportersOf(engines, problem);
    this.#forecast = new Forecast(problem);
  }

  next(last?: EngineState): Attempt {
    const latest = this.#latest;
    if (latest && last?.status === 'gave-up') {
      this.#engines = this.#engines.filter((engine) => engine !== latest.engine);
    } else if (latest) {
      const worstCase = new Forecast(this.#problem, true);
      const budget = this.#budgetFor(latest.engine, worstCase);
      if (budget > latest.budget) return (this.#latest = { engine: latest.engine, budget });
      this.#forecast = worstCase;
    }
    const engine = this.#quickest(this.#forecast);
    return (this.#latest = { engine, budget: engine.visitTime ? FIRST_BUDGET : Infinity });
  }

  record({ visited }: EngineState): void {
    this.#forecast.profile.credit += visited * (this.#latest?.engine.visitTime ?? 1);
  }

  #budgetFor(engine: Engine, worstCase: Forecast): number {
    const rival = this.#quickest(worstCase);
    if (this.#timeOf(engine, worstCase) <= LEAST_GAIN * this.#timeOf(rival, worstCase))
      return Infinity;
    const [own, rivals] = [engine, rival].map((it) => this.#timeOf(it, this.#forecast));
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

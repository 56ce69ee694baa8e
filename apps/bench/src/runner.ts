import { solvers as ourSolvers } from '@mazeworks/core';
import { Case } from './case.js';
import { UsageError } from './failure.js';
import { Lab, LabFailure } from './lab/lab.js';
import { distinct } from './lists.js';
import { memoryLimit, refuseIfTooLarge } from './memory.js';
import type { Profiles } from './profiles.js';
import { Progress } from './progress.js';
import { caseName, type CaseResult } from './results.js';
import { sum } from './statistics.js';
import type { MazeSpec, Suite } from './suite.js';
import type { SolverSpec } from './worker/solvers.js';

const ROUND_MS = 150;
/** Longer, since with every core taken V8 compiles in the workers' own time. */
const THROUGHPUT_ROUND_MS = 500;

/** Runs a suite one case at a time, since workers that run together disturb each other. */
export class Runner {
  /** Why each case that has no row was left out. */
  readonly skipped: string[] = [];
  readonly #suite: Suite;
  readonly #profiles: Profiles | undefined;
  readonly #memoryLimit: number;
  readonly #lab: Lab;
  readonly #cases: Case[] = [];
  #stopped = false;

  constructor(suite: Suite, profiles?: Profiles) {
    this.#suite = suite;
    this.#profiles = profiles;
    this.#memoryLimit = memoryLimit(suite);
    const roundMs = suite.threads > 1 ? THROUGHPUT_ROUND_MS : ROUND_MS;
    this.#lab = new Lab({ seconds: suite.timeout, bytes: this.#memoryLimit, roundMs });
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Ends the run now. Each case with a finished round keeps its row. */
  stop(): void {
    this.#stopped = true;
    this.#lab.close();
  }

  async run(): Promise<CaseResult[]> {
    const { mazes, rounds } = this.#suite;
    let progress: Progress | undefined;
    try {
      const solvers = await this.#findSolvers();
      progress = new Progress(sum(mazes.map(effortOfRound)) * solvers.length * rounds);
      for (const maze of mazes) await this.#runMaze(maze, solvers, progress);
    } catch (error) {
      if (!this.#stopped) throw error;
    } finally {
      progress?.stop();
      this.#lab.close();
    }
    return this.#cases.flatMap((entry) => entry.result() ?? []);
  }

  /** The solvers that the suite names, and then every other that its plug-ins export. */
  async #findSolvers(): Promise<SolverSpec[]> {
    const known = new Map<string, SolverSpec>(
      Object.keys(ourSolvers).map((name) => [name, { name }]),
    );
    const wanted = [...this.#suite.solvers];
    for (const plugin of this.#suite.plugins) {
      const names = await this.#lab.solversOf(plugin).catch((error: unknown) => {
        throw error instanceof LabFailure ? new UsageError(`${plugin}: ${error.message}`) : error;
      });
      for (const name of names) {
        if (known.has(name)) throw new UsageError(`${plugin}: the name ${name} is already taken`);
        known.set(name, { name, plugin });
        wanted.push(name);
      }
    }
    return distinct(wanted).map((name) => {
      const solver = known.get(name);
      if (solver) return solver;
      throw new UsageError(
        `unknown solver "${name}": the known names are ${[...known.keys()].join(', ')}`,
      );
    });
  }

  /** The solvers take turns, so that a busy spell on the machine falls on all of them alike. */
  async #runMaze(
    maze: MazeSpec,
    solvers: readonly SolverSpec[],
    progress: Progress,
  ): Promise<void> {
    const { rounds, threads } = this.#suite;
    const cases = solvers.map(({ name }) => new Case(name, maze));
    for (const entry of cases) {
      entry.failure = refuseIfTooLarge(maze, entry.identity.solver, threads, this.#memoryLimit);
    }
    this.#cases.push(...cases);
    for (let round = 0; round < rounds; round++) {
      for (const [index, entry] of cases.entries()) {
        progress.advance(0, caseName(entry.identity));
        const isDue = !entry.failure && entry.solo.length === round;
        if (isDue) await this.#runRound(entry, maze, solvers[index]);
        progress.advance(effortOfRound(maze), caseName(entry.identity));
      }
    }
  }

  async #runRound(entry: Case, maze: MazeSpec, solver: SolverSpec): Promise<void> {
    const { rounds, threads } = this.#suite;
    try {
      const [solo] = await this.#lab.time(maze, solver, 1);
      if ('refusal' in solo) {
        this.skipped.push(`${caseName(entry.identity)}: ${solo.refusal}`);
        return;
      }
      entry.solo.push(solo);
      if (threads > 1) {
        const workers = await this.#lab.time(maze, solver, threads);
        entry.together.push(workers.filter((round) => 'samples' in round));
      }
      if (this.#profiles && entry.solo.length === rounds) {
        await this.#profiles.keep(entry.identity, await this.#lab.profile(maze, solver));
      }
    } catch (error) {
      if (!(error instanceof LabFailure)) throw error;
      entry.failure = { failure: error.kind, error: error.message };
    }
  }
}

/** Roughly in ms: a round takes a fixed time, until a few searches take longer than that. */
function effortOfRound({ rows, cols }: MazeSpec): number {
  return 400 + Math.round((rows * cols) / 25_000);
}

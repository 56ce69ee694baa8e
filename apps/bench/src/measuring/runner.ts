import { sum } from 'd3-array';
import type { ContenderSpec } from '../contenders/contender.js';
import { listContenders } from '../contenders/roster.js';
import { HostFailure, HostProcess } from '../isolation/host-process.js';
import { refuseIfTooLarge } from '../isolation/memory.js';
import { Progress } from '../progress.js';
import type { Profiles } from '../reports/profiles.js';
import { caseName } from '../results/names.js';
import type { CaseResult, SkippedCase } from '../results/schema.js';
import type { Suite } from '../suite/suite.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { Case } from './case.js';
import { isEnough, ROUNDS } from './stopping.js';

export interface RunnerOptions {
  readonly profiles?: Profiles;
  /** A wrong answer is noted against its query, and does not end the case. */
  readonly keepsGoing?: boolean;
  /** Rows of an earlier run that need not be measured again, by `caseName`. */
  readonly kept?: ReadonlyMap<string, CaseResult>;
  /** Called whenever a row has become final. */
  readonly onRow?: () => Promise<void>;
}

/** Runs a suite one case at a time, since workers that run together disturb each other. */
export class Runner {
  readonly #suite: Suite;
  readonly #options: RunnerOptions;
  readonly #host: HostProcess;
  #cases: Case[][] = [];
  #stopped = false;

  constructor(suite: Suite, options: RunnerOptions = {}) {
    this.#suite = suite;
    this.#options = options;
    this.#host = new HostProcess({ seconds: suite.timeout, bytes: suite.maxMemory });
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  get cases(): Case[] {
    return this.#cases.flat();
  }

  get results(): CaseResult[] {
    return this.cases.flatMap(({ result }) => result ?? []);
  }

  /** Why each case that has no row was left out. */
  get skipped(): SkippedCase[] {
    return this.cases.flatMap(({ identity, refusal }) =>
      refusal === undefined ? [] : { ...identity, reason: refusal },
    );
  }

  /** Runs to the end, or to a signal. Then each case with a finished round keeps its row. */
  async run(): Promise<void> {
    const { workloads } = this.#suite;
    const stop = (): void => {
      this.#stopped = true;
      void this.#host.close();
    };
    // A job scheduler ends a job with SIGTERM. A package manager passes Ctrl-C on a second time.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    let progress: Progress | undefined;
    try {
      const contenders = await listContenders(this.#suite, this.#host);
      this.#cases = workloads.map((workload) => contenders.map((it) => this.#plan(it, workload)));
      const efforts = this.#cases.map((cases) => sum(cases, effortOf));
      progress = new Progress(sum(efforts));
      let done = 0;
      for (const [index, cases] of this.#cases.entries()) {
        await this.#runWorkload(cases, (share, label) => {
          progress?.show(done + Math.min(1, share) * efforts[index], label);
        });
        done += efforts[index];
      }
    } catch (error) {
      if (!this.#stopped) throw error;
    } finally {
      progress?.stop();
      await this.#host.close();
    }
  }

  #plan(contender: ContenderSpec, workload: WorkloadSpec): Case {
    const entry = new Case(contender, workload);
    const row = this.#options.kept?.get(caseName(entry.identity));
    const failure = refuseIfTooLarge(
      workload,
      contender.name,
      this.#suite.threads,
      this.#suite.maxMemory,
    );
    if (row) entry.finish(row);
    else if (failure) entry.fail(failure);
    return entry;
  }

  /** The contenders take turns and get as many rounds, so that a busy spell on the machine falls on all of them alike. */
  async #runWorkload(
    cases: readonly Case[],
    show: (share: number, label: string) => void,
  ): Promise<void> {
    const { rounds } = this.#suite;
    const open = (): Case[] => cases.filter(({ isOpen }) => isOpen);
    const planned = open().length * (rounds ?? ROUNDS.least);
    const inRun = this.#cases.length * cases.length;
    let [trials, elapsedMs] = [0, 0];
    while (open().length > 0) {
      for (const entry of open()) {
        const label = caseName(entry.identity);
        show(trials / planned, label);
        this.#host.onPulse = ({ answered }) => {
          show(
            (trials + Math.min(1, answered / entry.queries.cheapest.length || 0)) / planned,
            label,
          );
        };
        await this.#attempt(entry, async () => {
          const began = performance.now();
          await this.#runRound(entry);
          elapsedMs += performance.now() - began;
        });
        trials++;
        if (entry.solo.length === rounds) await this.#finish(entry);
      }
      const left = rounds === undefined ? open() : [];
      if (left.length > 0 && isEnough(left[0].solo.length, elapsedMs / left.length, inRun))
        for (const entry of left) await this.#finish(entry);
    }
  }

  async #runRound(entry: Case): Promise<void> {
    const { threads } = this.#suite;
    const trial = { contender: entry.contender, keepsGoing: this.#options.keepsGoing ?? false };
    entry.solo.push(...(await this.#host.time({ ...trial, workers: 1 })));
    if (threads > 1) entry.together.push(await this.#host.time({ ...trial, workers: threads }));
  }

  async #finish(entry: Case): Promise<void> {
    const { profiles, onRow } = this.#options;
    const { contender, identity } = entry;
    if (profiles && (contender.kind === 'built-in' || contender.kind === 'plugin')) {
      await this.#attempt(entry, async () => {
        const trial = { contender, workers: 1, keepsGoing: false };
        await profiles.keep(identity, await this.#host.profile(trial));
      });
    }
    if (!entry.isOpen) return;
    entry.finish();
    await onRow?.();
  }

  /** Does some work on the case's workload. If the contender fails or refuses, that ends the case. */
  async #attempt(entry: Case, work: () => Promise<void>): Promise<void> {
    try {
      entry.queries = await this.#host.build(entry.workload);
      await work();
    } catch (error) {
      if (!(error instanceof HostFailure)) throw error;
      if ('refusal' in error.outcome) entry.refusal = error.outcome.refusal;
      else {
        entry.fail(error.outcome);
        await this.#options.onRow?.();
      }
    }
  }
}

/** Roughly in ms: a round takes a fixed time, until a pass takes longer than that. */
function effortOf({ isOpen, identity: { rows, cols, pairs = 3, apart } }: Case): number {
  return isOpen ? 200 + Math.round((pairs * (apart ? apart ** 2 : rows * cols)) / 75_000) : 0;
}

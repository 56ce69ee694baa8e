import { UsageError } from '../failure.js';
import { caseName } from '../results/names.js';
import { describeMachine, describeSource } from '../results/provenance.js';
import {
  type CaseResult,
  isTimed,
  type Machine,
  type Results,
  type SkippedCase,
} from '../results/schema.js';
import { compareRows } from '../results/speedup.js';
import { distinct } from '../statistics.js';

type NamedRun = Results & { readonly name: string };

export interface Report {
  readonly results: readonly (CaseResult & { machine: Machine; commit: string | null })[];
  /** The cases that no ratio or chart has, each with the reason. */
  readonly absent: readonly SkippedCase[];
  readonly baseline: string | undefined;
  /** Each machine and commit that the results came from. */
  readonly sources: readonly string[];
  /** Reasons to read them with care. */
  readonly warnings: readonly string[];
}

export function merge(runs: readonly NamedRun[], chosenBaseline?: string): Report {
  const all = runs.flatMap((run) => run.results);
  if (chosenBaseline !== undefined && !all.some(({ solver }) => solver === chosenBaseline)) {
    const names = distinct(all.map(({ solver }) => solver)).join(', ');
    throw new UsageError(`--baseline: the results have no "${chosenBaseline}", only ${names}`);
  }
  const baseline = chosenBaseline ?? runs.find((run) => run.baseline !== undefined)?.baseline;
  const results = runs
    .flatMap(({ results, machine, commit = null }) =>
      // A row is compared within its own run where it can be.
      compareRows(results, baseline, [...results, ...all]).map((row) => ({
        ...row,
        machine,
        commit,
      })),
    )
    .sort(
      (a, b) => a.rows * a.cols - b.rows * b.cols || a.generator.localeCompare(b.generator, 'en'),
    );
  const machines = distinct(runs.map(({ machine }) => describeMachine(machine)));
  const commits = distinct(runs.flatMap(({ commit }) => commit ?? []));
  const repeats = results.length - distinct(results.map(caseName)).length;
  const warnings = [
    machines.length > 1 &&
      `the machines differ, so their times do not compare: ${machines.join('; ')}`,
    commits.length > 1 && `the commits differ: ${commits.join(', ')}`,
    repeats > 0 && `cases are repeated (${repeats}): the table has each, and the charts their mean`,
    ...runs.map(({ name, interrupted }) => interrupted && `${name} is from an interrupted run`),
    ...missingShards(runs),
  ];

  return {
    results,
    absent: [
      ...runs.flatMap(({ skipped = [] }) =>
        skipped.map((it) => ({ ...it, reason: `skipped: ${it.reason}` })),
      ),
      ...results.flatMap(withoutFigures),
    ],
    baseline,
    sources: distinct(runs.map(describeSource)),
    warnings: warnings.filter((it) => typeof it === 'string'),
  };
}

function withoutFigures(row: CaseResult): SkippedCase[] {
  if (!isTimed(row)) return [{ ...row, reason: `failed: ${row.error}` }];
  return row.status === 'gave-up' ? [{ ...row, reason: 'gave up, and is not compared' }] : [];
}

function missingShards(runs: readonly NamedRun[]): string[] {
  const shards = runs.flatMap(({ shard }) => shard ?? []);
  return distinct(shards.map(({ count }) => count)).flatMap((count) => {
    const present = distinct(shards.filter((it) => it.count === count).map(({ index }) => index));
    const list = present.sort((a, b) => a - b).join(', ');
    return present.length < count ? `shards are missing: of ${count}, these are only ${list}` : [];
  });
}

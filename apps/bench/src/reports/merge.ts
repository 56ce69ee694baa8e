import { distinct } from '../lists.js';
import { describeMachine, describeSource } from '../provenance.js';
import { caseName, type CaseResult, type Machine, type Results } from '../results.js';

type NamedRun = Results & { readonly name: string };

export interface Report {
  readonly results: readonly (CaseResult & { machine: Machine; commit: string | null })[];
  /** Each machine and commit that the results came from. */
  readonly sources: readonly string[];
  /** Reasons to read them with care. */
  readonly warnings: readonly string[];
}

export function merge(runs: readonly NamedRun[]): Report {
  const results = runs
    .flatMap(({ results, machine, commit = null }) =>
      results.map((row) => ({ ...row, machine, commit })),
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
    repeats > 0 &&
      `cases are repeated (${repeats}): the table has each, and the charts their median`,
    ...runs.map(({ name, interrupted }) => interrupted && `${name} is from an interrupted run`),
    ...missingShards(runs),
  ];

  return {
    results,
    sources: distinct(runs.map(describeSource)),
    warnings: warnings.filter((it) => typeof it === 'string'),
  };
}

function missingShards(runs: readonly NamedRun[]): string[] {
  const shards = runs.flatMap(({ shard }) => shard ?? []);
  return distinct(shards.map(({ count }) => count)).flatMap((count) => {
    const present = distinct(shards.filter((it) => it.count === count).map(({ index }) => index));
    const list = present.sort((a, b) => a - b).join(', ');
    return present.length < count ? `shards are missing: of ${count}, these are only ${list}` : [];
  });
}

import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { notice, UsageError } from '../failure.js';
import { readJson } from '../files.js';
import { inputsOf, type Suite } from '../suite/suite.js';
import { caseName } from './names.js';
import { type CaseResult, isTimed, resultsSchema } from './schema.js';

/** Changes with anything known to change the times. Limits do not, so a run may resume with wider ones. */
export function fingerprintOf(suite: Suite, provenance: object): string {
  const { solvers, programs, suboptimal, workloads, rounds, threads } = suite;
  const files = inputsOf(suite).map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return [file, stats?.size, stats?.mtimeMs];
  });
  const identities = workloads.map(({ identity }) => identity);
  const text = JSON.stringify([
    solvers,
    programs,
    suboptimal,
    identities,
    rounds,
    threads,
    files,
    provenance,
  ]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/**
 * The finished rows in `file` that a run can keep, by `caseName`. Failed cases are tried again.
 * Unless the user insists, only an interrupted run is resumed, and any other file is replaced.
 */
export async function rowsToKeep(
  file: string,
  fingerprint: string,
  insists: boolean,
): Promise<Map<string, CaseResult>> {
  const kept = new Map<string, CaseResult>();
  if (!existsSync(file)) return kept;
  const stored = await readJson(file, resultsSchema).catch((error: unknown) => {
    if (insists) throw error;
  });
  if (!stored || !(insists || stored.interrupted)) return kept;
  if (stored.fingerprint !== fingerprint) {
    const why = `${file} is from other settings, files or code, or another kind of machine`;
    if (insists) throw new UsageError(`--resume: ${why}`);
    notice(`${why}, so this run starts afresh`);
    return kept;
  }
  for (const row of stored.results)
    if (isTimed(row) && !row.unfinished) kept.set(caseName(row), row);
  notice(`resuming ${file}, which has ${kept.size} of the cases (--no-resume starts afresh)`);
  return kept;
}

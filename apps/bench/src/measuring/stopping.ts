export const ROUNDS = { least: 5, most: 15 };
/** Rounds that take longer than this vary little, and so fewer do. */
const LONG_ROUND = { ms: 10_000, least: 3 };
/** Past its least rounds, a case may take its share of the run's time, up to a limit. */
const RUN_MS = 32_000;
const MOST_CASE_MS = 8000;

/**
 * Whether a case has had enough rounds, after `caseMs`. The times themselves have no say: to stop
 * when they happen to agree would leave intervals too narrow.
 */
export function isEnough(rounds: number, caseMs: number, casesInRun: number): boolean {
  if (rounds < (caseMs / rounds > LONG_ROUND.ms ? LONG_ROUND.least : ROUNDS.least)) return false;
  const budgetMs = Math.min(MOST_CASE_MS, RUN_MS / casesInRun);
  return rounds >= ROUNDS.most || (caseMs * (rounds + 1)) / rounds > budgetMs;
}

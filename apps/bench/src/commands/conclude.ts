import { ExitCode, notice } from '../failure.js';
import type { Runner } from '../measuring/runner.js';
import { caseName, describeFailures } from '../results/names.js';
import { isTimed } from '../results/schema.js';

/** Says what has no figures, and why. */
export function conclude({ results, skipped, stopped }: Runner): ExitCode {
  for (const it of skipped) notice(`skipped ${caseName(it)}: ${it.reason}`);
  describeFailures(results).forEach(notice);
  if (stopped) {
    notice(`interrupted, with ${results.length} of the cases kept`);
    return ExitCode.Interrupted;
  }
  if (results.length === 0 && skipped.length > 0) {
    notice('nothing was timed, since every case was skipped');
    return ExitCode.BadInput;
  }
  return results.every(isTimed) ? ExitCode.Done : ExitCode.FailedCheck;
}

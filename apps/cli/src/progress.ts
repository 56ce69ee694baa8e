import { SingleBar } from 'cli-progress';

const QUIET_MS = 500;
const STEPS_BETWEEN_REPORTS = 2 ** 20;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** Runs work that reports how far it is. A terminal shows that, once the work has taken a while. */
export async function withProgress<Result>(
  { verb, unit, total }: { verb: string; unit: string; total?: number },
  work: (report: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const format = `${verb} ${total ? '{bar} {percentage}% ' : ''}{amount} ${unit}, {duration} s`;
  // With `linewrap` it leaves the terminal's modes alone, so Ctrl-C has nothing to restore.
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true });
  const began = Date.now();
  try {
    return await work((done) => {
      const payload = { amount: compact.format(done) };
      if (bar.isActive) bar.update(done, payload);
      else if (Date.now() - began > QUIET_MS) bar.start(total ?? Infinity, done, payload);
    });
  } finally {
    bar.stop();
  }
}

/** Takes the remaining steps of a run. */
export function advanceWithProgress(
  verb: string,
  run: { advance(budget: number): number; steps: number },
): Promise<void> {
  return withProgress({ verb, unit: 'steps' }, (report) => {
    while (run.advance(STEPS_BETWEEN_REPORTS) > 0) report(run.steps);
  });
}

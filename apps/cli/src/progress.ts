import type { SingleBar } from 'cli-progress';

const QUIET_MS = 500;
const STEPS_BETWEEN_REPORTS = 2 ** 20;

export interface Stage {
  readonly verb: string;
  readonly unit: string;
  /** With it, the share that is done and the time left are shown. */
  readonly total?: number;
}

/** Runs work that reports how far it is, and any later stage. A terminal shows that, once the work has taken a while. */
export async function withProgress<Result>(
  first: Stage,
  work: (report: (done: number, stage?: Stage) => void) => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const { default: bars } = await import('cli-progress');
  const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  const began = Date.now();
  let shown: { bar: SingleBar; verb: string } | undefined;
  try {
    return await work((done, { verb, unit, total } = first) => {
      const payload = { amount: compact.format(done) };
      if (shown?.verb === verb) shown.bar.update(done, payload);
      else if (Date.now() - began > QUIET_MS) {
        const format = total
          ? `${verb} {bar} {percentage}% {amount} ${unit}, at most {eta_formatted} left`
          : `${verb} {amount} ${unit}, {duration} s`;
        shown?.bar.stop();
        // With `linewrap` it leaves the terminal's modes alone, so Ctrl-C has nothing to restore.
        const bar = new bars.SingleBar({
          format,
          barsize: 24,
          clearOnComplete: true,
          linewrap: true,
          etaBuffer: 100,
        });
        bar.start(total ?? Infinity, done, payload);
        shown = { bar, verb };
      }
    });
  } finally {
    shown?.bar.stop();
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

// Takes the machine's own speed out of a round's times.
import type { RawRound } from '../results/schema.js';
import { mean, meanOfMedians, median } from '../statistics.js';
import { type MachineSpeed, NOMINAL_LOOP_MS } from './calibration.js';

/** On shared machines, solvers' times go with the loop's to a power from 0.3 to 1.3. Stored results rest on this one. */
const SENSITIVITY = 0.7;

/** A short stretch of a round, with the machine's speed during it. */
export interface Batch extends MachineSpeed {
  readonly passMs: number;
}

/** For the mean query, on a machine of nominal speed. CPU time has no waiting to take out. */
export function steadyTimes(
  batches: readonly Batch[],
  { ms, cpuMs }: Pick<RawRound, 'ms' | 'cpuMs'>,
): Pick<RawRound, 'steadyMs' | 'steadyCpuMs' | 'contention'> {
  const slowness = ({ loopMs }: Batch): number => (loopMs / NOMINAL_LOOP_MS) ** SENSITIVITY;
  return {
    steadyMs: median(batches.map((it) => it.passMs / it.contention / slowness(it))) / ms[0].length,
    steadyCpuMs: cpuMs && meanOfMedians(cpuMs) / median(batches.map(slowness)),
    contention: mean(batches.map(({ contention }) => contention)),
  };
}

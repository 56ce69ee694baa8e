import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import type { Timing } from './worker/tasks.js';

export const SCHEMA_VERSION = 1;

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly platform: string;
  readonly node: string;
}

export interface CaseResult extends Timing {
  readonly solver: string;
  readonly generator: string;
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
  /** Cells of the whole grid, whether visited or not. */
  readonly cellsPerSecond: number;
  readonly nsPerVisited: number;
}

export function thisMachine(): Machine {
  return {
    cpu: cpus().at(0)?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    platform: `${platform()} ${arch()}`,
    node: process.versions.node,
  };
}

import type { Failure } from '../results/schema.js';
import { describeBytes } from '../units.js';
import type { Heartbeat } from './heartbeat.js';
import type { Limits } from './protocol.js';

/** The limit that a group of workers has passed, if any. */
export function passedLimit(
  heartbeats: readonly Heartbeat[],
  { seconds, bytes }: Limits,
): Failure | undefined {
  if (heartbeats.some(({ busyMs }) => busyMs > seconds * 1e3))
    return { failure: 'timeout', error: `it gave no answer in ${seconds} s` };
  if (process.memoryUsage.rss() <= bytes) return undefined;
  return { failure: 'out-of-memory', error: `it took more than ${describeBytes(bytes)} of memory` };
}

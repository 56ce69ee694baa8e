import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { Trial, type TrialInput } from './trial.js';

const PROFILE_MS = 1000;
const SAMPLE_EVERY_MICROSECONDS = 200;

/**
 * Profiles queries and nothing else: the timed rounds have checked the answers. There is no warm-up,
 * since V8 names an inlined function only in code that it compiles while the profiler runs.
 */
export async function profile(input: TrialInput): Promise<Profiler.Profile> {
  const trial = await Trial.open(input, { isProfiled: true });
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_MICROSECONDS });
  await session.post('Profiler.start');
  for (const began = Date.now(); Date.now() - began < PROFILE_MS;)
    for (let index = 0; index < trial.queries; index++) await trial.ask(index);
  input.heartbeat.rest();
  const stopped = await session.post('Profiler.stop');
  session.disconnect();
  return stopped.profile;
}

import { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { startClock, stopClock } from './post.js';
import { Trial, type TrialInput } from './trial.js';

const PROFILE_MS = 1000;
const SAMPLE_EVERY_MICROSECONDS = 200;

/** Profiles warm searches and nothing else. The timed rounds have checked the answers. */
export async function profile(input: TrialInput): Promise<Profiler.Profile> {
  const trial = await Trial.of(input);
  trial.warmUp(performance.now() + input.roundMs);
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_MICROSECONDS });
  await session.post('Profiler.start');
  for (const began = Date.now(); Date.now() - began < PROFILE_MS;) {
    startClock(input.post);
    trial.begin().finish();
  }
  stopClock(input.post);
  const stopped = await session.post('Profiler.stop');
  session.disconnect();
  return stopped.profile;
}

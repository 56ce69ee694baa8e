import { type Band, FrontOutcome, hasManyDeadEnds } from '@mazeworks/core/internal';
import type { Crew } from './crew.js';
import type { Job, Pile } from './worker.js';

/** More bands than lanes, so that a core which is slow or busy does not hold up the rest. */
const BANDS_A_LANE = 8;

/** The stages of `auto`, with the grid cut into bands. Returns the path's headings. */
export async function searchInBands(crew: Crew, job: Job): Promise<Uint8Array | undefined> {
  const bands = bandsOf(job);
  const isChased = hasManyDeadEnds((await crew.run('fill', job, pileOf(job, bands))).flat());
  if (isChased) {
    await chase(crew, job, bands);
    const [corridor] = await crew.run('walkCorridor', job, [null]);
    if (corridor) return corridor;
  }
  await crew.run(isChased ? 'clearMarksAfterChase' : 'clearMarks', job, pileOf(job, bands));
  await crew.run('beginFronts', job, [null]);
  const outcomes = await crew.run('runFront', job, [0, 1]);
  if (!outcomes.includes(FrontOutcome.Contact)) return undefined;
  return (await crew.run('traceContact', job, [outcomes[0] === FrontOutcome.Contact ? 0 : 1]))[0];
}

async function chase(crew: Crew, job: Job, bands: readonly Band[]): Promise<void> {
  await crew.run('chaseWithin', job, pileOf(job, bands));
  // Bands join in pairs, then in fours, and so on. A seam not yet opened keeps the groups apart.
  for (let span = 1; span < bands.length; span *= 2) {
    const seams = bands.filter((_, index) => index % (2 * span) === span);
    await crew.run('chaseAcross', job, pileOf(job, seams));
  }
}

/** The same pile for each lane that could have a band. */
function pileOf({ lanes }: Job, bands: readonly Band[]): Pile[] {
  const pile = { bands, taken: new Int32Array(new SharedArrayBuffer(4)) };
  return Array<Pile>(Math.min(lanes, bands.length)).fill(pile);
}

/** In whole pairs of block rows, so that two seams never share a block. */
function bandsOf({ journey, lanes }: Job): Band[] {
  const { rows } = journey.grid;
  const height = 16 * Math.ceil(rows / (lanes * BANDS_A_LANE) / 16);
  return Array.from({ length: Math.ceil(rows / height) }, (_, index) => ({
    from: index * height,
    to: Math.min(rows, (index + 1) * height),
  }));
}

import { type Band, FrontOutcome, hasManyDeadEnds } from '@mazeworks/core/internal';
import type { Crew } from './crew.js';
import type { Job } from './worker.js';

/** The stages of `auto`, with the grid cut into a band for each lane. Returns the path's headings. */
export async function searchInBands(crew: Crew, job: Job): Promise<Uint8Array | undefined> {
  const bands = bandsOf(job.journey.grid.rows, job.lanes);
  const isChased = hasManyDeadEnds(await crew.run('fill', job, bands));
  if (isChased) {
    await crew.run('chaseWithin', job, bands);
    // Bands join in pairs, then in fours, and so on. A seam not yet opened keeps the groups apart.
    for (let span = 1; span < bands.length; span *= 2) {
      await crew.run(
        'chaseAcross',
        job,
        bands.filter((_, index) => index % (2 * span) === span),
      );
    }
    const [corridor] = await crew.run('walkCorridor', job, [null]);
    if (corridor) return corridor;
  }
  await crew.run(
    'clearMarks',
    job,
    bands.map((band) => [band, isChased] as const),
  );
  await crew.run('beginFronts', job, [null]);
  const outcomes = await crew.run('runFront', job, [0, 1]);
  if (!outcomes.includes(FrontOutcome.Contact)) return undefined;
  return (await crew.run('traceContact', job, [outcomes[0] === FrontOutcome.Contact ? 0 : 1]))[0];
}

/** In whole pairs of block rows, so that two seams never share a block. */
function bandsOf(rows: number, lanes: number): Band[] {
  const height = 16 * Math.ceil(rows / lanes / 16);
  return Array.from({ length: Math.ceil(rows / height) }, (_, index) => ({
    from: index * height,
    to: Math.min(rows, (index + 1) * height),
  }));
}

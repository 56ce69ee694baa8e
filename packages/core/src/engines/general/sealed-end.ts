import type { Engine } from '../../search/engine.js';
import type { Problem } from '../../search/problem.js';
import { floodFrom } from '../../search/sealed-ends.js';
import { BulkWork, type Work } from '../../search/work.js';

/** Enough for a small room. */
const MOST_VISITS = 32;

/**
 * Proves that there is no path where the starts or the goals reach only a few cells, and otherwise gives up.
 * Its estimate is its time over the chance that it settles the question, so it goes before any long search.
 */
export const sealedEnd: Engine = {
  name: 'sealed-end',
  features: [
    'shape',
    'thinWalls',
    'weights',
    'wideWeights',
    'freeGround',
    'wrap',
    'blocked',
    'costs',
    'unitSize',
    'diagonal',
    'cut-corners',
    'squeeze',
    'oneWay',
    'portals',
    'portalCosts',
    'severalEnds',
    'heuristic',
  ],
  fits: ({ starts, goals }) => starts.length + goals.length <= MOST_VISITS,
  estimate: (_, { isWorstCase }) => (isWorstCase ? Infinity : 10_000 / 0.02),
  begin: (problem) => new BulkWork(problem, floodBothEnds(problem)),
};

function* floodBothEnds(problem: Problem): Work<null | undefined> {
  for (const end of ['starts', 'goals'] as const) {
    const search = floodFrom(problem, end);
    const visits = search.advance(MOST_VISITS);
    if (search.status !== 'unreachable') continue;
    yield visits;
    return null;
  }
  return undefined;
}

import { BreadthFirst } from '../../algorithms/breadth-first.js';
import type { Engine } from '../../search/engine.js';
import type { Problem } from '../../search/problem.js';
import { BulkWork, type Work } from '../../search/work.js';
import { reversed } from '../../space/grid-space.js';
import { indexOf } from '../../topology/cell.js';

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

function* floodBothEnds({ grid, space, starts, goals }: Problem): Work<null | undefined> {
  const ends = [starts, goals].map((cells) => cells.map((cell) => indexOf(grid, cell)));
  for (const side of [0, 1]) {
    const search = new BreadthFirst({
      space: side === 0 ? space : reversed(space),
      starts: ends[side].map((cell) => [cell, 0]),
      isGoal: (cell) => ends[1 - side].includes(cell),
    });
    const visits = search.advance(MOST_VISITS);
    if (search.status !== 'unreachable') continue;
    yield visits;
    return null;
  }
  return undefined;
}

// A sweep that counts steps, and not time, to find any kind of question on which auto is far slower than a plain search.
import { auto } from '@mazeworks/core';
import {
  Attempts,
  ENGINES,
  readProblem,
  runToEnd,
  Scratch,
} from '@mazeworks/core/internal/engines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beginAttempts } from '../dist/search/strategy.js';
import { FEATURES, optionsWith, shapedGrid } from './support/features.js';
import { terrains } from './support/large.js';
import { at, seededRandom } from './support/worlds.js';

const plainSearch = ENGINES.find(({ name }) => name === 'dijkstra');
const OF_A_PATH = FEATURES.filter((it) => !/Field|explain|unitSize|shape|thinWalls/.test(it));

/** A piece of a bulk search counts as the visits that would take as long. */
function stepsOf(problem, most) {
  const state = beginAttempts(auto, problem);
  state.skipSteps();
  let steps = 0;
  while (state.status === 'running' && steps <= most) steps += state.advance(4096);
  return { steps, state };
}

function expectLittleWork(grid, options, scratch) {
  const problem = readProblem(grid, options, options, { scratch });
  const plain = runToEnd(new Attempts(readProblem(grid, options, options), plainSearch));
  const most = 4 * plain.visited + grid.rows * grid.cols + 2 ** 14;
  const { steps, state } = stepsOf(problem, most);
  expect(steps, state.engine).toBeLessThanOrEqual(most);
  expect(state.status).toBe(plain.status);
}

const sizes = fc.constantFrom(
  { rows: 48, cols: 48 },
  { rows: 12, cols: 3000 },
  { rows: 130, cols: 130 },
  { rows: 256, cols: 256 },
);

test('auto never does many times the work of a plain search', () => {
  fc.assert(
    fc.property(terrains(sizes), fc.nat(5), ({ grid: squares, size, seed }, kind) => {
      const random = seededRandom(seed);
      const grid = kind > 0 ? squares : shapedGrid(size, 0.2, false, random);
      const openNear = (row, col, reach) => {
        const cell = at(...[row, col].map((it) => Math.round(it + reach * (random() - 0.5))));
        return grid.isOpen(cell) ? cell : openNear(row, col, reach + 1);
      };
      for (let query = 0; query < 4; query++) {
        const features = OF_A_PATH.filter(
          (it) => random() < (/eights|diagonal/.test(it) ? 0.35 : 0.05),
        );
        let count = 0;
        const anyCell = [
          () => openNear(grid.rows / 2, grid.cols / 2, 12),
          () => openNear(grid.rows * random(), grid.cols * random(), 0),
          () => (count++ % 2 ? openNear(0, 0, 0) : openNear(grid.rows - 1, grid.cols - 1, 0)),
        ][Math.floor(3 * random())];
        const options = optionsWith(
          [...features, ...(kind > 0 ? [] : ['shape'])],
          grid,
          anyCell,
          random,
        );
        const scratch = new Scratch(grid);
        for (let again = 0; again < 2; again++) expectLittleWork(grid, options, scratch);
      }
    }),
    { numRuns: 70 },
  );
});

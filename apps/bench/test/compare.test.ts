import { expect, test } from 'vitest';
import { METRICS } from '../dist/results/change.js';
import { judge } from '../dist/results/verdict.js';
import { bench, local, put, resultsWith } from './support.js';

const timed = (pace, rest) => ({ medianMs: 10 * pace, load: 1, uncertainty: 0.03, ...rest });
const bare = (medianMs, spreadMs) => ({ medianMs, spreadMs });
const failed = {
  status: 'failed',
  failure: 'wrong',
  error: '',
  moves: null,
  visited: null,
  medianMs: null,
  samples: 0,
};

test.each([
  ['30% slower', timed(1), timed(1.3), 'slower'],
  ['30% faster', timed(1.3), timed(1), 'faster'],
  ['5% slower', timed(1), timed(1.05), 'same'],
  [
    'eight times as slow, with a wide margin',
    timed(1),
    timed(7.9, { uncertainty: 0.25, rounds: 3 }),
    'slower',
  ],
  ['a machine that is a little slower throughout', timed(1), timed(1.1, { load: 1.1 }), 'same'],
  ['a machine that is far slower throughout', timed(1), timed(1.8, { load: 1.5 }), 'noise'],
  ['rounds that disagree', timed(1), timed(1.3, { uncertainty: 0.3 }), 'noise'],
  ['no change, but a wide margin', timed(1), timed(1, { uncertainty: 0.75 }), 'noise'],
  ['a gain past a wide margin', timed(2), timed(1, { uncertainty: 0.2 }), 'faster'],
  ['30% slower in a single round', timed(1), timed(1.3, { rounds: 1 }), 'noise'],
  ['twice as slow in a single round', timed(1), timed(2, { rounds: 1 }), 'slower'],
  ['a slowdown hidden by a busy spell before', timed(1.3, { load: 1.3 }), timed(1.5), 'slower'],
  ['medians alone, far apart', bare(10, 0.1), bare(13, 0.1), 'slower'],
  ['medians alone, within their spread', bare(10, 1), bare(13, 1), 'noise'],
  ['a case that now fails', timed(1), failed, 'broken'],
  ['a case that used to fail', failed, timed(1), 'mended'],
])('stored results without samples are judged: %s', (_, before, after, verdict) => {
  expect(judge(...resultsWith(before, after).results, METRICS.time, 0.1).verdict).toBe(verdict);
});

test('what cannot be judged is counted in the last line, and fails only with --strict', () => {
  put('old.json', resultsWith(timed(1), { solver: 'gone' }));
  put('new.json', resultsWith(timed(1, { uncertainty: 0.75 })));
  expect(bench('compare old.json new.json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/│ noise [^]*0 of 2 regressed and 2 could not be judged.*\n$/),
  });
  expect(bench('compare old.json new.json --strict').status).toBe(1);
  const { cases } = JSON.parse(bench('compare old.json new.json --metric cpu --json').stdout);
  expect(cases).toMatchObject([{ solver: 'bfs', verdict: 'unmeasured', ratio: null }]);
});

test('the threshold decides what counts, and unmatched cases are named', () => {
  put('old.json', resultsWith(timed(1), { solver: 'gone' }));
  put('new.json', resultsWith(timed(1.3)));
  expect(bench('compare old.json new.json --threshold 50')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('only old.json has gone'),
  });
});

test.each([
  [resultsWith({ seed: 99 }), 'no case in common'],
  [{ ...resultsWith({}), schemaVersion: 2 }, 'not 2'],
  [resultsWith({ medianMs: 'fast' }), 'results.0.medianMs'],
  [{}, 'not results'],
  ['{', 'JSON'],
])('compare refuses what it cannot judge (%#)', (content, cause) => {
  put('bad.json', content);
  expect(bench('compare bad.json', local('fixtures/results-v1.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

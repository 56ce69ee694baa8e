import { expect, test } from 'vitest';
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
  ['30% slower', timed(1), timed(1.3), 'slower', 1],
  ['30% faster', timed(1.3), timed(1), 'faster', 0],
  ['5% slower', timed(1), timed(1.05), 'same', 0],
  ['a machine that is slower throughout', timed(1), timed(1.5, { load: 1.5 }), 'same', 0],
  ['rounds that disagree', timed(1), timed(1.3, { uncertainty: 0.3 }), 'noise', 0],
  ['no change, but a wide margin', timed(1), timed(1, { uncertainty: 0.75 }), 'noise', 0],
  ['a gain, but a wide margin', timed(2), timed(1, { uncertainty: 0.2 }), 'noise', 0],
  ['30% slower in a single round', timed(1), timed(1.3, { rounds: 1 }), 'noise', 0],
  ['twice as slow in a single round', timed(1), timed(2, { rounds: 1 }), 'slower', 1],
  ['a slowdown hidden by a busy spell before', timed(1.3, { load: 1.3 }), timed(1.3), 'slower', 1],
  ['medians alone, far apart', bare(10, 0.1), bare(13, 0.1), 'slower', 1],
  ['medians alone, within their spread', bare(10, 1), bare(13, 1), 'noise', 0],
  ['a case that now fails', timed(1), failed, 'broken', 1],
  ['a case that used to fail', failed, timed(1), 'mended', 0],
])('compare judges %s', (_, before, after, verdict, status) => {
  put('old.json', resultsWith(before));
  put('new.json', resultsWith(after));
  expect(bench('compare old.json new.json')).toMatchObject({
    status,
    stdout: expect.stringContaining(`│ ${verdict} `),
  });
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

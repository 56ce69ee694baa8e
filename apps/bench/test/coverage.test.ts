// Runs the real statistics on made-up rounds, whose true ratio is known.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween, METRICS, speedupOver } from '../dist/results/change.js';
import { halfWidth } from '../dist/results/interval.js';
import { meanOfMedians } from '../dist/statistics.js';

const TRIALS = 2000;
const RATIO = 1.5;

const uniform = fc.sample(fc.noBias(fc.nat()), { seed: 28, numRuns: 100_003 });
let drawn = 0;
const fraction = () => (uniform[drawn++ % uniform.length] + 0.5) / 2 ** 31;
/** By Box and Muller. */
const normal = () => Math.sqrt(-2 * Math.log(fraction())) * Math.cos(2 * Math.PI * fraction());
const NOISES = {
  'normal, 5%': () => 0.05 * normal(),
  'normal, 30%': () => 0.3 * normal(),
  'one round in five is half as slow again': () => 0.05 * normal() + (fraction() < 0.2 ? 0.4 : 0),
};

/** `costs` are the true times of the queries. */
function rowOf(costs, noise, length) {
  const rounds = Array.from({ length }, () => {
    const factor = Math.exp(noise());
    const ms = [costs.map((cost) => cost * factor)];
    return { ms, steadyMs: meanOfMedians(ms), contention: 1 };
  });
  return {
    meanMs: meanOfMedians(rounds.flatMap(({ ms }) => ms)),
    load: 1,
    raw: { queries: {}, rounds },
  };
}

function coverage(name, intervalOf) {
  const intervals = Array.from({ length: TRIALS }, intervalOf);
  const share = intervals.filter(([low, high]) => low <= RATIO && RATIO <= high).length / TRIALS;
  if (process.env.COVERAGE) console.log(`${name}: ${(100 * share).toFixed(1)}%`);
  return share;
}

test("the half width is Student's published quantile", () => {
  expect([2, 4, 30].map((freedom) => halfWidth([{ variance: 1, freedom }]).toFixed(3))).toEqual([
    '4.303',
    '2.776',
    '2.042',
  ]);
});

test.each(Object.keys(NOISES).flatMap((name) => [3, 5, 15].map((count) => [name, count])))(
  'the interval of a change covers the truth, with noise that is %s in %s rounds',
  (name, count) => {
    const share = coverage(`${name}, ${count} rounds`, () => {
      const rows = [1, RATIO].map((it) => rowOf([it, 40 * it], NOISES[name], count));
      return changeBetween(...rows, METRICS.time).interval;
    });
    expect(share).toBeGreaterThan(0.935);
    expect(share).toBeLessThan(0.995);
  },
);

test('the interval of a speedup covers the truth over all queries, and pairing keeps it narrow', () => {
  const pairOf = (scatter) => {
    const lengths = Array.from({ length: 20 }, () => 1 + 99 * fraction());
    const costsOf = (pace) => lengths.map((it) => pace * it * Math.exp(scatter * normal()));
    return [RATIO, 1].map((pace) => rowOf(costsOf(pace), NOISES['normal, 5%'], 5));
  };
  expect(coverage('20 random queries', () => speedupOver(...pairOf(0.3)).interval)).toBeGreaterThan(
    0.92,
  );
  const [low, high] = speedupOver(...pairOf(0)).interval;
  expect(high / low).toBeLessThan(1.3);
});

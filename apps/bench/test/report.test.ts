import { expect, test } from 'vitest';
import { bench, fixture, get, local, put, resultsWith } from './support.js';

test.each([
  'results-v1.json',
  'results-v1-full.json',
  'results-v1-pairs.json',
  'results-v1-raw.json',
])('%s opens whole', (name) => {
  for (const out of ['r.csv', 'r.html'])
    expect(bench(`report --out ${out}`, local(`fixtures/${name}`)).status).toBe(0);
  const [head, ...lines] = get('r.csv').trim().split('\r\n');
  const { results } = fixture(name);
  const column = (field) =>
    lines.map((line) => line.split(',')[head.split(',').indexOf(field)]).sort();
  for (const field of ['solver', 'moves', 'medianMs', 'memoryBytes', 'failure']) {
    expect(column(field)).toEqual(results.map((row) => String(row[field] ?? '')).sort());
  }
  expect(get('r.html')).toContain('<svg');
  expect(get('r.html')).not.toMatch(/<script|<link|src=|NaN/);
});

test('a report gives speedups over the baseline that is asked for, and their geometric mean', () => {
  const times = { bfs: [8, 9], mine: [4, 0.5] };
  const rows = Object.entries(times).flatMap(([solver, each]) =>
    each.map((medianMs, seed) => ({ solver, seed, medianMs, spreadMs: 0 })),
  );
  put('two.json', resultsWith(...rows));
  const { stdout } = bench('report two.json --baseline bfs');
  expect(stdout).toMatch(/\| 2\.00× \(1\.\d+–2\.\d+\) \|[^]*\| 18\.0× /);
  expect(stdout).toContain('| geometric mean | 6.00× (');
  expect(bench('report two.json --baseline dfs').status).toBe(2);
});

test('a page has the ratios and latency by path length', () => {
  for (const out of ['p.html', 'p.svg'])
    bench(`report --out ${out}`, local('fixtures/results-v1-pairs.json'));
  expect(get('p.html')).toMatch(/Speedup over bfs[^]*geometric mean[^]*Latency by path length/);
  expect(get('p.svg')).toMatch(/^<svg[^]*times as fast as bfs/);
});

test('a page shows intervals, distributions, longer paths and why a case was skipped', () => {
  bench('report --out raw.html', local('fixtures/results-v1-raw.json'));
  expect(get('raw.html')).toMatch(
    /greedy on terrain .* skipped: greedy ignores weights[^]*the cost<\/td>[^]*Distribution of latencies[^]*Time against suboptimality/,
  );
});

test('shards merge, with a warning for another machine and for a missing shard', () => {
  const second = resultsWith({ solver: 'dfs' });
  put('1.json', { ...resultsWith({}), shard: { index: 1, count: 3 } });
  put('2.json', { ...second, shard: { index: 2, count: 3 } });
  put('3.json', {
    ...resultsWith(),
    shard: { index: 3, count: 3 },
    machine: { ...second.machine, cpu: 'Z80' },
  });
  const partial = bench('report 1.json 2.json');
  expect(partial.stdout).toMatch(/\| bfs \|.*\n.*\| dfs \|/);
  expect(partial.stderr).toMatch(/^maze-bench: shards are missing.*\n$/);
  expect(bench('report 1.json 2.json 3.json').stderr).toMatch(
    /^maze-bench: the machines differ.*Z80.*\n$/,
  );
});

test('names stay text in every report', () => {
  put('odd.json', resultsWith({ solver: '=1+1,<img src=x>|', generator: '<b>bold</b>' }));
  for (const out of ['odd.html', 'odd.md', 'odd.csv']) bench(`report odd.json --out ${out}`);
  expect(get('odd.html')).not.toMatch(/<img|<b>/);
  expect(get('odd.html')).toContain('&lt;b&gt;bold');
  expect(get('odd.md')).toContain('=1+1,\\<img src=x\\>\\|');
  expect(get('odd.csv')).toContain(`"'=1+1,<img src=x>|"`);
});

test('a solver that gave up is named, and not charted', () => {
  put('quit.json', resultsWith({}, { solver: 'quitter', status: 'gave-up', moves: null }));
  bench('report quit.json --out quit.html');
  const [legend] = /<ul class="legend">.*?<\/ul>/.exec(get('quit.html'));
  expect([legend.includes('bfs'), legend.includes('quitter')]).toEqual([true, false]);
  expect(get('quit.html')).toMatch(/quitter on .* gave up/);
});

// What happens when WebAssembly memory runs short.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function run(before, program) {
  const input = `import { Grid, Searcher, solve } from '@mazeworks/core';
    let asked = 0;
    const { Memory } = WebAssembly;
    WebAssembly.Memory = function (limits) { asked++; ${before}; return new Memory(limits); };
    const grid = Grid.fromTiles({ rows: 300, cols: 300, open: new Uint8Array(90000).fill(1) });
    for (let row = 1; row < 300; row++) grid.setOpen({ row, col: 150 }, false);
    const ends = { start: { row: 299, col: 0 }, goal: { row: 299, col: 299 } };
    console.log(JSON.stringify((() => { ${program} })()));`;
  const options = { input, cwd: new URL('..', import.meta.url), encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

const SOLVE_OFTEN = `const all = Array.from({ length: 5 }, () => solve(grid, ends));
  return { moves: all[4].moves, engine: all[4].engine, asked };`;

test('when memory is refused another engine answers, and the host is not asked again at once', () => {
  expect(run('', SOLVE_OFTEN)).toMatchObject({ moves: 897, engine: 'bitboard' });
  const refused = run('throw new RangeError()', SOLVE_OFTEN);
  expect(refused).toMatchObject({ moves: 897, asked: 1 });
  expect(refused.engine).not.toBe('bitboard');
});

test('a Searcher whose kernel was taken back for others still answers', () => {
  const program = `const searchers = Array.from({ length: 70 }, () => new Searcher(grid, { diagonal: true }));
    const untilCompiled = (searcher) => {
      for (let query = 0; query < 5000; query++) {
        const { engine, moves } = searcher.solve(ends);
        if (engine === 'jump-points-wasm') return { query, moves };
      }
    };
    const first = searchers.map(untilCompiled);
    const [oldest, newest] = [searchers[0], searchers[69]].map((it) => it.solve(ends));
    return [first.every(({ moves }) => moves === oldest.moves), oldest.engine, newest.engine];`;
  expect(run('', program)).toEqual([true, 'jump-points', 'jump-points-wasm']);
});

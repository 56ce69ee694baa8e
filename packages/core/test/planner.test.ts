import { MessageChannel, Worker } from 'node:worker_threads';
import { setImmediate } from 'node:timers/promises';
import {
  bfs,
  checkPath,
  dfs,
  Grid,
  plainResult,
  Planner,
  servePlanners,
  solve,
  WorkerPlanner,
} from '@mazeworks/core';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { changingMaps, expectCheapestNow, patchy } from './support/edits.js';
import { expectError } from './support/reference.js';
import { at, seededRandom, tileWorld } from './support/worlds.js';

const openGround = (side) =>
  Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side ** 2).fill(1) });

describe('a Planner', () => {
  test('with edits in every frame, each request ends with a cheapest path for that moment', () => {
    const engines = new Set();
    fc.assert(
      fc.property(changingMaps([3, 20, 50, 70]), fc.boolean(), ({ make }, nearest) => {
        const map = make();
        const { grid, edit, random, fits } = map;
        const { start, goal, ...rules } = map.options;
        const questions = [
          { start, goal },
          { start: goal, goal: start },
        ];
        fc.pre([...start, ...goal].every(fits));
        const planner = new Planner(grid, rules);
        const waiting = new Map(questions.map((it) => [planner.request({ ...it, nearest }), it]));
        for (let frame = 0; planner.pending > 0; frame++) {
          expect(frame).toBeLessThan(5000);
          for (let count = 1 + 3 * random(); count > 0; count--) edit();
          planner.advance({ ms: 0 });
          for (const [request, ends] of waiting) {
            if (!request.result) continue;
            expectCheapestNow(request.result, map, { ...rules, ...ends, nearest });
            engines.add(request.result.engine);
            waiting.delete(request);
          }
        }
        expect(waiting.size).toBe(0);
      }),
      { numRuns: 200 },
    );
    expect(engines).toContain('repairing');
  });

  test.each([true, false])(
    'on terrain with diagonal %s, the estimate stays low enough',
    (diagonal) => {
      const random = seededRandom(2);
      const grid = patchy(161, random, true);
      const below = (limit) => Math.floor(random() * limit);
      const planner = new Planner(grid, { diagonal });
      for (let round = 0; round < 25; round++) {
        const ends = { start: at(below(161), 0), goal: at(below(161), 160) };
        if (!grid.isOpen(ends.start) || !grid.isOpen(ends.goal)) continue;
        const request = planner.request(ends);
        for (let frame = 0; !request.result; frame++) {
          const cell = at(below(161), 1 + below(159));
          if (round > 2) grid.setOpen(cell, !grid.isOpen(cell));
          if (round % 5 === 4) grid.setWeight(cell, 1);
          planner.advance({ ms: 0 });
        }
        expectCheapestNow(request.result, { grid, fits: () => true }, { ...ends, diagonal });
      }
    },
  );

  test('a request ends even where each frame undoes all of its work', () => {
    const grid = openGround(150);
    const planner = new Planner(grid);
    const request = planner.request({ start: at(0, 0), goal: at(149, 149), turnCost: 1 });
    let frames = 0;
    for (; !request.result && frames < 1000; frames++) {
      for (const cell of [at(0, 1), at(1, 0)]) grid.setWeight(cell, 2 + (frames % 2) * 7);
      planner.advance({ ms: 0 });
    }
    expect(request.result.cost).toBe(298 + 1 + grid.weightAt(at(0, 1)) - 1);
  });

  test('it refuses at once what solve would, and copies the rest', () => {
    const { grid } = tileWorld('..#/...');
    const planner = new Planner(grid);
    expectError(() => planner.request({ start: at(0, 2), goal: at(0, 0) }), 'start-on-wall');
    expectError(
      () => planner.request({ start: at(0, 0), goal: at(0, 1), solver: bfs, diagonal: true }),
      'unsupported',
    );
    expectError(() => planner.advance({ milliseconds: 2 }), 'invalid-option', 'use ms');
    const unit = { row: 0, col: 0 };
    const request = planner.request({ start: unit, goal: at(1, 2), solver: dfs });
    unit.row = 1;
    expect([planner.pending, request.result]).toEqual([1, undefined]);
    planner.advance();
    expect(request.result).toMatchObject({ solver: 'dfs', path: { start: at(0, 0) } });
  });

  test('a request can be awaited, cancelled and aborted, and an end that is built over is unreachable', async () => {
    const grid = openGround(5);
    const planner = new Planner(grid, { start: at(0, 0), goal: at(0, 4) });
    const stop = new AbortController();
    const [kept, cancelled, aborted, covered] = [
      {},
      {},
      { signal: stop.signal },
      { goal: at(4, 4) },
    ].map((it) => planner.request(it));
    const { done } = kept;
    cancelled.cancel();
    stop.abort();
    grid.setOpen(at(4, 4), false);
    planner.advance();
    expect([(await done).moves, covered.result.status, cancelled.result]).toEqual([
      4,
      'unreachable',
      undefined,
    ]);
    for (const { done } of [cancelled, aborted])
      await expect(done).rejects.toMatchObject({ code: 'cancelled' });
  });

  test('a failure belongs to its own request', async () => {
    const grid = openGround(5);
    const planner = new Planner(grid, { start: at(0, 0), goal: at(0, 4) });
    const [unable, able] = [planner.request({ solver: bfs }), planner.request({})];
    grid.setWeight(at(4, 4), 2);
    planner.advance();
    expectError(() => unable.result, 'unsupported', 'weights');
    expect((await able.done).cost).toBe(4);
  });

  test('a path is good from a cell for as long as the rest of it can be walked at no more cost', () => {
    fc.assert(
      fc.property(
        changingMaps([4, 12], { without: ['via', 'turnCost', 'maxCost'] }),
        ({ make }) => {
          const { grid, options, edit, fits } = make();
          fc.pre(options.start.every(fits));
          const planner = new Planner(grid);
          const request = planner.request(options);
          planner.advance();
          const path = [...(request.result.path ?? [])];
          const costOf = (at) =>
            checkPath(grid, path.slice(at, at + 2), { ...options, start: null, goal: null }).cost;
          const before = path.map((_, at) => costOf(at));
          for (let round = 0; round < 20; round++) {
            edit();
            const isSpared = path.map((_, at) => costOf(at) <= before[at]);
            const good = path.map((cell) => request.isGoodFrom(cell));
            const expected = isSpared.map((_, at) => isSpared.slice(at).every(Boolean));
            // A jump costs the same whatever its landing weighs, so there it may be too careful.
            expect(options.portals ? good.map((it, at) => it || expected[at]) : good).toEqual(
              expected,
            );
          }
        },
      ),
      { numRuns: 100 },
    );
  });

  test('a unit plans again from where it stands', () => {
    const { grid } = tileWorld('...../.###./.....');
    const planner = new Planner(grid);
    const first = planner.request({ start: at(0, 0), goal: at(0, 4) });
    planner.advance();
    grid.setOpen(at(0, 2), false);
    expect([at(0, 1), at(0, 3), at(2, 2)].map((cell) => first.isGoodFrom(cell))).toEqual([
      false,
      true,
      false,
    ]);
    const second = first.replan({ start: at(0, 1) });
    planner.advance();
    expect(second.result.moves).toBe(9);
  });
});

describe('a WorkerPlanner', () => {
  function channel() {
    const { port1, port2 } = new MessageChannel();
    servePlanners(port2);
    onTestFinished(() => port1.close());
    return port1;
  }

  function workerOf(code) {
    const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
    onTestFinished(() => worker.terminate());
    return worker;
  }

  test('any edits follow by themselves, and a result is for the grid as it stands', async () => {
    const port = channel();
    await fc.assert(
      fc.asyncProperty(changingMaps([3, 20]), async ({ make, seed }) => {
        const map = make();
        const { grid, options, edit, fits } = map;
        const planner = new WorkerPlanner(grid, port);
        for (let round = 0; round < 3 && options.start.every(fits); round++) {
          const request = planner.request(options);
          if (seed % 5 === round) grid.setWeights(null);
          for (let frame = 0; !request.result; frame++) {
            if (frame < 3 || seed % 2) edit();
            await setImmediate();
          }
          expectCheapestNow(request.result, map, options);
        }
        planner.close();
      }),
      { numRuns: 60 },
    );
  });

  test('it runs in a Node worker', async () => {
    const core = new URL('../dist/index.js', import.meta.url);
    const worker = workerOf(`import { parentPort } from 'node:worker_threads';
      import { servePlanners } from '${core}'; servePlanners(parentPort);`);
    const { grid } = tileWorld('.../.../...');
    const planner = new WorkerPlanner(grid, worker, { goal: at(0, 2) });
    const request = planner.request({ start: at(0, 0) });
    grid.setOpen(at(0, 1), false);
    expect((await request.done).moves).toBe(4);
    expect(request.isGoodFrom(at(1, 1))).toBe(true);
    expectError(
      () => planner.request({ start: at(0, 0), solver: { ...bfs } }),
      'unsupported',
      'of your own',
    );
    const last = planner.request({ start: at(2, 2) });
    planner.close();
    await expect(last.done).rejects.toMatchObject({ code: 'cancelled' });
  });

  test('a worker that fails, fails its requests', async () => {
    const planner = new WorkerPlanner(openGround(2), workerOf('throw new Error("no luck")'));
    const { done } = planner.request({ start: at(0, 0), goal: at(1, 1) });
    await expect(done).rejects.toMatchObject({
      code: 'thread-failed',
      message: expect.stringContaining('no luck'),
    });
  });
});

test('a result is sent as plainResult gives it, and cloning it as it is fails', () => {
  const result = solve(tileWorld('.#.').grid, { start: at(0, 0), goal: at(0, 2), wrap: true });
  expect(() => structuredClone(result)).toThrow('plainResult');
  const { path, moves } = structuredClone(plainResult(result));
  expect([moves, [...path], path.end, path.jumps]).toEqual([
    1,
    [at(0, 0), at(0, 2)],
    at(0, 2),
    result.path.jumps,
  ]);
});

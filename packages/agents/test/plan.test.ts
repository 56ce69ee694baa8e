import { checkPlan, planAgents, searchAgents } from '@mazeworks/agents';
import { Grid, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allCells,
  at,
  key,
  randomTileWorld,
  seededRandom,
  tileWorld,
} from '../../core/test/support/worlds.js';
import { instances, isLegalPlan, leastMakespan, movesOf, randomAgents } from './support.js';

function expectPlan(grid, agents, plan, movesFrom = (cell) => [cell, ...grid.neighbors(cell)]) {
  const { status, paths, sumOfCosts, makespan, lowerBound } = plan;
  expect(status).toBe('found');
  expect(paths.map((path) => ({ start: path[0], goal: path.at(-1) }))).toEqual(agents);
  expect(isLegalPlan(movesFrom, paths)).toBe(true);
  const arrivals = paths.map(
    (path) => path.findLastIndex((it) => key(it) !== key(path.at(-1))) + 1,
  );
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  expect([sumOfCosts, makespan]).toEqual([sum(arrivals), Math.max(...arrivals)]);
  expect(lowerBound).toBe(sum(agents.map((agent) => solve(grid, agent).moves)));
}

function crowded() {
  const { grid } = randomTileWorld({ rows: 16, cols: 16 }, 0.12, seededRandom(3));
  const cells = allCells(grid).filter(
    (goal) => grid.isOpen(goal) && solve(grid, { start: at(8, 8), goal }).path,
  );
  return { grid, agents: randomAgents(cells, 70, seededRandom(4)) };
}

test('it finds a plan just where an exhaustive search does', () => {
  const statuses = new Set();
  fc.assert(
    fc.property(instances(3, 3), ({ world, agents }) => {
      const [plan, least] = [planAgents(world.grid, { agents }), leastMakespan(world, agents)];
      statuses.add(plan.status);
      if (least === Infinity)
        return void expect(plan).toMatchObject({ status: 'unreachable', paths: null });
      expectPlan(world.grid, agents, plan, (cell) => movesOf(world, cell));
      expect(plan.makespan).toBeGreaterThanOrEqual(least);
    }),
    { numRuns: 300 },
  );
  expect(statuses.size).toBe(2);
});

test('a plan stays legal at whatever step its improving is ended', () => {
  fc.assert(
    fc.property(instances(7, 8), ({ world, agents }) => {
      const first = planAgents(world.grid, { agents, maxMemory: 1e6, timeLimitMs: 30 });
      if (!first.paths) return;
      const better = planAgents(world.grid, { agents, improveMs: 3 });
      expectPlan(world.grid, agents, better, (cell) => movesOf(world, cell));
      expect(better.sumOfCosts).toBeLessThanOrEqual(first.sumOfCosts);
    }),
    { numRuns: 100 },
  );
});

test('so many steps of improving take a fifth off the cost of a crowded plan', () => {
  const { grid, agents } = crowded();
  const first = planAgents(grid, { agents });
  expectPlan(grid, agents, first);
  const run = searchAgents(grid, { agents, improveMs: 1e9 });
  run.advance(2e6);
  expect(run.next().sumOfCosts).toBeLessThan(0.8 * first.sumOfCosts);
});

test('two agents pass in a long corridor by its one bay, without a search through all their places', () => {
  const { grid } = tileWorld(`${'.'.repeat(300)}/#.${'#'.repeat(298)}`);
  const agents = [
    { start: at(0, 200), goal: at(0, 299) },
    { start: at(0, 299), goal: at(0, 200) },
  ];
  const run = searchAgents(grid, { agents });
  expectPlan(grid, agents, run.finish());
  expect(run.steps).toBeLessThan(4 * run.result.makespan);
});

test.each([{ shape: 'hex' }, { shape: 'triangle' }, { shape: 'circle', cols: 32 }, { levels: 2 }])(
  'it plans on %j',
  (layout) => {
    const grid = Grid.walled({ rows: 6, cols: 6, ...layout });
    const cells = allCells(grid).filter((cell) => grid.isOpen(cell));
    for (const cell of cells) for (const next of grid.adjacent(cell)) grid.link(cell, next);
    const joined = cells.filter((cell) => grid.neighbors(cell).length > 1);
    const agents = randomAgents(joined, 10, seededRandom(1));
    expectPlan(grid, agents, planAgents(grid, { agents, improveMs: 10 }));
  },
);

test('a seed gives one plan, however the work is sliced, and another seed gives another', async () => {
  const { grid, agents } = crowded();
  const plan = planAgents(grid, { agents, seed: 5 });
  const run = searchAgents(grid, { agents, seed: 5 });
  while (run.hasNext()) expect(run.advance(97)).toBeLessThanOrEqual(97);
  expect(run.result).toEqual(plan);
  expect(await searchAgents(grid, { agents, seed: 5 }).finishAsync()).toEqual(plan);
  expect(planAgents(grid, { agents, seed: 6 }).paths).not.toEqual(plan.paths);
  expect([plan.sumOfCosts, plan.makespan]).toMatchInlineSnapshot(`
    [
      1172,
      26,
    ]
  `);
});

test('limits, a signal and an edit each end a search', () => {
  const { grid, agents } = crowded();
  expect(planAgents(grid, { agents, timeLimitMs: 0 }).status).toBe('gave-up');
  expect(planAgents(grid, { agents, maxMemory: 15_000 }).status).toBe('gave-up');
  expect(() => planAgents(grid, { agents, maxMemory: 1000 })).toThrow(/70 agents need 1 MB/);
  expect(() => planAgents(grid, { agents, signal: AbortSignal.abort() })).toThrow('aborted');
  const run = searchAgents(grid, { agents });
  grid.setOpen(at(8, 8), false);
  expect(() => run.finish()).toThrow('edited');
});

test('no agents have an empty plan', () => {
  expect(planAgents(tileWorld('.').grid, { agents: [], improveMs: 5 })).toMatchObject({
    paths: [],
    makespan: 0,
  });
});

test.each([
  [{ start: at(0, 0), goal: at(1, 1) }, 'agents 0 and 1 have the same start, 0,0'],
  [{ start: at(1, 1), goal: at(1, 0) }, 'agents 0 and 1 have the same goal, 1,0'],
  [{ start: at(0, 1), goal: at(1, 1) }, 'agent 1: the start 0,1 is a wall'],
])('%j is refused', (second, message) => {
  const agents = [{ start: at(0, 0), goal: at(1, 0) }, second];
  expect(() => planAgents(tileWorld('.#/..').grid, { agents })).toThrow(message);
});

test('checkPlan agrees with the plain rules on random walks', () => {
  const conflicts = new Set();
  fc.assert(
    fc.property(instances(4, 4), ({ world, agents }) => {
      const random = seededRandom(world.recipe.seed);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const paths = agents.map(({ start }) => {
        const path = [start];
        while (random() < 0.7)
          path.push(pick(random() < 0.05 ? allCells(world.grid) : movesOf(world, path.at(-1))));
        return path;
      });
      const { valid, conflict } = checkPlan(
        world.grid,
        paths.map((path) => path.values()),
      );
      conflicts.add(conflict);
      expect(valid).toBe(isLegalPlan((cell) => movesOf(world, cell), paths));
    }),
    { numRuns: 1000 },
  );
  expect([...conflicts].sort()).toEqual(['cell', 'move', 'swap', 'wall', undefined]);
});

test('checkPlan names the first conflict, with an agent that has long arrived', () => {
  const paths = [[at(0, 0), at(0, 1), at(0, 2), at(0, 3)], [at(0, 2)], [at(0, 3)]];
  expect(checkPlan(tileWorld('....').grid, paths)).toEqual({
    valid: false,
    conflict: 'cell',
    agents: [0, 1],
    cell: at(0, 2),
    time: 2,
    reason: 'at step 2, agents 0 and 1 are both on 0,2',
  });
});

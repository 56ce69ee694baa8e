import { astar, dijkstra, explain, Grid, search, solvers } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectError, referenceCosts, walk } from './support/reference.js';
import { ruledCosts, ruledPuzzles } from './support/rules.js';
import { allCells, at, key, puzzlesFor, tileWorld } from './support/worlds.js';

const BY_COST = ['auto', 'bfs', 'dijkstra', 'astar'];

function* wayTo(run, cell) {
  for (; cell; cell = run.nodeAt(cell).parent) yield cell;
}

function forPuzzles(name, check) {
  const solver = solvers[name];
  fc.assert(
    fc.property(puzzlesFor(solver, { side: 8 }), (world) => {
      const { start: starts, goal: goals } = world;
      const options = { start: starts, goal: goals, solver, diagonal: world.diagonal };
      check(explain(world.grid, options), { world, starts, options });
    }),
    { numRuns: 40 },
  );
}

test.each(Object.keys(solvers))('%s takes the steps that search gives', (name) => {
  forPuzzles(name, (run, { world, options }) => {
    expect([...run]).toEqual([...search(world.grid, options)]);
  });
});

test.each([...BY_COST, 'greedy', 'jps', 'bidirectional'])(
  '%s visits the first of its frontier',
  (name) => {
    forPuzzles(name, (run) => {
      while (run.hasNext()) {
        const frontier = [...run.frontier()];
        expect(new Set(frontier.map(({ cell }) => key(cell))).size).toBe(frontier.length);
        expect(frontier.map(({ cell }) => run.nodeAt(cell))).toEqual(frontier);
        const keys = frontier.map(
          ({ cost, estimate = 0 }) => (name === 'greedy' ? 0 : cost) + estimate,
        );
        keys.forEach((it, index) => expect(it).toBeGreaterThan((keys[index - 1] ?? 0) - 1e-6));
        expect(run.next().cell).toEqual(frontier[0].cell);
      }
    });
  },
);

test.each([...BY_COST, 'greedy', 'dfs', 'iddfs', 'tremaux'])(
  'the parents of %s are a legal way of the stated cost',
  (name) => {
    forPuzzles(name, (run, { world, starts }) => {
      const least = referenceCosts(world, starts);
      for (const { cell } of run) {
        const way = [...wayTo(run, cell)];
        const { cost } = run.nodeAt(cell);
        expect(walk(world, way.toReversed(), starts, [cell])).toBeCloseTo(cost);
        if (BY_COST.includes(name)) expect(cost).toBeCloseTo(least.get(key(cell)));
        if (name.endsWith('dfs')) expect([...run.frontier()].map((node) => node.cell)).toEqual(way);
      }
    });
  },
);

test('under movement rules, the frontier leads and the costs are the least', () => {
  fc.assert(
    fc.property(
      ruledPuzzles(['unitSize', 'wrap', 'blocked', 'portals', 'oneWay', 'turnCost']),
      fc.constantFrom(astar, dijkstra),
      (puzzle, solver) => {
        const { start: starts, goal: goals, rules } = puzzle;
        const world = puzzle;
        const run = explain(world.grid, {
          ...rules,
          diagonal: world.diagonal,
          start: starts,
          goal: goals,
          solver,
        });
        const least = ruledCosts(world, rules, starts);
        while (run.hasNext()) {
          const [first] = run.frontier();
          const { cell, heading } = run.next();
          expect({ cell: first.cell, heading: first.heading }).toEqual({ cell, heading });
          if (solver === dijkstra) expect(run.nodeAt(cell).cost).toBeCloseTo(least.get(key(cell)));
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('a finished jump point search keeps its tree while another runs', () => {
  const { grid } = tileWorld('..../.##./....');
  const ends = { start: at(0, 0), goal: at(2, 3), solver: solvers.jps };
  const run = explain(grid, ends);
  run.finish();
  search(grid, { ...ends, start: ends.goal, goal: ends.start }).finish();
  expect(run.nodeAt(at(2, 3))).toMatchObject({ cost: 5, estimate: 0 });
  expect(run.nodeAt(at(1, 1))).toBeUndefined();
  grid.setOpen(at(1, 1), true);
  expectError(() => run.nodeAt(at(0, 0)), 'grid-changed');
});

test('a clone is edited apart from its original, and adjacent cells can be linked', () => {
  const grid = Grid.walled({ rows: 2, cols: 3 });
  grid.setWeight(at(0, 1), 4);
  const copy = grid.clone();
  for (const cell of allCells(copy)) for (const next of copy.adjacent(cell)) copy.link(cell, next);
  copy.setWeight(at(0, 1), 7);
  expect([...copy.toExits()]).toEqual([6, 14, 12, 3, 11, 9]);
  expect([grid.toExits().some(Boolean), grid.weightAt(at(0, 1))]).toEqual([false, 4]);
});

const towards = (from, to) => [to.row - from.row, to.col - from.col];

test.each(['left-hand', 'right-hand'])('the reasons of %s fit its moves', (name) => {
  const [near, far] = name === 'left-hand' ? ['left', 'right'] : ['right', 'left'];
  const words = {
    [near]: `to its ${near} was open`,
    ahead: 'the way ahead was open',
    [far]: `turned ${far}`,
    back: 'dead end',
  };
  forPuzzles(name, (run) => {
    for (const cells = []; run.hasNext();) {
      cells.unshift(run.next().cell);
      if (!run.reason) cells.length = 1;
      if (!run.reason || /went north|set off/.test(run.reason)) continue;
      const [[a, b], [c, d]] = [towards(cells[2], cells[1]), towards(cells[1], cells[0])];
      const [cross, dot] = [a * d - b * c, a * c + b * d];
      const turn = cross > 0 ? 'left' : cross < 0 ? 'right' : dot > 0 ? 'ahead' : 'back';
      expect(run.reason).toContain(words[turn]);
    }
  });
});

test('tremaux says that no passage was left only where it has walked them all', () => {
  forPuzzles('tremaux', (run, { world }) => {
    const walked = new Set();
    const passage = (a, b) => [key(a), key(b)].sort().join(' ');
    for (let last; run.hasNext();) {
      const step = run.next();
      if (run.reason) {
        const isNew = (to) => !walked.has(passage(last.cell, to));
        expect(run.reason.includes('had no mark')).toBe(isNew(step.cell));
        expect(run.reason.includes('that it knew')).toBe(last.action === 'mark');
        if (run.reason.includes('was left'))
          expect(world.grid.neighbors(last.cell).filter(isNew)).toEqual([]);
        walked.add(passage(last.cell, step.cell));
      }
      last = step;
    }
  });
});

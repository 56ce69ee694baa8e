import { checkPath, distanceField, flowField, Grid, jps, Searcher } from '@mazeworks/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changingMaps, expectCheapestNow, expectSameCost, patchy } from './support/edits.js';
import { expectError } from './support/reference.js';
import { at, key, seededRandom, tileWorld } from './support/worlds.js';

const openGround = (side) =>
  Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side ** 2).fill(1) });

/** Up to date at once, or a little at a time between edits. */
function editAndUpdate(field, { edit, random }) {
  for (let count = random() < 0.1 ? 60 : 1 + 3 * random(); count > 0; count--) edit();
  for (let frame = random() < 0.5 ? 4 : 0; frame > 0 && !field.update({ ms: 0 }); frame--) edit();
  expect(field.update()).toBe(true);
}

describe('a field after update', () => {
  test('a flow field has the costs of a new one, and its moves add up to them', () => {
    fc.assert(
      fc.property(
        changingMaps([2, 9, 20, 40], { without: ['turnCost', 'via'] }),
        ({ make, seed }) => {
          const map = make();
          const { grid, cells, random } = map;
          const options = { ...map.options, goal: map.options.start };
          const field = flowField(grid, { ...options, lazy: seed % 3 === 0 });
          for (let round = 0; round < 6; round++) {
            editAndUpdate(field, map);
            const fresh = flowField(grid.clone(), options);
            for (const cell of cells) expectSameCost(field.costAt(cell), fresh.costAt(cell));
            const path = [cells[Math.floor(random() * cells.length)]];
            for (let next; (next = field.next(path.at(-1))) && path.length <= cells.length;)
              path.push(next);
            if (field.costAt(path[0]) === Infinity) expect(path).toHaveLength(1);
            else
              expectSameCost(
                checkPath(grid, path, { ...options, start: path[0] }).cost,
                field.costAt(path[0]),
              );
          }
        },
      ),
      { numRuns: 120 },
    );
  });

  test('a distance field has the costs, the cells and the paths of a new one', () => {
    fc.assert(
      fc.property(changingMaps([2, 9, 20, 40], { without: ['via'] }), ({ make, seed }) => {
        const map = make();
        const { grid, cells, options, fits } = map;
        fc.pre(options.start.every(fits));
        const field = distanceField(grid, { ...options, lazy: seed % 3 === 0 });
        for (let round = 0; round < 6; round++) {
          editAndUpdate(field, map);
          const start = options.start.filter(fits);
          const fresh = start.length > 0 && distanceField(grid.clone(), { ...options, start });
          for (const cell of cells)
            expectSameCost(field.at(cell), fresh ? fresh.at(cell) : Infinity);
          expect([...field.cells()].map(key).join()).toBe(
            fresh ? [...fresh.cells()].map(key).join() : '',
          );
          if (!fresh) continue;
          const { farthest } = field;
          const walked = checkPath(grid, field.pathTo(farthest), {
            ...options,
            start,
            goal: farthest,
          });
          expectSameCost(walked.cost, fresh.at(fresh.farthest));
        }
      }),
      { numRuns: 120 },
    );
  });

  test('it cannot be read until it is up to date', () => {
    const grid = openGround(200);
    const field = flowField(grid, { goal: at(0, 0), lazy: true });
    expectError(() => field.costAt(at(1, 1)), 'grid-changed', 'not finished');
    expect([field.update({ ms: 0 }), field.update(), field.costAt(at(0, 2))]).toEqual([
      false,
      true,
      2,
    ]);
    grid.setOpen(at(0, 1), false);
    expectError(() => field.next(at(1, 1)), 'grid-changed', 'update()');
    field.update();
    expect(field.costAt(at(0, 2))).toBe(4);
  });

  test('a small change takes one piece of work, however large the map', () => {
    const grid = openGround(600);
    const field = flowField(grid, { goal: at(0, 0) });
    grid.setOpen(at(300, 300), false);
    expect([field.update({ ms: 0 }), field.costAt(at(301, 300))]).toEqual([true, 601]);
  });

  test('it follows new weights, and a goal that is covered and laid bare', () => {
    const { grid } = tileWorld('....');
    const field = flowField(grid, { goal: at(0, 0), costs: { 3: 5 } });
    const after = (edit) => (edit(), field.update(), field.costAt(at(0, 3)));
    expect(after(() => grid.setWeight(at(0, 1), 3))).toBe(7);
    expect(after(() => grid.setWeights([2, 2, 2, 2]))).toBe(6);
    expect(after(() => grid.setOpen(at(0, 0), false))).toBe(Infinity);
    expect(after(() => grid.setOpen(at(0, 0), true))).toBe(6);
  });
});

describe('a Searcher between edits', () => {
  test('its answers are those of a new search, and so is whether two cells are connected', () => {
    fc.assert(
      fc.property(changingMaps([2, 9, 40], { without: ['via', 'severalEnds'] }), ({ make }) => {
        const map = make();
        const { grid, options, edit, random, cells, fits } = map;
        const searcher = new Searcher(grid);
        for (let round = 0; round < 12; round++) {
          for (let count = random() < 0.1 ? 300 : 4 * random(); count > 0; count--) edit();
          const [start, goal] = [0, 1].map(() => cells[Math.floor(random() * cells.length)]);
          if (!fits(start) || !grid.isOpen(goal)) continue;
          const result = searcher.solve({ ...options, start, goal });
          expectCheapestNow(result, map, { ...options, start, goal });
          expect(searcher.connected(start, goal, options)).toBe(result.status === 'found');
        }
      }),
      { numRuns: 150 },
    );
  });

  test.each([
    ['jump-points-wasm', { diagonal: true }, false],
    ['jump-points', { diagonal: true, solver: jps }, false],
    ['jump-points', { solver: jps }, false],
    ['best-first-wasm', { diagonal: true }, true],
  ])('%s keeps its tables right (%#)', (engine, rules, hasWeights) => {
    const random = seededRandom(5);
    const grid = patchy(161, random, hasWeights);
    const below = (limit) => Math.floor(random() * limit);
    const [searcher, engines] = [new Searcher(grid), []];
    for (let round = 0; round < 80; round++) {
      // A stroke, since one tile seldom changes a cheapest path.
      const [row, col, isAcross, isOpen] = [below(150), below(150), below(2), below(3) > 0];
      for (let step = 0; step < 12; step++) {
        const cell = at(row + step * (1 - isAcross), col + step * isAcross);
        grid.setOpen(cell, isOpen);
        if (hasWeights) grid.setWeight(cell, 1);
      }
      const options = {
        ...rules,
        start: at(below(161), below(60)),
        goal: at(below(161), 160 - below(60)),
      };
      if (!grid.isOpen(options.start) || !grid.isOpen(options.goal)) continue;
      const result = searcher.solve(options);
      expectCheapestNow(result, { grid, fits: () => true }, options);
      engines.push(result.engine);
    }
    expect(engines.filter((name) => name === engine).length).toBeGreaterThan(engines.length / 3);
  });

  test('more edits than the journal holds are followed too', () => {
    const grid = openGround(40);
    const searcher = new Searcher(grid, { start: at(0, 0), goal: at(0, 39) });
    expect([searcher.solve({}).moves, searcher.connected(at(0, 0), at(0, 39))]).toEqual([39, true]);
    for (let row = 0; row < 40; row++) grid.setOpen(at(row, 20), false);
    for (let edit = 0; edit < 20_000; edit++) grid.setOpen(at(30 + (edit & 1), 5), edit % 4 > 1);
    expect([searcher.solve({}).moves, searcher.connected(at(0, 0), at(0, 39))]).toEqual([
      null,
      false,
    ]);
  });

  test('a run that another query ends says so, however it is asked', () => {
    const searcher = new Searcher(openGround(9), { start: at(0, 0), goal: at(8, 8) });
    const run = searcher.search({});
    searcher.solve({});
    expect(run.hasNext()).toBe(false);
    for (const ask of [() => run.advance(1), () => run.next(), () => run.result, () => [...run]])
      expectError(ask, 'cancelled', 'a later query');
  });
});

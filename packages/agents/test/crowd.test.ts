import { Crowd } from '@mazeworks/agents';
import { flowField } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at, seededRandom, tileWorld } from '../../core/test/support/worlds.js';
import { instances, isLegalStep, randomAgents } from './support.js';

const room = (side) => tileWorld(Array(side).fill('.'.repeat(side)).join('/')).grid;

function stepLegally(crowd) {
  const places = () => crowd.units.map(({ cell }) => cell);
  const [before, left] = [places(), crowd.step()];
  expect(isLegalStep((it) => [it, ...crowd.grid.neighbors(it)], before, places())).toBe(true);
  return left;
}

function settle(crowd, most) {
  let steps = 1;
  for (; stepLegally(crowd) > 0; steps++) expect(steps).toBeLessThan(most);
  return steps;
}

test('every step is legal while walls, goals and units change', () => {
  fc.assert(
    fc.property(instances(8, 25), ({ world: { grid, recipe }, agents }) => {
      const random = seededRandom(recipe.seed);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const crowd = new Crowd(grid);
      for (const agent of agents) crowd.add(agent);
      for (let step = 0; step < 20; step++) {
        const [cell, start, goal] = [0, 1, 2].map(() => pick(allCells(grid)));
        const other = pick(grid.adjacent(cell));
        if (grid.kind === 'tiles') grid.setOpen(cell, random() < 0.6);
        else if (other) grid[random() < 0.6 ? 'link' : 'unlink'](cell, other);
        const unit = crowd.unitAt(start);
        if (!unit && grid.isOpen(start)) crowd.add({ start, goal });
        else if (unit && random() < 0.5) unit.goal = goal;
        else if (unit) crowd.remove(unit);
        stepLegally(crowd);
        for (const it of crowd.units) expect(crowd.unitAt(it.cell)).toBe(it);
      }
    }),
    { numRuns: 60 },
  );
});

test('a dense crowd gets to its goals', () => {
  const crowd = new Crowd(room(12));
  const agents = randomAgents(allCells(crowd.grid), 50, seededRandom(1));
  for (const agent of agents) crowd.add(agent);
  settle(crowd, 200);
  expect(crowd.units.map(({ cell }) => cell)).toEqual(agents.map(({ goal }) => goal));
});

test('two units swap in a corridor with one bay, and a third without a goal makes way', () => {
  const crowd = new Crowd(tileWorld('..#####/......./..#####').grid);
  const [one, other] = [at(1, 4), at(1, 6)];
  crowd.add({ start: one, goal: other });
  crowd.add({ start: other, goal: one });
  crowd.add({ start: at(1, 1) });
  settle(crowd, 40);
  expect(crowd.units.map(({ cell }) => cell)).toEqual([other, one, at(1, 1)]);
});

test('a unit goes round a new wall, waits while it is cut off, and takes a way that opens', () => {
  const crowd = new Crowd(room(30));
  const { grid } = crowd;
  const unit = crowd.add({ start: at(0, 0), goal: at(0, 29) });
  grid.setOpen(at(0, 1), false);
  for (let step = 0; step < 4; step++) stepLegally(crowd);
  expect(unit.cell.col).toBeGreaterThan(1);
  for (let row = 0; row < 30; row++) grid.setOpen(at(row, 20), false);
  settle(crowd, 5);
  expect(unit.cell.col).toBeLessThan(20);
  grid.setOpen(at(29, 20), true);
  stepLegally(crowd);
  grid.setOpen(at(0, 20), true);
  expect(settle(crowd, 35)).toBeGreaterThan(20);
  expect(unit.cell).toEqual(at(0, 29));
});

test('a queue for one goal in a corridor keeps moving', () => {
  const crowd = new Crowd(tileWorld('..######/......../..######').grid);
  const goal = at(1, 5);
  for (const start of [at(1, 1), at(1, 0), at(0, 0)]) crowd.add({ start, goal });
  for (let step = 0; step < 6; step++) {
    stepLegally(crowd);
    if (crowd.unitAt(goal)) crowd.remove(crowd.unitAt(goal));
  }
  expect(crowd.units).toEqual([]);
});

test('units that share a field keep off dear ground, and all arrive in turn', () => {
  const crowd = new Crowd(room(5));
  const [goal, swamp] = [at(0, 4), at(0, 2)];
  const field = flowField(crowd.grid, { goal });
  for (const start of [at(0, 0), at(3, 0), at(4, 4)]) crowd.add({ start, goal: field });
  crowd.grid.setWeight(swamp, 20);
  for (let step = 0; step < 12; step++) {
    stepLegally(crowd);
    expect(crowd.unitAt(swamp)).toBeUndefined();
    if (crowd.unitAt(goal)) crowd.remove(crowd.unitAt(goal));
  }
  expect(crowd.units).toEqual([]);
});

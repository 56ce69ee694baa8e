import { explore } from '@mazeworks/mouse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, at, key, puzzles, tileWorld } from '../../core/test/support/worlds.js';

const WAYS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The least score of a run with the whole maze in view, by Dijkstra's algorithm over whole moves and turns. */
function leastRun({ isOpen, joined, start: [start], goal: goals }) {
  const cellAt = (x, y) => at((y - 1) >> 1, x >> 1);
  const isFree = (x, y) =>
    x & y & 1
      ? isOpen(cellAt(x, y))
      : (x | y) & 1 && joined(cellAt(x, y), at(y >> 1, (x - 1) >> 1));
  const open = [0, 2, 4, 6].map((way) => [0, 2 * start.col + 1, 2 * start.row + 1, way]);
  for (const seen = new Set(); open.length > 0;) {
    const [cost, x, y, way] = open.sort((a, b) => b[0] - a[0]).pop();
    if (goals.map(key).includes(key(cellAt(x, y)))) return cost;
    if (seen.size === seen.add(`${x} ${y} ${way}`).size) continue;
    for (const turn of [1, 2, 6, 7]) open.push([cost + 1, x, y, (way + turn) & 7]);
    const [across, down] = WAYS[way];
    for (let far = 1; isFree(x + far * across, y + far * down); far++)
      open.push([cost + (far > 2 ? far / 2 + 1 : far), x + far * across, y + far * down, way]);
  }
  return Infinity;
}

/** From the bottom left, as in a contest. Elsewhere a run may begin again on a side of its start, and so cost less. */
const contests = puzzles({ side: 7 })
  .map((world) => ({ ...world, start: [at(world.grid.rows - 1, 0)] }))
  .filter(({ isOpen, start }) => isOpen(start[0]));

test('it walks through no wall, and its best run is the best that there is', () => {
  const statuses = new Set();
  fc.assert(
    fc.property(contests, (world) => {
      const { grid, start, goal, joined } = world;
      const result = explore(grid, { start, goal }).finish();
      const [least, { walk, path }] = [leastRun(world), result];
      statuses.add(result.status);
      expect(walk[0]).toEqual(start[0]);
      expect(walk.every((cell, index) => index === 0 || joined(walk[index - 1], cell))).toBe(true);
      expect(result.status).toBe(least < Infinity ? 'reached' : 'not-reached');
      if (least === Infinity) return;
      expect(result.bestRunTurns + result.bestRunEffectiveDistance).toBe(least);
      expect(path[0]).toEqual(start[0]);
      expect(goal).toContainEqual(path.at(-1));
    }),
    { numRuns: 150 },
  );
  expect(statuses.size).toBe(2);
});

test('the walls of cells that it never stood on make no difference to it', () => {
  fc.assert(
    fc.property(
      puzzles({ side: 10 }).filter(({ recipe }) => recipe.thin),
      ({ grid, start: [start], goal }) => {
        const { walk } = explore(grid, { start, goal }).finish();
        const isUnseen = (cell) => !walk.map(key).includes(key(cell));
        const other = grid.clone();
        for (const cell of allCells(grid).filter(isUnseen))
          for (const next of grid.adjacent(cell).filter(isUnseen))
            other[grid.neighbors(cell).map(key).includes(key(next)) ? 'unlink' : 'link'](
              cell,
              next,
            );
        expect(explore(other, { start, goal }).finish().walk).toEqual(walk);
      },
    ),
    { numRuns: 80 },
  );
});

test('its steps are its moves and turns, and it knows more after them', () => {
  const run = explore(tileWorld('.../.#./.#.').grid, { goal: at(2, 2) });
  expect(run.knowledge.grid.neighbors(at(1, 2))).toContainEqual(at(1, 1));
  const steps = [...run];
  expect(steps[0]).toEqual({ action: 'move', cell: at(1, 0), heading: 'north' });
  expect(steps.filter(({ action }) => action === 'turn')).toHaveLength(run.result.totalTurns);
  expect(run.knowledge.grid.neighbors(at(1, 2))).not.toContainEqual(at(1, 1));
});

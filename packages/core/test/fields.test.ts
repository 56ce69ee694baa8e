import { distanceField, flowField, Grid, lineOfSight, smooth, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectError } from './support/reference.js';
import { modelOf, ruledCosts, ruledPuzzles, ruledWalk } from './support/rules.js';
import {
  allCells,
  at,
  key,
  puzzles,
  puzzlesFor,
  randomTileWorld,
  seededRandom,
  tileWorld,
} from './support/worlds.js';

const RULES = ['unitSize', 'wrap', 'blocked', 'portals', 'oneWay'];
const forAll = (arbitrary, numRuns, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 19, numRuns });
const plain = puzzlesFor({ weights: true, diagonals: true }, { side: 6 }).map((puzzle) => ({
  ...puzzle,
  rules: {},
}));
const near = (cost) => (cost === Infinity ? cost : expect.closeTo(cost, 8));

describe('flowField', () => {
  it.each([
    ['a plain grid', plain],
    ['movement rules', ruledPuzzles(RULES, undefined, { side: 5 })],
  ])('leads the cheapest way from every cell, with %s', (_, arbitrary) => {
    forAll(arbitrary, 80, (puzzle) => {
      const { grid, goal, diagonal, rules } = puzzle;
      const field = flowField(grid, { ...rules, goal, diagonal });
      for (const cell of allCells(grid)) {
        const costs = modelOf(puzzle, rules).fits(cell)
          ? ruledCosts(puzzle, rules, [cell])
          : new Map();
        const least = Math.min(...goal.map((end) => costs.get(key(end)) ?? Infinity));
        expect(field.costAt(cell)).toEqual(near(least));
        const path = [cell];
        for (let next; (next = field.next(path.at(-1)));) path.push(next);
        if (least === Infinity) expect(path).toHaveLength(1);
        else
          expect([
            goal.map(key).includes(key(path.at(-1))),
            ruledWalk(puzzle, rules, path),
          ]).toEqual([true, near(least)]);
      }
    });
  });

  it('crosses the stripes of a wide grid', () => {
    const { grid } = randomTileWorld({ rows: 9, cols: 1300 }, 0.1, seededRandom(3));
    grid.setOpen(at(4, 700), true);
    const [flow, distances] = [
      flowField(grid, { goal: at(4, 700) }),
      distanceField(grid, { start: at(4, 700) }),
    ];
    expect(allCells(grid).map(flow.costAt)).toEqual(allCells(grid).map(distances.at));
  });

  it('refuses turn costs, and a grid that has changed', () => {
    const { grid } = tileWorld('...');
    expectError(() => flowField(grid, { goal: at(0, 0), turnCost: 1 }), 'unsupported', 'turnCost');
    const field = flowField(grid, { goal: at(0, 0) });
    grid.setOpen(at(0, 1), false);
    expectError(() => field.next(at(0, 2)), 'grid-changed');
  });
});

it('a range holds exactly the cells within its cost', () => {
  const limits = fc.constantFrom(0, 1, 2.5, 4, undefined);
  forAll(
    fc.tuple(fc.oneof(plain, ruledPuzzles([...RULES, 'turnCost'])), limits),
    200,
    ([puzzle, maxCost]) => {
      const { grid, start, diagonal, rules } = puzzle;
      const costs = ruledCosts(puzzle, rules, start);
      const field = distanceField(grid, { ...rules, start, diagonal, maxCost });
      const within = allCells(grid).filter(
        (cell) => costs.get(key(cell)) <= (maxCost ?? Infinity) + 1e-12,
      );
      expect([...field.cells()]).toEqual(within);
      expect(allCells(grid).filter((cell) => field.at(cell) < Infinity)).toEqual(within);
      for (const cell of within)
        expect(ruledWalk(puzzle, rules, field.pathTo(cell))).toEqual(near(costs.get(key(cell))));
      expect(field.at(field.farthest)).toEqual(
        near(Math.max(...within.map((cell) => costs.get(key(cell))))),
      );
    },
  );
});

/** Whether the segment between two centres meets a closed box, by the separating axis theorem. */
function touches(a, b, [top, left, bottom, right]) {
  const sides = [
    [top, left],
    [top, right],
    [bottom, left],
    [bottom, right],
  ].map(([row, col]) => (b.row - a.row) * (col - a.col) - (b.col - a.col) * (row - a.row));
  const overlaps = (low, high, x, y) => Math.max(x, y) >= low && Math.min(x, y) <= high;
  return (
    overlaps(top, bottom, a.row, b.row) &&
    overlaps(left, right, a.col, b.col) &&
    Math.min(...sides) <= 0 &&
    Math.max(...sides) >= 0
  );
}

function sees(world, a, b) {
  return !allCells(world.grid).some(({ row, col }) => {
    const cell = at(row, col);
    if (!world.isOpen(cell)) return touches(a, b, [row - 0.5, col - 0.5, row + 0.5, col + 0.5]);
    return (
      (!world.joined(cell, at(row + 1, col)) &&
        touches(a, b, [row + 0.5, col - 0.5, row + 0.5, col + 0.5])) ||
      (!world.joined(cell, at(row, col + 1)) &&
        touches(a, b, [row - 0.5, col + 0.5, row + 0.5, col + 0.5]))
    );
  });
}

it('lineOfSight agrees with geometry', () => {
  forAll(puzzles({ side: 8 }), 80, (puzzle) => {
    const { grid, start } = puzzle;
    for (const cell of allCells(grid)) {
      const expected = sees(puzzle, start[0], cell);
      expect([lineOfSight(grid, start[0], cell), lineOfSight(grid, cell, start[0])]).toEqual([
        expected,
        expected,
      ]);
    }
  });
});

/** Slides the unit's rectangle along in small steps. Every cell that it overlaps must be open, and joined to the others. */
function slides({ isOpen, joined }, size, a, b) {
  const steps = 2 * (Math.abs(b.row - a.row) || 1) * (Math.abs(b.col - a.col) || 1);
  return Array.from({ length: steps + 1 }).every((_, step) => {
    const [top, left] = ['row', 'col'].map((it) => a[it] + ((b[it] - a[it]) * step) / steps);
    const rows = size.rows + Math.ceil(top) - Math.floor(top);
    const cols = size.cols + Math.ceil(left) - Math.floor(left);
    const under = (row, col) => at(Math.floor(top) + row, Math.floor(left) + col);
    return allCells({ rows, cols }).every(
      ({ row, col }) =>
        isOpen(under(row, col)) &&
        (row === 0 || joined(under(row - 1, col), under(row, col))) &&
        (col === 0 || joined(under(row, col - 1), under(row, col))),
    );
  });
}

it('with a unitSize, lineOfSight and smooth keep the whole body off the walls', () => {
  const sizes = fc.record({ rows: fc.constantFrom(1, 2, 3), cols: fc.constantFrom(1, 2) });
  const roomy = puzzles().filter(({ recipe }) => recipe.blocked <= 0.1);
  forAll(fc.tuple(roomy, sizes), 100, ([puzzle, unitSize]) => {
    const { grid } = puzzle;
    const places = allCells(grid).filter((cell) => slides(puzzle, unitSize, cell, cell));
    const [start, goal] = [places[0], places.at(-1)];
    if (!start) return;
    for (const cell of allCells(grid))
      expect(lineOfSight(grid, goal, cell, { unitSize })).toBe(
        slides(puzzle, unitSize, goal, cell),
      );
    const { path } = solve(grid, { start, goal, unitSize, diagonal: true });
    const points = path ? smooth(grid, path, { unitSize }) : [];
    points.slice(1).forEach((to, index) => {
      expect(slides(puzzle, unitSize, points[index], to)).toBe(true);
    });
  });
});

describe('smooth', () => {
  it('keeps the ends, touches no wall, and leaves no needless waypoint', () => {
    forAll(puzzles(), 150, (puzzle) => {
      const { path } = solve(puzzle.grid, { start: puzzle.start, goal: puzzle.goal });
      if (!path) return;
      const points = smooth(puzzle.grid, path);
      expect([points[0], points.at(-1)]).toEqual([path.start, path.end]);
      points
        .slice(1)
        .forEach((point, index) => expect(sees(puzzle, points[index], point)).toBe(true));
      points
        .slice(2)
        .forEach((point, index) => expect(sees(puzzle, points[index], point)).toBe(false));
    });
  });

  it('does not cut across dear ground, a via cell or a jump', () => {
    const grid = Grid.fromTiles({ rows: 3, cols: 3, open: Array(9).fill(1) });
    const ends = { start: at(0, 0), goal: at(0, 2) };
    const via = [at(2, 1)];
    expect(smooth(grid, solve(grid, { ...ends, via }).path, { via })).toEqual([
      at(0, 0),
      at(2, 1),
      at(0, 2),
    ]);
    const { path } = solve(grid, {
      start: at(2, 0),
      goal: at(0, 2),
      portals: [{ from: at(2, 1), to: at(0, 2) }],
    });
    expect(smooth(grid, path)).toEqual([at(2, 0), at(2, 1), at(0, 2)]);
    grid.setWeight(at(0, 1), 9);
    expect(smooth(grid, solve(grid, ends).path).length).toBeGreaterThan(2);
  });

  it('refuses a path through a wall', () => {
    expectError(
      () => smooth(tileWorld('.#.').grid, [at(0, 0), at(0, 2)]),
      'invalid-path',
      'no move',
    );
  });
});

it.each([1, 255])('a flow field over several stripes, with weights up to %i', (most) => {
  const [rows, cols] = [5, 1100];
  const open = Uint8Array.from({ length: rows * cols }, (_, cell) => Number(cell % 13 !== 3));
  const grid = Grid.fromTiles({ rows, cols, open });
  if (most > 1) grid.setWeights(Array.from(open, (_, cell) => (cell * 37) % (most + 1)));
  const goal = { row: 0, col: 0 };
  const field = flowField(grid, { goal });
  // Backwards a path pays for its first cell, and not for its last.
  const outward = distanceField(grid, { start: goal });
  const wrong = [...outward.cells()].filter(
    (cell) => field.costAt(cell) !== outward.at(cell) - grid.weightAt(cell) + grid.weightAt(goal),
  );
  expect([...outward.cells()].length).toBeGreaterThan(4000);
  expect(wrong).toEqual([]);
});

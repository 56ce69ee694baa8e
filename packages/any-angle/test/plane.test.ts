import { Plane } from '@mazeworks/any-angle';
import { Grid } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allCells,
  at,
  puzzles,
  seededRandom,
  tileWorld,
  worldOf,
} from '../../core/test/support/worlds.js';
import {
  distance,
  isClear,
  isLegal,
  isOnFloor,
  lengthOf,
  shortestLength,
  wallsOf,
} from './support/reference.js';

const point = (x, y) => ({ x, y });

/** Points on the floor, many of them on the lattice's lines, where ties decide. */
function pointsOn(world, seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const within = (whole) => whole + pick([0, 0, 0.5, 0.5, 0.25, 0.01 + 0.98 * random()]);
  return () => {
    const { row, col } = pick(allCells(world.grid).filter(world.isOpen));
    return point(within(col), within(row));
  };
}

function expectRight(world, plane, start, goal) {
  const { radius } = plane;
  const { status, length, points } = plane.solve({ start, goal });
  const reference = shortestLength(world, radius, start, goal);
  // The reference goes round a circle by a polygon, so it misses the tightest gaps.
  if (status === 'unreachable' || (!radius && reference === Infinity))
    return expect([status, reference]).toEqual(['unreachable', Infinity]);
  expect([points[0], points.at(-1)]).toEqual([start, goal]);
  expect(isLegal(world, radius, points)).toBe(true);
  expect(length).toBeCloseTo(lengthOf(points), 9);
  if (radius) expect(length).toBeLessThanOrEqual(1.015 * reference);
  else expect(length).toBeCloseTo(reference, 4);
}

function twoThatFit(world, radius, anyPoint) {
  const walls = wallsOf(world);
  const fitting = Array.from({ length: 30 }, anyPoint).filter(
    (it) => !radius || isClear(walls, radius, it),
  );
  return fitting.length >= 2 ? fitting.slice(0, 2) : undefined;
}

test('a point takes the shortest path, on tiles and thin walls', () => {
  fc.assert(
    fc.property(puzzles({ side: 9 }), (world) => {
      const [plane, anyPoint] = [new Plane(world.grid), pointsOn(world, world.recipe.seed)];
      for (let query = 0; query < 4; query++) expectRight(world, plane, anyPoint(), anyPoint());
    }),
    { numRuns: 120 },
  );
});

test('a round body keeps its distance, and its path is as short as a plain search finds', () => {
  const radii = fc.constantFrom(0.01, 0.2, 0.35, 0.49, 0.5, 0.6, 0.7, 0.9, 1, 1.1);
  fc.assert(
    fc.property(puzzles({ side: 7 }), radii, (world, radius) => {
      const [plane, anyPoint] = [
        new Plane(world.grid, { radius }),
        pointsOn(world, world.recipe.seed),
      ];
      for (let query = 0; query < 2; query++) {
        const ends = twoThatFit(world, radius, anyPoint);
        if (ends) expectRight(world, plane, ...ends);
      }
    }),
    { numRuns: 200 },
  );
});

test('after edits a Plane answers as a new one does', () => {
  fc.assert(
    fc.property(puzzles({ side: 40 }), fc.constantFrom(0, 0.3, 0.6), (puzzle, radius) => {
      const { grid, recipe } = puzzle;
      const random = seededRandom(recipe.seed);
      const below = (limit) => Math.floor(random() * limit);
      const plane = new Plane(grid, { radius });
      const query = {
        start: point(0.5, 0.5),
        goal: point(grid.cols - 0.5, grid.rows - 0.5),
        nearest: true,
      };
      const outcome = (it) => {
        try {
          const { status, length } = it.solve(query);
          return [status, length];
        } catch (error) {
          return [error.code, 0];
        }
      };
      for (let edit = 0; edit < 8; edit++) {
        const [[status, length], fresh] = [plane, new Plane(grid, { radius })].map(outcome);
        expect([status, length]).toEqual([fresh[0], expect.closeTo(fresh[1], 6)]);
        const cell = at(below(grid.rows), below(grid.cols));
        const other = below(2) ? at(cell.row + 1, cell.col) : at(cell.row, cell.col + 1);
        if (grid.kind === 'tiles') grid.setOpen(cell, !grid.isOpen(cell));
        else if (grid.isOpen(other)) grid[below(2) ? 'link' : 'unlink'](cell, other);
      }
    }),
    { numRuns: 40 },
  );
});

test('a path runs along walls, but not between tiles that touch at a corner', () => {
  const ends = { start: point(0.5, 0.5), goal: point(1.5, 1.5) };
  expect(new Plane(tileWorld('.#/#.').grid).solve(ends).status).toBe('unreachable');
  const { points } = new Plane(tileWorld('.##./.##./....').grid).solve({
    start: point(0.5, 0.5),
    goal: point(3, 0),
  });
  expect(points).toEqual([point(0.5, 0.5), point(1, 2), point(3, 2), point(3, 0)]);
});

test('a body goes round the tip of a wall on a half circle, and through a gap of its own width', () => {
  const grid = Grid.walled({ rows: 2, cols: 2 });
  const cells = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  cells.slice(1).forEach((cell, index) => grid.link(cells[index], cell));
  const ends = { start: point(0.5, 0.5), goal: point(1.5, 0.5) };
  const { length, points } = new Plane(grid, { radius: 0.5 }).solve(ends);
  expect(length / (1 + Math.PI / 2)).toBeGreaterThanOrEqual(1);
  expect(length / (1 + Math.PI / 2)).toBeLessThan(1.01);
  expect(isLegal(worldOf(grid), 0.5, points)).toBe(true);
});

test('nearest gives a point where the body fits, and no point of a fine mesh is nearer', () => {
  fc.assert(
    fc.property(puzzles({ side: 5 }), fc.constantFrom(0, 0.3, 0.5, 0.8), (world, radius) => {
      const { grid, recipe } = world;
      const [walls, random] = [wallsOf(world), seededRandom(recipe.seed)];
      const wanted = point(random() * grid.cols, random() * grid.rows);
      const mesh = allCells({ rows: 8 * grid.rows, cols: 8 * grid.cols })
        .map(({ row, col }) => point(col / 8, row / 8))
        .filter((it) => isOnFloor(world, it) && isClear(walls, radius, it));
      fc.pre(mesh.length > 0);
      const plane = new Plane(grid, { radius });
      const found = plane.nearest(wanted);
      expect(plane.solve({ start: found, goal: found }).length).toBe(0);
      expect(isClear(walls, radius - 1e-9, found)).toBe(true);
      expect(distance(found, wanted)).toBeLessThan(
        Math.min(...mesh.map((it) => distance(it, wanted))) + 1e-6,
      );
    }),
    { numRuns: 60 },
  );
});

test('a partial path ends no farther from the goal than any point of a mesh that can be reached', () => {
  fc.assert(
    fc.property(puzzles({ side: 6 }), fc.constantFrom(0, 0.3, 0.6), (world, radius) => {
      const ends = twoThatFit(world, radius, pointsOn(world, world.recipe.seed));
      if (!ends) return;
      const [[start, goal], plane] = [ends, new Plane(world.grid, { radius })];
      const { points } = plane.solve({ start, goal, nearest: true });
      if (radius) expect(isLegal(world, radius, points)).toBe(true);
      const walls = wallsOf(world);
      const nearer = allCells({ rows: 4 * world.grid.rows, cols: 4 * world.grid.cols })
        .map(({ row, col }) => point(col / 4, row / 4))
        .filter((it) => distance(it, goal) < distance(points.at(-1), goal) - 1e-6)
        .filter((it) => isOnFloor(world, it) && (!radius || isClear(walls, radius, it)));
      expect(nearer.filter((it) => plane.solve({ start, goal: it }).points)).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test('with nearest, a goal that is sealed off gives the path that ends closest to it', () => {
  const plane = new Plane(tileWorld('..#./..#.').grid, { radius: 0.25 });
  const ends = { start: point(0.5, 0.5), goal: point(3.5, 1.5) };
  expect(plane.solve(ends)).toMatchObject({ status: 'unreachable', length: null, points: null });
  expect(plane.solve({ ...ends, nearest: true })).toMatchObject({
    status: 'partial',
    points: [ends.start, point(1.75, 1.5)],
  });
});

test.each([
  [{ start: point(1.5, 0.5) }, 'start-on-wall', /1.5,0.5 is in a wall: nearest would move it/],
  [{ goal: point(0.9, 0.5) }, 'goal-on-wall', /nearer to a wall than the radius, 0.25/],
  [{ goal: point(9, 0.5) }, 'goal-off-grid', /x runs from 0 to 3/],
  [{ start: at(0, 0) }, 'invalid-start', /\{ x, y \}/],
  [{ goal: point(NaN, 1) }, 'invalid-goal', /finite/],
])('%j is refused', (ends, code, message) => {
  const plane = new Plane(tileWorld('.#./...').grid, { radius: 0.25 });
  expect(() => plane.solve({ start: point(0.5, 0.5), goal: point(2.5, 0.5), ...ends })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('weights are refused with a pointer to smooth, also when they come later', () => {
  const { grid } = tileWorld('...');
  const plane = new Plane(grid);
  grid.setWeight(at(0, 1), 3);
  expect(() => new Plane(grid)).toThrow(/weights.*smooth/);
  expect(() => plane.solve({ start: point(0, 0), goal: point(3, 1) })).toThrow(/weights.*smooth/);
});

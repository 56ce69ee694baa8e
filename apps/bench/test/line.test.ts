import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLegal } from '../../../packages/any-angle/test/support/reference.js';
import { puzzles } from '../../../packages/core/test/support/worlds.js';
import { walkLine } from '../dist/questions/path/line.js';

test('the check of a path at any angle agrees with plain geometry', () => {
  const verdicts = new Set();
  const turns = fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 2 });
  fc.assert(
    fc.property(puzzles({ side: 4, ends: 1 }), turns, (world, halves) => {
      const [[start], [goal]] = [world.start, world.goal];
      const points = [
        { x: start.col, y: start.row },
        ...halves.map(([x, y]) => ({ x: x / 2, y: y / 2 })),
        { x: goal.col, y: goal.row },
      ];
      const walk = () => walkLine(world.grid, points, start, goal);
      const isRight = isLegal(world, 0, points);
      verdicts.add(isRight);
      if (isRight) expect(walk().moves).toBe(points.length - 1);
      else expect(walk).toThrow('illegal');
    }),
    { numRuns: 600 },
  );
  expect(verdicts.size).toBe(2);
});

import { MazeError } from '@mazeworks/core';
import { formats } from '@mazeworks/io';
import { format, parse } from '@mazeworks/io/png';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells, puzzles } from '../../core/test/support/worlds.js';

const readable = Object.keys(formats).filter((name) => formats[name].readable);
const bytes = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from(' \n\r+-|_#*01SE[],"')));
const edits = fc.array(
  fc.tuple(fc.constantFrom('change', 'insert', 'delete', 'cut'), fc.nat(), bytes),
  { minLength: 1, maxLength: 3 },
);

function damage(original, [kind, where, byte]) {
  const position = where % (original.length + 1);
  if (kind === 'cut') return original.slice(0, position);
  return original.toSpliced(
    position,
    kind === 'insert' ? 0 : 1,
    ...(kind === 'delete' ? [] : [byte]),
  );
}

// A maz has only the contest's sizes.
test.each(readable.filter((name) => name !== 'maz'))(
  'damaged %s gives a sound maze or a typed error',
  (name) => {
    fc.assert(
      fc.property(
        puzzles({ side: 4 }),
        edits,
        fc.option(fc.constantFrom(...readable), { nil: undefined, freq: 2 }),
        ({ grid, start, goal }, changes, forced) => {
          fc.pre(name !== 'num' || grid.rows * grid.cols >= 6);
          const file = Buffer.from(format({ grid, starts: start, goals: goal }, { format: name }));
          let maze;
          try {
            maze = parse(Uint8Array.from(changes.reduce(damage, [...file])), { format: forced });
          } catch (error) {
            if (error instanceof MazeError) return;
            throw error;
          }
          for (const cell of allCells(maze.grid)) {
            for (const next of maze.grid.neighbors(cell))
              expect(maze.grid.neighbors(next)).toContainEqual(cell);
          }
          expect([...maze.starts, ...maze.goals].every((end) => maze.grid.isOpen(end))).toBe(true);
        },
      ),
      { numRuns: 400 },
    );
  },
);

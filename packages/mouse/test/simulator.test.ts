// The expected values are worked out by hand from the source of mms.
import { Grid } from '@mazeworks/core';
import { Simulator } from '@mazeworks/mouse';
import { expect, test } from 'vitest';
import { allCells, at } from '../../core/test/support/worlds.js';

/** Five by five with no inner wall but the one north of the cell x 0, y 3. The goal is x 2, y 2. */
function hall() {
  const grid = Grid.walled({ rows: 5, cols: 5 });
  for (const cell of allCells(grid)) for (const next of grid.adjacent(cell)) grid.link(cell, next);
  grid.unlink(at(0, 0), at(1, 0));
  const simulator = new Simulator(grid);
  return {
    simulator,
    say: (lines) =>
      lines
        .split(', ')
        .map((it) => simulator.execute(it))
        .join(),
  };
}

test('sensors look so many half steps ahead, and a post is a wall', () => {
  const { say } = hall();
  expect(say('mazeWidth, wallLeft, wallRight, wallBack, wallFrontRight')).toBe(
    '5,true,false,true,true',
  );
  expect(say('wallFront 6, wallFront 7, wallRight 8, wallRight 9')).toBe('false,true,false,true');
  expect(say('moveForwardHalf, wallRight, wallFrontRight, wallFrontLeft, wallBackRight')).toBe(
    'ack,true,false,true,false',
  );
});

test('distance is in half steps, of which all but the first two of a move cost half', () => {
  const { simulator, say } = hall();
  expect(say('getStat score, getStat best-run-turns')).toBe('2000,-1');
  say('turnLeft, turnRight, moveForward 2, turnRight, moveForward, moveForward');
  expect(simulator.statistics).toMatchObject({
    totalDistance: 8,
    totalTurns: 3,
    bestRunEffectiveDistance: 7,
    bestRunTurns: 1,
  });
  expect(say('getStat score, getStat total-effective-distance')).toBe('9,7');
});

test('a reset costs the next run 15, and a diagonal run ends on the side of the goal', () => {
  const { simulator, say } = hall();
  say('moveForward, ackReset, moveForwardHalf, turnRight45, moveForwardHalf 3');
  expect(simulator.statistics).toMatchObject({
    bestRunEffectiveDistance: 18.5,
    score: 19.5 + 2.15,
  });
  expect(simulator.path).toEqual([at(4, 0), at(3, 0), at(3, 1), at(2, 1), at(2, 2)]);
});

test('a crash goes as far as it can and is charged in full, unless it could not begin', () => {
  const { simulator, say } = hall();
  expect(say('moveForward 9, moveForward, moveForward 0, moveForward x')).toBe(
    'crash,crash,crash,crash',
  );
  expect([simulator.cell, simulator.statistics.totalDistance]).toEqual([at(1, 0), 18]);
});

test('to drive through the goal is not to reach it', () => {
  const { simulator, say } = hall();
  say('moveForward 2, turnRight, moveForward 4');
  expect([simulator.path, simulator.statistics.score]).toEqual([null, 2000]);
});

test('drawing gets no response, and what is no command is told apart from it', () => {
  const { simulator } = hall();
  const drawn = [
    'setWall 1 0 e',
    'setColor 0 1 r',
    'setText 0 1 a b\u001b',
    'setText 9 9 off',
    'setColor 1 1 g',
    'clearColor 1 1',
  ];
  const junk = [
    '',
    'hello',
    'turnLeft 2',
    'getStat',
    'getStat toString',
    'setWall 0 0 x',
    'setColor 0 0 constructor',
  ];
  expect(drawn.map((it) => simulator.execute(it))).toEqual(drawn.map(() => ''));
  expect(junk.map((it) => simulator.execute(it))).toEqual(junk.map(() => undefined));
  const { grid, notes } = simulator.knowledge;
  expect(notes).toEqual([{ cell: at(3, 0), color: '#cc0000', text: 'a b?' }]);
  expect(grid.neighbors(at(4, 1))).toEqual([at(3, 1), at(4, 0)]);
});

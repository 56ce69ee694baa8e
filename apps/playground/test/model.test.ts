import { generate, generators } from '@mazeworks/generators';
import { expect, test } from 'vitest';
import { allCells, at, key } from '../../../packages/core/test/support/worlds.js';
import { pack, unpack } from '../src/jobs/packed-maze.js';
import { fromAddress, toAddress } from '../src/model/address.js';
import { CarvingTrack } from '../src/model/carving-track.js';
import { History } from '../src/model/history.js';
import { Lane } from '../src/model/lane.js';
import { Session } from '../src/model/session.js';
import { DEFAULTS } from '../src/model/settings.js';

test('every setting comes back from the address', () => {
  const settings = {
    ...DEFAULTS,
    shape: 'weave',
    solvers: ['dfs', 'dfs'],
    wrap: true,
    demo: 'crowd',
    radius: 0.25,
    heading: 'west',
    via: [at(1, 2), at(30, 4)],
    portals: [{ from: at(0, 0), to: at(5, 6) }],
    oneWay: [{ cell: at(2, 2), direction: 'north' }],
  };
  expect(fromAddress(toAddress({ settings, step: 7 }))).toEqual({ settings, step: 7, ignored: [] });
});

test('a link of the first release means what it meant', () => {
  const link = '#generator=kruskal&rows=9&cols=14&seed=7&braid=50&solvers=astar,dfs&diagonal&heat';
  expect(fromAddress(link)).toMatchObject({
    settings: {
      generator: 'kruskal',
      rows: 9,
      cols: 14,
      seed: 7,
      braid: 50,
      solvers: ['astar', 'dfs'],
      diagonal: true,
      heat: true,
    },
    ignored: [],
  });
});

test.each(['square', 'hex'])('a packed %s maze keeps an end missing', (shape) => {
  const maze = generate(generators.prim, { shape, rows: 3, cols: 3, seed: 1 });
  for (const changes of [{}, { goals: [] }, { starts: [] }, { starts: [], goals: [] }]) {
    const { starts, goals } = { ...maze, ...changes };
    expect(unpack(pack({ ...maze, ...changes }))).toMatchObject({ starts, goals });
  }
});

test.each(['square', 'hex'])(
  "on %s cells, Trémaux's passages with one mark are its path",
  (shape) => {
    const maze = generate(generators.kruskal, { shape, rows: 9, cols: 9, seed: 3, braid: 1 });
    const lane = new Lane(maze, 'tremaux', {});
    lane.advance(Infinity);
    const passage = (a, b) => [key(a), key(b)].sort().join(' ');
    const marked = allCells(maze.grid).flatMap((cell) =>
      lane.passageMarks.from(cell).map(({ to, marks }) => ({ name: passage(cell, to), marks })),
    );
    const path = [...lane.result.path];
    const walked = path.slice(1).map((cell, index) => passage(cell, path[index]));
    expect(
      marked
        .filter(({ marks }) => marks === 1)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(walked.sort());
    expect(new Set(marked.map(({ marks }) => marks))).toEqual(new Set([1, 2]));
  },
);

test("the walk that is drawn for Wilson's algorithm is the one that it then carves", () => {
  const track = new CarvingTrack({ ...DEFAULTS, generator: 'wilson', rows: 8, cols: 8, braid: 0 });
  const number = ({ row, col }) => row * 8 + col;
  let [left, carved] = [[], 0];
  while (!track.isOver) {
    track.advance(1, false);
    if (track.last.action === 'walk') left = [...track.walk];
    else {
      expect([track.last.from, track.last.cell].map(number)).toEqual([left.shift(), left[0]]);
      carved++;
    }
  }
  expect(carved).toBe(63);
});

test('a stroke is undone as one, and leaves the earlier grid whole', () => {
  const session = new Session(
    () => {},
    () => false,
  );
  session.generate({ generator: 'obstacles', braid: 0 });
  while (session.carving) session.tick(0);
  const before = session.state;
  const exits = before.maze.grid.toExits();
  for (const col of [3, 4, 5]) session.edit((draft) => draft.setWall(at(3, col), at(3, col), true));
  session.finishEdit();
  expect(session.state.maze.grid.toExits()).not.toEqual(exits);
  session.undo(1);
  expect(session.state).toBe(before);
  expect(before.maze.grid.toExits()).toEqual(exits);
  expect(session.canUndo(1)).toBe(false);
});

test('history drops its oldest grids to stay within its memory', () => {
  const stateOf = () => ({ maze: { grid: { rows: 8192, cols: 8192, weightBytes: 0 } } });
  const history = new History(stateOf());
  for (let edit = 0; edit < 20; edit++) history.push(stateOf());
  expect([history.canGo(-7), history.canGo(-8)]).toEqual([true, false]);
});

// Times flow fields, movement rules, ranges and edits, none of which is a query that maze-bench can check.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import {
  astar,
  type Cell,
  checkPath,
  distanceField,
  flowField,
  type Grid,
  type MovementRules,
  Searcher,
  solve,
  type SolveOptions,
} from '@mazeworks/core';
import { generate, obstacles, terrainKinds } from '@mazeworks/generators';
import { format, parse } from '@mazeworks/io';
import { FAMILIES, family, MAPS, randomBelow, terrainOf } from './maps.js';
import { median, medianMs, printRow, timeMs } from './timing.js';

/** On tiles, a diagonal that cuts no corner needs both straight moves beside it, and one more from either. */
function withDiagonals(grid: Grid): Uint8Array {
  const steps = [-grid.cols, 1, grid.cols, -1];
  return grid.toExits().map((exits, cell, all) =>
    steps.reduce((moves, step, side) => {
      const turn = 1 << ((side + 1) & 3);
      return exits & (1 << side) && exits & all[cell + step] & turn ? moves | (16 << side) : moves;
    }, exits),
  );
}

/** The C baseline floods the whole maze when its goal is a wall. */
function floodInC(program: string, grid: Grid, start: Cell, goal: Cell, diagonal: boolean): number {
  const weights = Array.from({ length: grid.weighted ? grid.rows * grid.cols : 0 }, (_, index) =>
    grid.weightAt({ row: Math.floor(index / grid.cols), col: index % grid.cols }),
  );
  const maze = `maze ${grid.rows} ${grid.cols} ${Number(diagonal)} ${Number(grid.weighted)}\n${Buffer.from(diagonal ? withDiagonals(grid) : grid.toExits()).toString('hex')}\n${weights.join(' ')}\n`;
  const output = execFileSync(program, {
    input: maze + `query ${start.row} ${start.col} ${goal.row} ${goal.col}\n`.repeat(5),
    encoding: 'utf8',
  });
  return median(Array.from(output.matchAll(/^none (\d+)/gm), ([, ns]) => Number(ns) / 1e6));
}

function flowFields(program: string): void {
  const row = (
    title: string,
    names: readonly string[],
    gridOf: (name: never) => Grid,
    diagonal = false,
  ): void => {
    const ratios = names.map((name) => {
      const grid = gridOf(name as never);
      const goal = { row: 0, col: 0 };
      const { farthest } = distanceField(grid, { start: goal });
      grid.setOpen(farthest, false);
      const inC = floodInC(program, grid, goal, farthest, diagonal);
      return [name, inC / medianMs(() => flowField(grid, { goal, diagonal }))] as const;
    });
    printRow(`flow field${title}, times as fast as C`, Object.fromEntries(ratios));
  };
  row('', Object.keys(FAMILIES), (name) => family(name, 2048));
  row(' with weights', Object.keys(FAMILIES), (name) => family(name, 2048, 9));
  row(' on terrain', terrainKinds, terrainOf, true);
}

/** Ends where a unit of size 2 fits, and between which a single cell has a path. */
function pairsOn(grid: Grid, count: number): { start: Cell; goal: Cell }[] {
  const below = randomBelow();
  const place = (): Cell => ({ row: 2 * below(grid.rows / 2), col: 2 * below(grid.cols / 2) });
  const fits = (cell: Cell): boolean => checkPath(grid, [cell], { unitSize: 2 }).valid;
  const searcher = new Searcher(grid);
  const pairs = [];
  while (pairs.length < count) {
    const [start, goal] = [place(), place()];
    if (fits(start) && fits(goal) && searcher.connected(start, goal)) pairs.push({ start, goal });
  }
  return pairs;
}

/** The two take turns, so that a busy machine slows them alike. */
function ratioOf(
  job: (options: Partial<SolveOptions>) => unknown,
  options: Partial<SolveOptions>,
): number {
  return median(
    Array.from({ length: 5 }, () => timeMs(() => job(options)) / timeMs(() => job({}))),
  );
}

function compiledRules(): void {
  const maps: Record<string, [Grid, boolean]> = {
    braided: [widened(family('braided', 256)), false],
    obstacles: [widened(family('obstacles', 512)), false],
    rooms: [widened(MAPS.rooms().grid), true],
    terrain: [terrainOf('patches'), true],
  };
  for (const rule of ['blocked', 'unitSize']) {
    const [paths, fields]: Record<string, number>[] = [{}, {}];
    for (const [name, [grid, diagonal]] of Object.entries(maps)) {
      const pairs = pairsOn(grid, 40);
      const blocked = pairs.splice(20).map(({ start }) => start);
      const options = rule === 'blocked' ? { blocked } : { unitSize: 2 };
      paths[name] = ratioOf(
        (more) => pairs.map((it) => solve(grid, { ...it, diagonal, ...more })),
        options,
      );
      fields[name] = ratioOf(
        (more) => flowField(grid, { goal: pairs[0].goal, diagonal, ...more }),
        options,
      );
    }
    printRow(`a path under ${rule}, times as long as without`, paths);
    printRow(`a flow field under ${rule}, times as long as without`, fields);
  }
}

function tolerance(): void {
  for (const hasSearcher of [false, true]) {
    const ratios = terrainKinds.map((kind) => {
      const grid = terrainOf(kind);
      const [pairs, searcher] = [pairsOn(grid, 20), new Searcher(grid)];
      const ask = (options: SolveOptions): unknown =>
        hasSearcher ? searcher.solve(options) : solve(grid, options);
      return [
        kind,
        ratioOf((more) => pairs.map((it) => ask({ ...it, diagonal: true, ...more })), {
          tolerance: 0.2,
        }),
      ] as const;
    });
    printRow(
      `tolerance 0.2${hasSearcher ? ' with a Searcher' : ''}, times as long as exact`,
      Object.fromEntries(ratios),
    );
  }
}

/** Each tile becomes two by two, so that a unit of size 2 goes wherever one of size 1 does. */
function widened(grid: Grid): Grid {
  const text = format({ grid, starts: [], goals: [] }, { format: 'tiles' });
  const wide = text.replace(/[#. ]/g, '$&$&').replace(/.+\n/g, '$&$&');
  return parse(wide, { format: 'tiles', wall: '#', start: [], goal: [] }).grid;
}

function rules(): void {
  const maps = {
    kruskal: widened(family('kruskal', 256)),
    braided: widened(family('braided', 256)),
    obstacles: widened(family('obstacles', 512)),
    rooms: widened(MAPS.rooms().grid),
    country: widened(MAPS.country().grid),
  };
  const cases: MovementRules[] = [{ wrap: true }, { turnCost: 1 }, { turnCost: 1000 }];
  for (const rule of cases) {
    const ratios: Record<string, number> = {};
    for (const [name, grid] of Object.entries(maps)) {
      const pairs = pairsOn(grid, 30);
      const route = { ...pairs[0], ...rule };
      if (!checkPath(grid, solve(grid, { ...route, solver: astar }).path ?? [], route).valid)
        throw new Error(`the path on ${name} breaks the rule`);
      const time = (more: MovementRules): number =>
        medianMs(() => pairs.map((pair) => solve(grid, { ...pair, ...more, solver: astar })));
      ratios[name] = time(rule) / time({});
    }
    printRow(`${JSON.stringify(rule)}, times as long as astar without it`, ratios);
  }
}

function smallJobs(): void {
  for (const side of [256, 4096]) {
    const { grid } = generate(obstacles, { rows: side, cols: side, seed: 1, density: 0 });
    const near = (down: number, across: number): Cell => ({
      row: side / 2 + down,
      col: side / 2 + across,
    });
    const searcher = new Searcher(grid);
    const route = { start: near(0, 0), goal: near(8, 12) };
    const jobs = {
      'a range of 12': () => distanceField(grid, { start: route.start, maxCost: 12 }),
      'a query past blocked cells': () =>
        searcher.solve({ ...route, blocked: [near(4, 4), near(0, 1)] }),
      'a door and a query': () => {
        grid.setOpen(near(1, 1), !grid.isOpen(near(1, 1)));
        return searcher.solve(route);
      },
    };
    for (const [name, job] of Object.entries(jobs)) {
      const microseconds = medianMs(() => {
        for (let repeat = 0; repeat < 1000; repeat++) job();
      });
      console.log(`${name} on ${side}²: ${microseconds.toFixed(1)} µs`);
    }
  }
}

export function games(folder: string): void {
  smallJobs();
  rules();
  compiledRules();
  tolerance();
  flowFields(join(folder, 'program'));
}

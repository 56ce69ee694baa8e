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
} from '@mazeworks/core';
import { generate, obstacles } from '@mazeworks/generators';
import { format, parse } from '@mazeworks/io';
import { FAMILIES, family, MAPS, randomBelow } from './maps.js';
import { median, medianMs, printRow } from './timing.js';

/** The C baseline floods the whole maze when its goal is a wall. */
function floodInC(program: string, grid: Grid, start: Cell, goal: Cell): number {
  const weights = Array.from({ length: grid.weighted ? grid.rows * grid.cols : 0 }, (_, index) =>
    grid.weightAt({ row: Math.floor(index / grid.cols), col: index % grid.cols }),
  );
  const maze = `maze ${grid.rows} ${grid.cols} 0 ${Number(grid.weighted)}\n${Buffer.from(grid.toExits()).toString('hex')}\n${weights.join(' ')}\n`;
  const output = execFileSync(program, {
    input: maze + `query ${start.row} ${start.col} ${goal.row} ${goal.col}\n`.repeat(5),
    encoding: 'utf8',
  });
  return median(Array.from(output.matchAll(/^none (\d+)/gm), ([, ns]) => Number(ns) / 1e6));
}

function flowFields(program: string): void {
  for (const maxWeight of [undefined, 9]) {
    const ratios: Record<string, number> = {};
    for (const name of Object.keys(FAMILIES) as (keyof typeof FAMILIES)[]) {
      const grid = family(name, 2048, maxWeight);
      const corner = { row: 0, col: 0 };
      const { farthest } = distanceField(grid, { start: corner });
      grid.setOpen(farthest, false);
      ratios[name] =
        floodInC(program, grid, corner, farthest) /
        medianMs(() => flowField(grid, { goal: corner }));
    }
    printRow(`flow field${maxWeight ? ' with weights' : ''}, times as fast as C`, ratios);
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
  const cases: MovementRules[] = [
    { unitSize: 2 },
    { wrap: true },
    { turnCost: 1 },
    { turnCost: 1000 },
  ];
  for (const rule of cases) {
    const ratios: Record<string, number> = {};
    for (const [name, grid] of Object.entries(maps)) {
      const below = randomBelow();
      const place = (): Cell => ({ row: 2 * below(grid.rows / 2), col: 2 * below(grid.cols / 2) });
      const pairs: { start: Cell; goal: Cell }[] = [];
      while (pairs.length < 30) {
        const pair = { start: place(), goal: place() };
        if (grid.isOpen(pair.start) && grid.isOpen(pair.goal) && solve(grid, pair).path)
          pairs.push(pair);
      }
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
  flowFields(join(folder, 'program'));
}

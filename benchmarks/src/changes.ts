// Times what follows an edit: a field's repair, a Searcher's query, a Planner's frames, and a whole game.
import { setTimeout } from 'node:timers/promises';
import { Crowd } from '@mazeworks/agents';
import { type Cell, flowField, type Grid, Planner, Searcher } from '@mazeworks/core';
import { terrainKinds } from '@mazeworks/generators';
import { MAPS, randomBelow, terrainOf } from './maps.js';
import { median, medianMs, printRow, timeMs } from './timing.js';
import { withCrowd } from './tower-defence/crowd.js';
import { withEasyStar } from './tower-defence/easystar.js';
import { Game, isSame } from './tower-defence/game.js';
import { withFlowField, withPlanner } from './tower-defence/navigators.js';

const SIDE = 512;
const TICKS = 2000;

function spread(values: readonly number[], digits: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  const [middle, high, worst] = [0.5, 0.99, 1].map((share) =>
    sorted[Math.floor(share * (sorted.length - 1))].toFixed(digits),
  );
  return `median ${middle}, 99th percentile ${high}, worst ${worst}`;
}

function openCells(grid: Grid): () => Cell {
  const below = randomBelow();
  return () => {
    for (;;) {
      const cell = { row: below(grid.rows), col: below(grid.cols) };
      if (grid.isOpen(cell)) return cell;
    }
  };
}

/** Each edit builds a wall on a random open tile, or pulls that one down again, and is timed three times. */
function repairs(): void {
  for (const kind of terrainKinds) {
    const grid = terrainOf(kind, SIDE);
    const anyCell = openCells(grid);
    const options = { goal: anyCell(), diagonal: true };
    const rebuild = (): number => medianMs(() => flowField(grid, options));
    rebuild();
    const field = flowField(grid, options);
    const shares = Array.from({ length: 10 }, () => {
      const ms = rebuild();
      return Array.from({ length: 50 }, anyCell).flatMap((cell) => {
        const times = [false, true, false, true, false, true].map((open) => {
          grid.setOpen(cell, open);
          return timeMs(() => field.update()) / ms;
        });
        return [0, 1].map((way) => median(times.filter((_, at) => at % 2 === way)));
      });
    });
    console.log(`a repair on ${kind}, as a share of a rebuild: ${spread(shares.flat(), 3)}`);
    const whole = Array.from({ length: 15 }, (_, turn) => {
      grid.setWeight(options.goal, 2 + (turn % 2));
      return timeMs(() => field.update()) / timeMs(() => flowField(grid, options));
    });
    const [dearer, cheaper] = [1, 0].map((way) => median(whole.filter((_, at) => at % 2 === way)));
    console.log(`  a goal made dearer ${dearer.toFixed(2)}, and cheaper ${cheaper.toFixed(2)}`);
  }
}

/** Two Searchers on two copies take turns. One copy has a tile toggled before each query. */
function queries(): void {
  const maps = {
    rooms: MAPS.rooms().grid,
    country: MAPS.country().grid,
    terrain: terrainOf('patches', SIDE),
  };
  const ratios = Object.entries(maps).map(([name, grid]) => {
    const anyCell = openCells(grid);
    const [still, edited] = [grid.clone(), grid].map((it) => new Searcher(it, { diagonal: true }));
    const pairs = Array.from({ length: 1000 }, () => ({
      start: anyCell(),
      goal: anyCell(),
      door: anyCell(),
    }))
      .filter(
        ({ start, goal }) => Math.hypot(start.row - goal.row, start.col - goal.col) > SIDE / 2,
      )
      .filter(({ start, goal }) => still.connected(start, goal))
      .slice(0, 100)
      .filter(
        ({ door }, _, all) => !all.some((it) => isSame(door, it.start) || isSame(door, it.goal)),
      );
    // One query shuts a door and the next opens it, so that the two copies stay alike.
    const toggle = (query: number): void => {
      const { door } = pairs[query & ~1];
      grid.setOpen(door, !grid.isOpen(door));
    };
    const rounds = Array.from({ length: 10 }, () => {
      const alone = timeMs(() => pairs.map(({ start, goal }) => still.solve({ start, goal })));
      const withEdits = timeMs(() =>
        pairs.map(({ start, goal }, at) => {
          toggle(at);
          return edited.solve({ start, goal });
        }),
      );
      return withEdits / alone;
    });
    const linked = medianMs(() =>
      pairs.map(({ start, goal }, at) => {
        toggle(at);
        return edited.connected(start, goal);
      }),
    );
    console.log(
      `an edit and connected on ${name}: ${((1000 * linked) / pairs.length).toFixed(1)} µs`,
    );
    return [name, median(rounds.slice(3))] as const;
  });
  printRow('an edit and a far query, times as long as the query alone', Object.fromEntries(ratios));
}

function frames(): void {
  const grid = terrainOf('patches', SIDE);
  const anyCell = openCells(grid);
  const planner = new Planner(grid, { diagonal: true });
  const doors = Array.from({ length: 2000 }, anyCell);
  for (let unit = 0; unit < 300; unit++) planner.request({ start: anyCell(), goal: anyCell() });
  const overruns = [];
  for (let edits = 0; planner.pending > 0;) {
    for (const door of Array.from({ length: 10 }, () => doors[(edits++ * 7) % doors.length]))
      grid.setOpen(door, !grid.isOpen(door));
    overruns.push(
      timeMs(() => {
        planner.advance({ ms: 2 });
      }) - 2,
    );
  }
  console.log(`300 requests took ${overruns.length} frames of 2 ms`);
  console.log(`  ms over: ${spread(overruns, 2)}`);
}

async function towerDefence(): Promise<void> {
  for (const navigator of [withFlowField, withCrowd, withPlanner, withEasyStar]) {
    const game = new Game(terrainOf('patches', SIDE), randomBelow(), navigator);
    const ticks = [];
    let overlaps = 0;
    while (ticks.length < TICKS) {
      ticks.push(
        timeMs(() => {
          game.tick();
        }),
      );
      if (!game.wasFair()) throw new Error(`${navigator.name} made an illegal move`);
      overlaps += game.overlaps();
      // EasyStar gives its answers in timers.
      await setTimeout(0);
    }
    const [slow, moving] = [ticks.filter((ms) => ms > 8).length, (game.steps / TICKS).toFixed(0)];
    console.log(
      `${navigator.name}: ms a tick: ${spread(ticks, 2)}; ${slow} over 8 ms; ${moving} units move; ${overlaps} overlaps`,
    );
  }
}

/** Each unit that arrives gets a new goal, which counts towards the step. */
function crowd(): void {
  for (const name of ['rooms', 'country'] as const) {
    for (const edits of [0, 10]) {
      const { grid } = MAPS[name]();
      const [anyCell, units] = [openCells(grid), new Crowd(grid)];
      const doors = Array.from({ length: 1000 }, anyCell);
      while (units.units.length < 1000) {
        const start = anyCell();
        if (!units.unitAt(start)) units.add({ start, goal: anyCell() });
      }
      const steps = Array.from({ length: 1000 }, (_, step) => {
        for (let edit = 0; edit < edits; edit++) {
          const door = doors[(edits * step + edit) % doors.length];
          if (!units.unitAt(door)) grid.setOpen(door, !grid.isOpen(door));
        }
        return timeMs(() => {
          for (const unit of units.units)
            if (isSame(unit.cell, unit.goal as Cell)) unit.goal = anyCell();
          units.step();
        });
      });
      console.log(`1000 units in ${name}, ${edits} edits a step: ms: ${spread(steps, 2)}`);
    }
  }
}

export const CHANGE_SUITES = {
  crowd,
  changes(): void {
    repairs();
    queries();
    frames();
  },
  'tower-defence': towerDefence,
};

import { anyStorageOf, type Grid } from '../grid/grid.js';
import { type Cell, manhattanDistance } from '../topology/cell.js';
import { Bit, countMoves } from '../topology/square.js';
import type { Problem } from './problem.js';
import { type Scratch, UPDATE, type Updatable, wearsOut } from './scratch.js';

/** A small grid gets fewer, since a wrong choice costs little there. */
const SAMPLES = { fewest: 16, most: 48 };
/** The golden ratio spreads the samples evenly, whatever the grid's own period. */
const STRIDE = 0.6180339887498949;
/** Comparing more pairs of ends would take longer than it could save. */
const MOST_PAIRS = 2 ** 12;
/** With fewer exits a cell, the straight way is no guide. With more, straight runs are long. */
const MEAN_EXITS = { maze: 2.5, rooms: 3.3, open: 3.9 };
/** Of the cells that a flood visits, A* visits about this share. On clear ground it visits only a line. */
const GUIDED_SHARE = { maze: 0.7, scattered: 0.08, rooms: 0.15, open: 0.07 };

/** What is known of a grid: a sample of its cells, and with a `Searcher`, how earlier queries went. */
export interface GridProfile extends Updatable {
  /** Of an open cell: 2 in a perfect maze, and 4 on open squares. */
  readonly meanExits: number;
  readonly ground: 'maze' | 'scattered' | 'rooms';
  readonly openShare: number;
  /** The mean weight over the least. */
  readonly weightSpread: number;
  /** The estimated time of the queries so far, less what has been spent on tables for later ones. */
  credit: number;
  /** How many queries were chosen for afresh. */
  answers: number;
  /** Pruning has left more than one path. */
  hasLoops: boolean;
}

export function createProfile(grid: Grid): GridProfile {
  const storage = anyStorageOf(grid);
  const { packed, shaped, weights } = storage;
  const count = grid.rows * grid.cols;
  // Reading the cells would unpack them.
  const cells = packed ?? storage.cells;
  const sides = shaped?.exits ?? cells;
  const samples = Math.min(SAMPLES.most, SAMPLES.fewest + (count >> 9));
  let open = 0;
  let exits = 0;
  let weight = 0;
  for (let sample = 1; sample <= samples; sample++) {
    const place = sample * STRIDE;
    const cell = Math.floor((place - Math.floor(place)) * count);
    // A packed cell holds half of its exits.
    if (packed) exits += 2 * countMoves((packed[cell >> 2] >> (2 * (cell & 3))) & 3);
    else if (cells[cell] & Bit.Solid) continue;
    else exits += countMoves(sides[cell]);
    open++;
    if (weights) weight += weights.values[cell];
  }
  const meanExits = open > 0 ? exits / open : 2;
  return {
    meanExits,
    ground:
      meanExits < MEAN_EXITS.maze ? 'maze' : meanExits < MEAN_EXITS.rooms ? 'scattered' : 'rooms',
    openShare: Math.max(1, open) / samples,
    weightSpread: weights ? weight / open / weights.least || Infinity : 1,
    credit: 0,
    answers: 0,
    hasLoops: false,
    [UPDATE]: wearsOut(grid),
  };
}

/** Tables of so many nanoseconds count as paid for. */
const HEAD_START = 3e6;

export function expectManyQueries(scratch: Scratch): void {
  scratch.reuse(createProfile).credit += HEAD_START;
}

/** What a search of a problem is likely to meet. The engines estimate their time from it, in nanoseconds. */
export class Forecast {
  readonly profile: GridProfile;
  readonly ground: GridProfile['ground'];
  readonly cells: number;
  /** The fewest straight moves from a start to a goal, were there no walls. */
  readonly distance: number;
  /** How many states a search from one end visits without an estimate, and with one. */
  readonly blindVisits: number;
  readonly guidedVisits: number;
  readonly #problem: Problem;

  /** In the worst case the way winds through much of the grid, however near its ends look. */
  constructor(
    problem: Problem,
    readonly isWorstCase = false,
  ) {
    const { grid, starts, goals, maxCost } = (this.#problem = problem);
    const { meanExits, openShare, weightSpread, ground } = (this.profile =
      problem.reuse(createProfile));
    const reach = maxCost / (anyStorageOf(grid).weights?.least ?? 1) || 0;
    const straight = isWorstCase ? grid.rows + grid.cols : leastDistance(starts, goals);
    const distance = (this.distance = Math.min(straight, reach));
    this.ground = ground;
    this.cells = grid.rows * grid.cols;
    // A flood covers a diamond until it meets the edges.
    const open = openShare * this.cells;
    const diamond = 2 * openShare * starts.length * (distance + 1) ** 2;
    this.blindVisits = 1 / (1 / diamond + 1 / open);
    const inTheOpen = openShare === 1 ? 0 : GUIDED_SHARE.open;
    const byWalls = meanExits > MEAN_EXITS.open ? inTheOpen : GUIDED_SHARE[ground];
    const share = isWorstCase ? 1 : Math.min(1, byWalls + 0.8 * (1 - 1 / weightSpread));
    this.guidedVisits = Math.min(this.blindVisits, distance + share * this.blindVisits);
  }

  /** For an engine that takes so long over a visit with straight moves. */
  blindTime(visitTime: number): number {
    return this.blindVisits * this.withDiagonals(visitTime);
  }

  /** The same for A*, whose estimate takes longer with each goal. */
  guidedTime(visitTime: number): number {
    return (
      this.guidedVisits *
      this.withDiagonals(visitTime + 6 * Math.min(16, this.#problem.goals.length))
    );
  }

  /** What is still to pay for a table that a `Searcher` keeps: nothing once it is made, and less as queries go by without it. */
  setUp(create: (grid: Grid) => unknown, time: number): number {
    return this.#problem.scratch?.peek(create) ? 0 : Math.max(0, time - this.profile.credit);
  }

  /** A visit that takes so long with straight moves. */
  withDiagonals(time: number): number {
    return this.#problem.diagonal && this.ground !== 'maze' ? 1.6 * time : time;
  }
}

function leastDistance(starts: readonly Cell[], goals: readonly Cell[]): number {
  if (starts.length * goals.length > MOST_PAIRS) return 0;
  let least = Infinity;
  for (const start of starts)
    for (const goal of goals) least = Math.min(least, manhattanDistance(start, goal));
  return least;
}

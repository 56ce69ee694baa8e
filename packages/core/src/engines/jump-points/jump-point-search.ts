// Jump point search (Harabor and Grastien, 2011), with the improvements of their 2014 paper.
import type { Entry } from '../../search/explainable.js';
import { MinHeap } from '../../collections/min-heap.js';
import { storageOf } from '../../grid/grid.js';
import type { Engine } from '../../search/engine.js';
import { type PathBuilder, tracePath, writeRun } from '../../paths/path-builder.js';
import type { Forecast } from '../../search/forecast.js';
import type { Problem } from '../../search/problem.js';
import { GoalDistance } from '../../space/heuristics.js';
import { cellAt, indexOf } from '../../topology/cell.js';
import {
  Bit,
  COL_STEP,
  firstHeading,
  Heading,
  indexSteps,
  ROW_STEP,
} from '../../topology/square.js';
import { PooledSearch } from '../pooled/pooled-search.js';
import { createStopPlanes, type StopPlane, type StopPlanes } from './stop-planes.js';

const enum Mark {
  Heading = (1 << 3) - 1,
  /** It has a cost. */
  Reached = 8,
  Queued = 16,
  Start = 32,
  Goal = 64,
  /** The moves back along the heading to its parent. A longer jump is made in parts. */
  MovesShift = 7,
  MostMoves = 511,
}

/** A narrower grid's planes would be mostly padding. */
const NARROWEST = 16;

export const jumpPoints: Engine = {
  name: 'jump-points',
  features: ['diagonal', 'severalEnds', 'noGoal', 'heuristic', 'explain'],
  solvers: ['jps'],
  // A tile's mark, its cost and its bits in the planes.
  bytesPerCell: () => 12,
  estimate: (problem, forecast) => jumpTime(problem, forecast, 1),
  visitTime: 150,
  begin: (problem) => new JumpPointSearch(problem),
};

/** The planes read the whole grid. Among scattered obstacles nearly every tile is a jump point, and in rooms few are. */
export function jumpTime(
  { grid, goals, diagonal }: Problem,
  forecast: Forecast,
  slowness: number,
): number {
  const { cells, ground, guidedVisits, distance } = forecast;
  if (Math.min(grid.rows, grid.cols) < NARROWEST || goals.length === 0) return Infinity;
  const visit =
    ground === 'rooms' ? (diagonal ? 10 : 5) : ground === 'maze' ? 100 : diagonal ? 190 : 110;
  const search = (1500 + visit * (guidedVisits - distance)) * Math.sqrt(goals.length);
  return forecast.setUp(createStopPlanes, 30_000 + 3 * cells) + slowness * search;
}

/** A cost must fall by more than rounding to count as lower. */
const LOWER = 1 - 1e-12;
/** The horizon lies this far past the least key, and further by a share of how much that has risen. */
const SLACK = 2;
const GROWTH = 0.25;

/**
 * Of many equal routes it follows only the canonical one, which makes its sweeping moves first: diagonals,
 * or where there are none, vertical moves. A sweep scans the two straight lines that branch from each of
 * its tiles. Only where they stop is queued, and not the tile at which the route turns.
 */
class JumpPointSearch extends PooledSearch {
  readonly #cells: Uint8Array;
  readonly #cols: number;
  readonly #steps: Int32Array;
  readonly #diagonal: boolean;
  readonly #planes: StopPlanes;
  readonly #sweepStops: Int32Array[];
  readonly #scanStops: readonly StopPlane[];
  readonly #marks: Uint16Array;
  readonly #costs: Float64Array;
  readonly #estimate: GoalDistance;
  readonly #heap = new MinHeap();
  /** The key of the latest jump point, and of the start. */
  #key = 0.5;
  readonly #firstKey: number;
  /** A sweep that strays past this key waits in the queue, and may never be needed. */
  #horizon = 0.5;
  /** The jump point that the next step visits, or -1. */
  #next: number;

  constructor(problem: Problem) {
    super(problem);
    const { grid, starts, goals } = problem;
    const planes = problem.reuse(createStopPlanes);
    planes.setGoals(goals);
    this.#cells = storageOf(grid).cells;
    this.#cols = grid.cols;
    this.#steps = indexSteps(grid.cols);
    this.#diagonal = problem.diagonal !== false;
    this.#planes = planes;
    this.#sweepStops = planes.sweepStops(this.#diagonal);
    this.#scanStops = planes.byHeading;
    this.#marks = this.workspace.marks;
    this.#costs = this.workspace.costs;
    this.#estimate = new GoalDistance(goals, problem.heuristic);
    for (const goal of goals) {
      this.#marks[indexOf(grid, goal)] = Mark.Goal;
      this.workspace.log.add(indexOf(grid, goal));
    }
    for (const start of starts)
      this.#offer(indexOf(grid, start), start.row, start.col, 0, Mark.Start);
    this.#next = this.#cheapest();
    this.#firstKey = this.#key;
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.status === 'running'; taken++) {
      const cell = (this.cell = this.#next);
      if (this.#marks[cell] & Mark.Goal) this.conclude(tracePath(this.topology, this, cell));
      else {
        this.#expand(cell);
        if ((this.#next = this.#cheapest()) < 0) this.conclude(undefined);
      }
    }
    this.visited += taken;
    return taken;
  }

  entryOf(cell: number): Entry | undefined {
    const mark = this.#marks[cell];
    if (!(mark & Mark.Reached)) return undefined;
    const { row, col } = cellAt(this.problem.grid, cell);
    const parent = mark & Mark.Start ? -1 : this.#parentOf(cell);
    return { cell, parent, cost: this.#costs[cell], estimate: this.#estimate.from(row, col) };
  }

  *waiting(): Iterable<Entry> {
    if (this.status === 'running') yield this.entryOf(this.#next) as Entry;
    for (const [heap, seen] = [this.#heap.copy(), new Set<number>()]; heap.size > 0;) {
      const cell = heap.pop();
      if (this.#marks[cell] & Mark.Queued && !seen.has(cell)) yield this.entryOf(cell) as Entry;
      seen.add(cell);
    }
  }

  #parentOf(cell: number): number {
    const mark = this.#marks[cell];
    return cell - (mark >> Mark.MovesShift) * this.#steps[mark & Mark.Heading];
  }

  #cheapest(): number {
    const heap = this.#heap;
    while (heap.size > 0) {
      this.#key = heap.keys[0];
      const cell = heap.pop();
      if (!(this.#marks[cell] & Mark.Queued)) continue;
      this.#marks[cell] &= ~Mark.Queued;
      return cell;
    }
    return -1;
  }

  #expand(cell: number): void {
    const row = (cell / this.#cols) | 0;
    const col = cell - row * this.#cols;
    const cost = this.#costs[cell];
    this.#horizon = this.#key + SLACK + GROWTH * (this.#key - this.#firstKey);
    const sweeps = this.#diagonal ? 0xf0 : Bit.North | Bit.South;
    const headings = this.#headingsFrom(cell, sweeps);
    for (let open = headings & ~sweeps; open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const moves = this.#scan(cell, row, col, heading);
      if (moves > 0) this.#offerAlong(cell, row, col, cost, heading, moves);
    }
    for (let open = headings & sweeps; open !== 0; open &= open - 1)
      this.#sweep(cell, row, col, cost, firstHeading(open));
  }

  /** The pruning rules: one bit for each heading that a canonical route may take from here. */
  #headingsFrom(cell: number, sweeps: number): number {
    const mark = this.#marks[cell];
    const exits = this.#cells[cell];
    const arrival = mark & Mark.Heading;
    let straight: number;
    if (mark & Mark.Start) straight = exits;
    else if ((sweeps >> arrival) & 1) straight = exits & ONWARD[arrival];
    else {
      const forced = exits & ~this.#cells[cell - this.#steps[arrival]] & ~(1 << (arrival ^ 2));
      straight = forced | (exits & (1 << arrival));
    }
    // The diagonal after heading h lies between it and the next clockwise.
    return this.#diagonal
      ? straight | ((straight & ((straight >> 1) | (straight << 3))) << 4)
      : straight;
  }

  /** The moves in a straight line to the next jump point, or 0 if a wall comes first. */
  #scan(cell: number, row: number, col: number, heading: number): number {
    const moves = this.#scanStops[heading].scan(row, col);
    return moves & -((this.#cells[cell + (moves - 1) * this.#steps[heading]] >> heading) & 1);
  }

  #sweep(from: number, row: number, col: number, costSoFar: number, heading: number): void {
    const cells = this.#cells;
    const { goalRows, goalColumns, open } = this.#planes;
    const stops = this.#sweepStops[heading];
    const isDiagonal = heading > Heading.West;
    const step = this.#steps[heading];
    const rowStep = ROW_STEP[heading];
    const colStep = COL_STEP[heading];
    const lineStep = rowStep * open.wordsPerLine;
    const needed = isDiagonal ? ONWARD[heading] : 1 << heading;
    const first = isDiagonal ? heading & 3 : Heading.East;
    const second = isDiagonal ? (heading + 1) & 3 : Heading.West;
    for (let moves = 0, line = open.wordAt(row, 0); ;) {
      do {
        moves = (moves + 1) | 0;
        row = (row + rowStep) | 0;
        col = (col + colStep) | 0;
        line = (line + lineStep) | 0;
      } while (
        (((stops[line + (col >> 5)] >> col) |
          goalRows[row + 1] |
          (goalColumns[col + 1] & colStep)) &
          1) ===
        0
      );
      if (moves > Mark.MostMoves) {
        this.#offerAlong(
          from,
          row - moves * rowStep,
          col - moves * colStep,
          costSoFar,
          heading,
          moves,
        );
        return;
      }
      const cell = from + moves * step;
      if ((cells[cell - step] & needed) !== needed || cells[cell] & Bit.Solid) return;
      const cost = costSoFar + moves * (isDiagonal ? Math.SQRT2 : 1);
      const mark = heading | (moves << Mark.MovesShift);
      const isGoal = goalRows[row + 1] && this.#marks[cell] & Mark.Goal;
      if (isGoal || cost + this.#estimate.from(row, col) > this.#horizon) {
        this.#offer(cell, row, col, cost, mark);
        return;
      }
      const alongFirst = this.#scan(cell, row, col, first);
      const alongSecond = this.#scan(cell, row, col, second);
      if ((alongFirst | alongSecond) === 0) continue;
      if (!this.#improve(cell, cost, mark)) return;
      if (alongFirst > 0) this.#offerAlong(cell, row, col, cost, first, alongFirst);
      if (alongSecond > 0) this.#offerAlong(cell, row, col, cost, second, alongSecond);
    }
  }

  #offerAlong(
    cell: number,
    row: number,
    col: number,
    cost: number,
    heading: number,
    moves: number,
  ): void {
    moves = Math.min(moves, Mark.MostMoves);
    this.#offer(
      cell + moves * this.#steps[heading],
      row + moves * ROW_STEP[heading],
      col + moves * COL_STEP[heading],
      cost + moves * (heading > Heading.West ? Math.SQRT2 : 1),
      heading | (moves << Mark.MovesShift),
    );
  }

  #offer(cell: number, row: number, col: number, cost: number, mark: number): void {
    if (this.#improve(cell, cost, mark | Mark.Queued))
      this.#heap.push(cell, cost + this.#estimate.from(row, col));
  }

  /** Records a way to a tile, unless one as cheap is known. */
  #improve(cell: number, cost: number, mark: number): boolean {
    const known = this.#marks[cell];
    if (!(known & Mark.Reached)) this.workspace.log.add(cell);
    else if (cost >= this.#costs[cell] * LOWER) return false;
    this.#marks[cell] = (known & Mark.Goal) | Mark.Reached | mark;
    this.#costs[cell] = cost;
    return true;
  }

  stepBack(cell: number, path: PathBuilder): number {
    const mark = this.#marks[cell];
    if (mark & Mark.Start) return -1;
    writeRun(path, (mark & Mark.Heading) ^ 2, mark >> Mark.MovesShift);
    return this.#parentOf(cell);
  }
}

/** After a sweeping move, the straight headings that go on: all but the way back, or a diagonal's two. */
const ONWARD = [0b1011, 0, 0b1110, 0, 0b0011, 0b0110, 0b1100, 0b1001];

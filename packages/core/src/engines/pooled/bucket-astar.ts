// A* for fractional costs on Dial's buckets, which are not sorted within. docs/auto.md explains it.
import { storageOf } from '../../grid/grid.js';
import { CompactPath, PathBuilder } from '../../search/path.js';
import type { Query } from '../../search/solver.js';
import { GridSpace } from '../../space/grid-space.js';
import { GoalDistance } from '../../space/heuristics.js';
import { cellAt, indexOf } from '../../topology/cell.js';
import { COL_STEP, firstHeading, ROW_STEP } from '../../topology/square.js';
import { PooledSearch } from './pooled-search.js';
import { LARGEST_STEP } from './workspace.js';

const enum Mark {
  Heading = 7,
  Reached = 8,
  /** Its cost has fallen since it was last visited. */
  Queued = 16,
  Start = 32,
  Goal = 64,
}

/** A cost must fall by more than rounding to count as lower. */
const LOWER = 1 - 1e-13;
const BUCKETS_A_LEAST_WEIGHT = 2;

export class BucketAStar extends PooledSearch {
  readonly #space: GridSpace;
  readonly #estimate: GoalDistance;
  readonly #estimateFactor: number;
  readonly #bucketsAUnit: number;
  /** The cheapest goal so far, and what a key must be under to beat it. */
  #goal = -1;
  #keyToBeat = Infinity;

  /** A bucket must be narrower than the cheapest move, or cells would be visited again and again. */
  static takes({ grid }: Query): boolean {
    const { least, most } = storageOf(grid).weights ?? { least: 1, most: 1 };
    return (
      least > 1e-100 &&
      most < 1e100 &&
      1.5 * BUCKETS_A_LEAST_WEIGHT * (most / least + 1) < LARGEST_STEP
    );
  }

  /** Without `estimates` it is Dijkstra's algorithm. Several starts have none, since their keys would not fit one ring. */
  constructor(query: Query, estimates: boolean) {
    super(query);
    const { grid, starts, goals, diagonal } = query;
    const least = storageOf(grid).weights?.least ?? 1;
    const { marks, costs, queues } = this.workspace;
    this.#space = new GridSpace(grid, diagonal);
    this.#estimateFactor = estimates && starts.length === 1 ? least : 0;
    this.#estimate = new GoalDistance(
      this.#estimateFactor > 0 ? goals : [],
      diagonal ? 'octile' : 'manhattan',
    );
    this.#bucketsAUnit = BUCKETS_A_LEAST_WEIGHT / least;
    const bucket = Math.floor(
      this.#estimate.from(starts[0].row, starts[0].col) * BUCKETS_A_LEAST_WEIGHT,
    );
    queues[0].reset(bucket);
    for (const goal of goals) {
      marks[indexOf(grid, goal)] = Mark.Goal;
      this.workspace.noteWrite(indexOf(grid, goal));
    }
    for (const start of starts) {
      const cell = indexOf(grid, start);
      marks[cell] |= Mark.Start | Mark.Reached | Mark.Queued;
      costs[cell] = 0;
      this.workspace.noteWrite(cell);
      queues[0].push(cell, bucket);
    }
  }

  advance(budget: number): number {
    const { workspace } = this;
    const { marks, costs } = workspace;
    const queue = workspace.queues[0];
    const { cols } = this.query.grid;
    const space = this.#space;
    const estimate = this.#estimate;
    const factor = this.#estimateFactor;
    const bucketsAUnit = this.#bucketsAUnit;
    const { steps } = space;
    let taken = 0;
    while (taken < budget && queue.size > 0) {
      const cell = queue.pop();
      const mark = marks[cell];
      if (!(mark & Mark.Queued)) continue;
      marks[cell] = mark & ~Mark.Queued;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const cost = costs[cell];
      // The first goal to leave the queue may not be the cheapest of its bucket, so the search goes on.
      if (this.#goal >= 0) {
        if (queue.key > this.#keyToBeat * bucketsAUnit) break;
        if (cost + factor * estimate.from(row, col) >= this.#keyToBeat) continue;
      }
      taken++;
      if (mark & Mark.Goal) {
        this.#goal = cell;
        this.#keyToBeat = cost * LOWER;
        continue;
      }
      const back = mark & Mark.Start ? 0 : 1 << ((mark & Mark.Heading) ^ 2);
      for (let open = space.from(cell) & ~back; open !== 0; open &= open - 1) {
        const heading = firstHeading(open);
        const next = cell + steps[heading];
        const known = marks[next];
        const offer = cost + space.costInto(next, heading);
        if (!(known & Mark.Reached)) workspace.noteWrite(next);
        else if (offer >= costs[next] * LOWER) continue;
        costs[next] = offer;
        marks[next] = (known & Mark.Goal) | Mark.Reached | Mark.Queued | heading;
        const key =
          offer + factor * estimate.from(row + ROW_STEP[heading], col + COL_STEP[heading]);
        // Rounding may put a key just below the bucket under way.
        queue.push(next, Math.max(queue.key, Math.floor(key * bucketsAUnit)));
      }
    }
    this.visited += taken;
    if (taken < budget) this.conclude(this.#goal < 0 ? undefined : this.#trace(this.#goal));
    return Math.max(1, taken);
  }

  #trace(goal: number): CompactPath {
    const { marks } = this.workspace;
    const { grid } = this.query;
    const builder = new PathBuilder();
    let cell = goal;
    for (; !(marks[cell] & Mark.Start); cell -= this.#space.steps[marks[cell] & Mark.Heading])
      builder.push(marks[cell] & Mark.Heading);
    return new CompactPath(cellAt(grid, cell), cellAt(grid, goal), builder.backwards());
  }
}

// A* for fractional costs on Dial's buckets, which are not sorted within. docs/auto.md explains it.
import { storageOf } from '../../grid/grid.js';
import type { Engine } from '../../search/engine.js';
import { type PathBuilder, tracePath } from '../../paths/path-builder.js';
import { createProfile } from '../../search/forecast.js';
import type { Problem } from '../../search/problem.js';
import { GoalDistance } from '../../space/heuristics.js';
import { indexOf } from '../../topology/cell.js';
import { COL_STEP, firstHeading, Heading, indexSteps, ROW_STEP } from '../../topology/square.js';
import { PooledSearch } from './pooled-search.js';
import { SquareMoves } from '../marking/square-moves.js';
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
/** Where weights are nearly even, many keys share a bucket and cells are visited again and again. Past this it gives up. */
const MOST_VISITS_A_CELL = 1.5;
/** An estimate from the least weight guides A* well while the mean is within the first factor, and hardly past the second. */
const WEIGHT_SPREAD = { even: 2, wide: 8 };

export const bucketAStar: Engine = {
  name: 'bucket-a-star',
  features: [
    'thinWalls',
    'weights',
    'wideWeights',
    'diagonal',
    'cut-corners',
    'squeeze',
    'severalEnds',
  ],
  // A bucket must be narrower than the cheapest move, and the dearest must stay within the ring.
  fits({ grid }) {
    const { least, most } = storageOf(grid).weights ?? { least: 1, most: 1 };
    const spread = 1.5 * BUCKETS_A_LEAST_WEIGHT * (most / least + 1);
    return least > 1e-100 && most < 1e100 && spread < LARGEST_STEP;
  },
  bytesPerCell: () => 10,
  estimate: (problem, forecast) =>
    2000 + (isGuided(problem) ? forecast.guidedTime(95) : forecast.blindTime(80)),
  visitTime: 120,
  begin: (problem) => new BucketAStar(problem),
};

/** Several starts have no estimate, since their keys would not fit one ring. An estimate takes longer with each goal. */
function isGuided({ starts, isPair, reuse }: Problem): boolean {
  const { ground, weightSpread } = reuse(createProfile);
  if (isPair) return weightSpread < WEIGHT_SPREAD.wide;
  return starts.length === 1 && ground !== 'maze' && weightSpread < WEIGHT_SPREAD.even;
}

class BucketAStar extends PooledSearch {
  readonly #steps: Int32Array;
  readonly #moves: SquareMoves;
  readonly #estimate: GoalDistance;
  readonly #estimateFactor: number;
  readonly #bucketsAUnit: number;
  /** The cheapest goal so far, and what a key must be under to beat it. */
  #goal = -1;
  #keyToBeat = Infinity;
  #reached: number;

  constructor(problem: Problem) {
    super(problem);
    const { grid, starts, goals, diagonal } = problem;
    const least = storageOf(grid).weights?.least ?? 1;
    const { marks, costs, queues } = this.workspace;
    this.#steps = indexSteps(grid.cols);
    this.#moves = new SquareMoves(problem);
    this.#reached = starts.length;
    this.#estimateFactor = isGuided(problem) ? least : 0;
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
      this.workspace.log.add(indexOf(grid, goal));
    }
    for (const start of starts) {
      const cell = indexOf(grid, start);
      marks[cell] |= Mark.Start | Mark.Reached | Mark.Queued;
      costs[cell] = 0;
      this.workspace.log.add(cell);
      queues[0].push(cell, bucket);
    }
  }

  advance(budget: number): number {
    const { workspace } = this;
    const { marks, costs, log } = workspace;
    const queue = workspace.queues[0];
    const { cols } = this.problem.grid;
    const weights = storageOf(this.problem.grid).weights?.values;
    const moves = this.#moves;
    const estimate = this.#estimate;
    const factor = this.#estimateFactor;
    const bucketsAUnit = this.#bucketsAUnit;
    const steps = this.#steps;
    let reached = this.#reached;
    let taken = 0;
    const count = Math.min(budget, 64 + (reached >> 2));
    while (taken < count && queue.size > 0) {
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
      for (let open = moves.exitsOf(cell) & ~back; open !== 0; open &= open - 1) {
        const heading = firstHeading(open);
        const next = cell + steps[heading];
        const known = marks[next];
        const offer =
          cost + (heading > Heading.West ? Math.SQRT2 : 1) * (weights ? weights[next] : 1);
        if (!(known & Mark.Reached)) {
          log.add(next);
          reached++;
        } else if (offer >= costs[next] * LOWER) continue;
        costs[next] = offer;
        marks[next] = (known & Mark.Goal) | Mark.Reached | Mark.Queued | heading;
        const key =
          offer + factor * estimate.from(row + ROW_STEP[heading], col + COL_STEP[heading]);
        // Rounding may put a key just below the bucket under way.
        queue.push(next, Math.max(queue.key, Math.floor(key * bucketsAUnit)));
      }
    }
    this.visited += taken;
    this.#reached = reached;
    if (taken < count)
      this.conclude(this.#goal < 0 ? undefined : tracePath(this.topology, this, this.#goal));
    else if (this.visited > MOST_VISITS_A_CELL * reached) this.status = 'gave-up';
    return Math.max(1, taken);
  }

  stepBack(cell: number, path: PathBuilder): number {
    const mark = this.workspace.marks[cell];
    if (mark & Mark.Start) return -1;
    path.write((mark & Mark.Heading) ^ 2);
    return cell - this.#steps[mark & Mark.Heading];
  }
}

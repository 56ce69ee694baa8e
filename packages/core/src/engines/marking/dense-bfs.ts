import { anyStorageOf, type Grid } from '../../grid/grid.js';
import type { CostTree, Engine } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { firstHeading, indexSteps } from '../../topology/square.js';
import { Mark, MarkingSearch } from './marking-search.js';

export const denseBfs: Engine = {
  name: 'dense-bfs',
  features: [
    'shape',
    'thinWalls',
    'severalEnds',
    'noGoal',
    'explain',
    'distanceField',
    'flowField',
  ],
  solvers: ['auto', 'bfs', 'dijkstra'],
  estimate: (_, forecast) =>
    forecast.setUp(createQueue, 4000 + forecast.cells / 2) + 30 * forecast.blindVisits,
  visitTime: 30,
  begin: (problem) => new DenseBfs(problem),
};

/** Breadth-first search on arrays as large as the grid, whatever its shape. Five bytes a cell, and nine for a field. */
export class DenseBfs extends MarkingSearch implements CostTree {
  /** For a field: the moves to each cell that was reached. */
  readonly depths: Int32Array | undefined;
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;

  constructor(problem: Problem) {
    super(problem);
    const isField = problem.has('distanceField') || problem.has('flowField');
    this.depths = isField ? problem.reuse(createDepths) : undefined;
    this.#queue = problem.reuse(createQueue).queue;
    for (const start of this.starts) {
      this.mark(start, Mark.Start);
      this.#queue[this.#tail++] = start;
      if (this.depths) this.depths[start] = 0;
    }
    if (this.#tail === 0) this.status = 'unreachable';
  }

  /** The cells so far, in the order of their visits. */
  get order(): Int32Array {
    return this.#queue.subarray(0, this.#head);
  }

  costTree(): CostTree {
    return this;
  }

  costOf(cell: number): number {
    return this.marks[cell] && this.depths ? this.depths[cell] : Infinity;
  }

  *waiting(): Iterable<Entry> {
    for (const cell of this.#queue.subarray(this.#head, this.#tail))
      yield this.entryOf(cell) as Entry;
  }

  advance(budget: number): number {
    const { marks, depths } = this;
    const { cells, cols, shaped } = anyStorageOf(this.grid);
    const exits = shaped?.exits ?? cells;
    const steps = shaped?.graph.steps ?? indexSteps(cols);
    const tableOf = shaped?.graph.tableOf;
    const queue = this.#queue;
    const first = this.#head;
    const last = Math.min(first + budget, queue.length);
    let head = first;
    let tail = this.#tail;
    let cell: number;
    do {
      cell = queue[head++];
      const mark = marks[cell];
      if (mark & Mark.Goal) break;
      const table = tableOf ? tableOf[cell] : 0;
      // Leaving out the way back makes a corridor one turn of this loop, which predicts well.
      for (let open = exits[cell] & ~(1 << ((mark - 1) ^ 2)); open !== 0; open &= open - 1) {
        const side = firstHeading(open);
        const next = cell + steps[table + side];
        if (marks[next] & Mark.Arrival) continue;
        marks[next] |= side + 1;
        queue[tail++] = next;
        if (depths) depths[next] = depths[cell] + 1;
      }
    } while (head < last && head < tail);

    this.log?.addAll(queue, this.#tail, tail);
    this.cell = cell;
    this.#head = this.visited = head;
    this.#tail = tail;
    if (marks[cell] & Mark.Goal) this.status = 'found';
    else if (head === tail) this.status = 'unreachable';
    return head - first;
  }
}

/** It has room for every cell, and only what a search reaches is ever touched. */
function createQueue({ rows, cols }: Grid): Updatable & { queue: Int32Array } {
  return { queue: new Int32Array(rows * cols + 1), [UPDATE]: null };
}

function createDepths({ rows, cols }: Grid): Int32Array {
  return new Int32Array(rows * cols);
}

import { Stack } from '../../collections/stack.js';
import { storageOf } from '../../grid/grid.js';
import type { Engine } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { type Cell, cellAt } from '../../topology/cell.js';
import { firstHeading, indexSteps, movesToward } from '../../topology/square.js';
import { createMarks, Mark, MarkingSearch } from './marking-search.js';

export const stackAStar: Engine = {
  name: 'stack-a-star',
  features: ['thinWalls', 'wrap', 'blocked', 'unitSize', 'oneWay', 'maxCost', 'explain'],
  solvers: ['auto', 'astar'],
  bytesPerCell: () => 1,
  estimate: (_, forecast) =>
    forecast.setUp(createMarks, 4000 + forecast.cells / 8) + 1500 + 45 * forecast.guidedVisits,
  visitTime: 45,
  begin: (problem) => new StackAStar(problem),
};

/**
 * A* for one start and one goal, where every move costs 1 and the estimate is Manhattan distance.
 * A move toward the goal keeps a cell's key and any other adds 2, so stacks replace the priority
 * queue, as in Hadlock's algorithm, and no cost is stored. Half way round a wrapped axis of odd length
 * a move adds 1, which takes a third stack. An entry is a cell's number times four, plus its heading.
 */
class StackAStar extends MarkingSearch {
  readonly #goal: Cell;
  readonly #maxCost: number;
  /** The grid's bytes, where no rule changes the exits of a cell away from the edges. */
  readonly #exits: Uint8Array | undefined;
  /** The key of the cells in `#now`. */
  #key: number;
  #now: Stack;
  #soon: Stack;
  #later: Stack;
  /** The cell that the next step visits, already marked, or -1. */
  #next: number;

  constructor(problem: Problem) {
    super(problem);
    const isPlain = Object.keys(problem.rules).every((rule) => rule === 'wrap');
    this.#goal = problem.goals[0];
    this.#maxCost = problem.maxCost;
    this.#exits = isPlain ? storageOf(this.grid).cells : undefined;
    [this.#now, this.#soon, this.#later] = problem.reuse(createStacks).stacks;
    this.#now.size = this.#soon.size = this.#later.size = 0;
    this.#next = this.starts[0];
    this.#key = this.#estimateAt(this.#next);
    this.mark(this.#next, Mark.Start);
    if (this.#key > this.#maxCost) this.status = 'unreachable';
  }

  advance(budget: number): number {
    const { marks } = this;
    const { exitsOf } = this.space;
    const { rows, cols, wraps, wrapsRows, wrapsCols } = this.topology;
    const steps = indexSteps(cols);
    const exits = this.#exits;
    const { row: goalRow, col: goalCol } = this.#goal;
    let next = this.#next;
    let cell: number;
    let taken = 0;
    do {
      cell = next;
      taken++;
      const mark = marks[cell];
      if (mark & Mark.Goal) break;
      const now = this.#now;
      const later = this.#later;
      now.reserve();
      later.reserve();
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const down = wrapsRows ? shorterWay(goalRow - row, rows) : goalRow - row;
      const across = wrapsCols ? shorterWay(goalCol - col, cols) : goalCol - col;
      if (wraps && (isAtSeam(row, down, rows) || isAtSeam(col, across, cols))) {
        this.#expandAtSeam(cell);
      } else {
        const toward = movesToward(down, across);
        const back = 1 << ((mark - 1) ^ 2);
        for (
          let open = (exits ? exits[cell] : exitsOf(cell)) & ~back;
          open !== 0;
          open &= open - 1
        ) {
          // Written to both stacks and kept by one, which spares a branch that cannot be predicted.
          const heading = firstHeading(open);
          const isCloser = (toward >> heading) & 1;
          now.entries[now.size] = later.entries[later.size] =
            ((cell + steps[heading]) << 2) | heading;
          now.size += isCloser;
          later.size += 1 - isCloser;
        }
      }
      next = this.#takeNext();
    } while (taken < budget && next >= 0);

    this.cell = cell;
    this.#next = next;
    this.visited += taken;
    if (marks[cell] & Mark.Goal) this.status = 'found';
    else if (next < 0) this.status = 'unreachable';
    return taken;
  }

  override entryOf(cell: number): Entry | undefined {
    const entry = super.entryOf(cell);
    if (entry) return { ...entry, estimate: this.#estimateAt(cell) };
    // A cell is marked only as it leaves, and until then its topmost entry is the best.
    for (const stacked of this.#stacked())
      if (stacked >>> 2 === cell) return this.#unstack(stacked);
    return undefined;
  }

  *waiting(): Iterable<Entry> {
    if (this.status === 'running') yield this.entryOf(this.#next) as Entry;
    const seen = new Set<number>();
    for (const stacked of this.#stacked()) {
      const cell = stacked >>> 2;
      if (this.marks[cell] & Mark.Arrival || seen.has(cell)) continue;
      seen.add(cell);
      yield this.#unstack(stacked);
    }
  }

  *#stacked(): Iterable<number> {
    for (const { entries, size } of [this.#now, this.#soon, this.#later])
      for (let at = size - 1; at >= 0; at--) yield entries[at];
  }

  #unstack(stacked: number): Entry {
    const cell = stacked >>> 2;
    const parent = this.topology.next(cell, (stacked & 3) ^ 2);
    return { cell, parent, estimate: this.#estimateAt(cell) };
  }

  #estimateAt(cell: number): number {
    const { rows, cols, wrapsRows, wrapsCols } = this.topology;
    const { row, col } = cellAt(this.topology, cell);
    return (
      Math.abs(shorterWay(this.#goal.row - row, wrapsRows ? rows : 0)) +
      Math.abs(shorterWay(this.#goal.col - col, wrapsCols ? cols : 0))
    );
  }

  #expandAtSeam(cell: number): void {
    const estimate = this.#estimateAt(cell);
    for (let open = this.space.exitsOf(cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const next = this.topology.next(cell, heading);
      const rise = 1 + this.#estimateAt(next) - estimate;
      (rise === 0 ? this.#now : rise === 1 ? this.#soon : this.#later).push((next << 2) | heading);
    }
  }

  #takeNext(): number {
    for (;;) {
      const now = this.#now;
      if (now.size === 0) {
        if (this.#soon.size + this.#later.size === 0 || ++this.#key > this.#maxCost) return -1;
        this.#now = this.#soon;
        this.#soon = this.#later;
        this.#later = now;
        continue;
      }
      const entry = now.entries[--now.size];
      const cell = entry >>> 2;
      if (this.marks[cell] & Mark.Arrival) continue;
      this.mark(cell, (entry & 3) + 1);
      return cell;
    }
  }
}

function createStacks(): Updatable & { stacks: Stack[] } {
  return { stacks: [new Stack(), new Stack(), new Stack()], [UPDATE]: null };
}

/** An offset along an axis, or the offset the other way round if that is shorter. A period of 0 does not wrap. */
function shorterWay(offset: number, period: number): number {
  if (2 * offset > period) return offset - period;
  return 2 * offset < -period ? offset + period : offset;
}

/** Whether a place is at an end of its axis, or half way round from the goal. */
function isAtSeam(place: number, offset: number, length: number): boolean {
  return place === 0 || place === length - 1 || 2 * Math.abs(offset) + 1 >= length;
}

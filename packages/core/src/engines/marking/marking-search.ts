import { WriteLog } from '../../collections/write-log.js';
import type { Grid } from '../../grid/grid.js';
import type { EngineState } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import { type PathBuilder, tracePath, type Trail } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import { problemOf } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import type { Query, StepAction } from '../../search/solver.js';
import type { GridSpace } from '../../space/grid-space.js';
import { cellAt, indexOf } from '../../topology/cell.js';
import type { Topology } from '../../topology/topology.js';

/** The byte that a search keeps for each cell. */
export const enum Mark {
  /** The parent pointer. Zero until the cell is reached. Then one more than the heading that reached it, or `Start`. */
  Arrival = 15,
  Start = 9,
  /** Each solver gives these two a meaning of its own. */
  FlagA = 16,
  FlagB = 32,
  Goal = 128,
}

/** Past one cell in so many, erasing all the marks is as quick as erasing those that were written. */
const CELLS_A_LOGGED_MARK = 64;

/**
 * A byte of marks a cell, a current cell, and a path read back from the marks. Each search that
 * builds on it keeps its loop to itself, where V8 can specialise it.
 */
export abstract class MarkingSearch implements EngineState, Trail {
  status: EngineState['status'] = 'running';
  visited = 0;
  protected action: StepAction = 'visit';
  protected cell = 0;
  protected readonly grid: Grid;
  protected readonly space: GridSpace;
  protected readonly topology: Topology;
  protected readonly marks: Uint8Array;
  protected readonly starts: readonly number[];
  /** Only a `Searcher` needs one. */
  protected readonly log: WriteLog | undefined;

  constructor(query: Query) {
    const grid = (this.grid = query.grid);
    const { space, scratch } = problemOf(query);
    this.space = space;
    this.topology = this.space.topology;
    this.starts = query.starts.map((start) => indexOf(grid, start));
    const { marks, log } = query.reuse(createMarks);
    if (!log.erase(marks)) marks.fill(0);
    this.marks = marks;
    this.log = log.open(Boolean(scratch));
    for (const goal of query.goals) this.mark(indexOf(grid, goal), Mark.Goal);
  }

  abstract advance(budget: number): number;

  lastStep(): ReturnType<EngineState['lastStep']> {
    return { action: this.action, cell: cellAt(this.grid, this.cell) };
  }

  path(): CompactPath {
    return this.pathTo(this.cell);
  }

  pathTo(cell: number): CompactPath {
    return tracePath(this.topology, this, cell);
  }

  /** -1 for a start, and for a cell that has not been reached. */
  parentOf(cell: number): number {
    const arrival = this.marks[cell] & Mark.Arrival;
    return arrival === 0 || arrival === Mark.Start
      ? -1
      : this.topology.next(cell, (arrival - 1) ^ 2);
  }

  /** Those that have been reached. */
  *cells(): Iterable<number> {
    for (let cell = 0; cell < this.marks.length; cell++)
      if (this.marks[cell] & Mark.Arrival) yield cell;
  }

  stepBack(cell: number, path: PathBuilder): number {
    const arrival = this.marks[cell] & Mark.Arrival;
    if (arrival === Mark.Start) return -1;
    path.write((arrival - 1) ^ 2);
    return this.topology.next(cell, (arrival - 1) ^ 2);
  }

  entryOf(cell: number): Entry | undefined {
    return this.marks[cell] & Mark.Arrival ? { cell, parent: this.parentOf(cell) } : undefined;
  }

  /** Adds to a cell's marks. The first must come this way, so that the next search can erase them. */
  protected mark(cell: number, bits: number): void {
    this.marks[cell] |= bits;
    this.log?.add(cell);
  }

  /** The current cell and its parents, which are the stack of a depth-first search. */
  protected *ancestors(): Iterable<Entry> {
    for (
      let entry = this.entryOf(this.cell);
      entry && this.visited > 0;
      entry = entry.parent < 0 ? undefined : this.entryOf(entry.parent)
    )
      yield entry;
  }
}

export function createMarks({
  rows,
  cols,
}: Grid): Updatable & { marks: Uint8Array; log: WriteLog } {
  const log = new WriteLog((rows * cols) / CELLS_A_LOGGED_MARK);
  return { marks: new Uint8Array(rows * cols), log, [UPDATE]: null };
}

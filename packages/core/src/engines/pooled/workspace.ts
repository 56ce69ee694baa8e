import { BucketQueue } from '../../collections/bucket-queue.js';
import { WriteLog } from '../../collections/write-log.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import type { Query } from '../../search/solver.js';

/** The most buckets by which one move may raise a key. */
export const LARGEST_STEP = 1023;
/** Past one cell in so many, erasing all the marks is as quick as erasing those that were written. */
const CELLS_A_LOGGED_MARK = 32;

/** The last search's workspace, which spares the next its page faults until the collector takes it. */
let idle: WeakRef<Workspace> | undefined;

/** Working memory that suits any grid up to its size, and that is erased at the cost of what was written. */
export class Workspace {
  readonly marks: Uint16Array;
  readonly queues = [0, 1].map(() => new BucketQueue(LARGEST_STEP));
  /** It must hear of each cell whose mark is no longer 0. */
  readonly log: WriteLog;
  #cells = 0;
  #costs: Float64Array | undefined;
  #reference: WeakRef<Workspace> | undefined;

  private constructor(cells: number) {
    this.marks = new Uint16Array(cells);
    this.log = new WriteLog(cells / CELLS_A_LOGGED_MARK);
    this.log.open(true);
  }

  /** Blank, and the query's own until `release`. A `Searcher` takes back what a cancelled search held. */
  static borrow(query: Query): Workspace {
    const cells = query.grid.rows * query.grid.cols;
    const holder = query.reuse(createHolder);
    let workspace = holder.workspace;
    if (!workspace) {
      workspace = idle?.deref();
      idle = undefined;
    }
    // A weak reference holds on until the current task ends, so a loop over growing sizes must not leave one for each.
    if (!workspace || workspace.marks.length < cells)
      workspace = new Workspace(Math.max(cells, Math.ceil(1.25 * (workspace?.marks.length ?? 0))));
    if (!workspace.log.erase(workspace.marks)) workspace.marks.fill(0, 0, workspace.#cells);
    workspace.#cells = cells;
    return (holder.workspace = workspace);
  }

  release(query: Query): void {
    query.reuse(createHolder).workspace = undefined;
    idle = this.#reference ??= new WeakRef(this);
  }

  /** Meaningful only for marked cells, so it never needs erasing. */
  get costs(): Float64Array {
    if (!this.#costs || this.#costs.length < this.#cells)
      this.#costs = new Float64Array(this.#cells);
    return this.#costs;
  }
}

function createHolder(): Updatable & { workspace: Workspace | undefined } {
  return { workspace: undefined, [UPDATE]: null };
}

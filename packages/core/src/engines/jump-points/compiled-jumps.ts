// Jump point search in WebAssembly, for a Searcher's later queries. The loop is in assembly/jump-points.ts.
import type { Engine, EngineState } from '../../search/engine.js';
import { createProfile } from '../../search/forecast.js';
import { copyHeadings } from '../../paths/path-builder.js';
import { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { COL_STEP, Heading, ROW_STEP } from '../../topology/square.js';
import { Topology } from '../../topology/topology.js';
import { SearchOutcome } from '../../wasm/kernel.js';
import { type Lease, renewLease } from '../../wasm/runtime.js';
import { jumpTime } from './jump-point-search.js';
import { createStopPlanes, type StopPlanes } from './stop-planes.js';

/** A node for every tile is set aside, though few are touched. */
const MOST_CELLS = 2 ** 24;
const NODE_BYTES = 16;
const COURSES_BYTES = 256;
const LEAST_HEAP_BYTES = 2 ** 16;

const STATUSES: readonly EngineState['status'][] = ['running', 'found', 'unreachable', 'gave-up'];

/** A kernel with a grid's planes copied in. The heap's memory takes the path when it is done. */
interface Loaded extends Lease, Updatable {
  /** They write their edits through to the kernel. */
  planes?: StopPlanes;
  heap: number;
  end: number;
}

export const compiledJumps: Engine = {
  name: 'jump-points-wasm',
  features: ['diagonal'],
  fits: ({ grid, diagonal, scratch }) =>
    !!diagonal && !!scratch && grid.rows * grid.cols <= MOST_CELLS,
  // Loading pays only a Searcher that goes on asking, so the queries since the last load must have taken as long.
  estimate(problem, forecast) {
    const loaded = problem.scratch?.peek(createLoaded);
    const isLoaded = loaded?.kernel && loaded.planes === problem.scratch?.peek(createStopPlanes);
    const isEarned = forecast.profile.credit > 100_000 + forecast.cells / 2;
    return isLoaded || isEarned ? jumpTime(problem, forecast, 0.5) : Infinity;
  },
  visitTime: 80,
  begin: (problem) => new CompiledJumps(problem),
};

/** It gives up where there is no WebAssembly, or no room, or where the runtime takes its kernel back. */
class CompiledJumps implements EngineState {
  status: EngineState['status'] = 'running';
  visited = 0;
  readonly #problem: Problem;
  readonly #loaded: Loaded;
  #path: CompactPath | undefined;

  constructor(problem: Problem) {
    const { starts, goals, reuse } = (this.#problem = problem);
    const loaded = (this.#loaded = reuse(createLoaded));
    if (!loaded.kernel || loaded.planes !== reuse(createStopPlanes)) {
      load(loaded, reuse(createStopPlanes));
      reuse(createProfile).credit = 0;
    }
    const [start, goal] = [starts[0], goals[0]];
    loaded.kernel?.beginJumps(start.row, start.col, goal.row, goal.col, loaded.heap, loaded.end);
  }

  advance(budget: number): number {
    const { kernel, end } = this.#loaded;
    const outcome = kernel?.advanceJumps(budget) ?? SearchOutcome.OutOfRoom;
    const taken = kernel?.jumpVisits() ?? 0;
    this.visited += taken;
    this.status = STATUSES[outcome];
    if (kernel && outcome === SearchOutcome.Found) {
      const { grid, starts, goals } = this.#problem;
      const headings = copyHeadings(kernel.bytes, kernel.traceJumps(end), end);
      this.#path = new CompactPath(new Topology(grid), starts[0], goals[0], headings);
    }
    return Math.max(1, taken);
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    return { action: 'mark', cell: this.#problem.starts[0] };
  }

  path(): CompactPath {
    return this.#path as CompactPath;
  }
}

function createLoaded(): Loaded {
  return { kernel: undefined, heap: 0, end: 0, [UPDATE]: null };
}

function load(loaded: Loaded, planes: StopPlanes): void {
  const { words, wordsPerLine } = planes.open;
  const sweeps = planes.sweepStops(true).slice(Heading.NorthEast);
  planes.setGoals([]);
  const copies = [...planes.byHeading.map((plane) => plane.words), ...sweeps, words];
  const addresses = [COURSES_BYTES];
  for (const { byteLength } of copies) addresses.push(addresses[addresses.length - 1] + byteLength);
  const tiles = 32 * words.length;
  const nodes = 64 * Math.ceil(addresses[copies.length] / 64);
  loaded.heap = nodes + NODE_BYTES * tiles;
  loaded.end = loaded.heap + tiles + LEAST_HEAP_BYTES;
  const kernel = renewLease(loaded, loaded.end);
  if (!kernel) return;

  copies.forEach((plane, index) => {
    kernel.bytes.set(new Uint8Array(plane.buffer), addresses[index]);
  });
  loaded.planes = planes;
  planes.onWrite = (plane, word) => {
    for (let index = 0; loaded.kernel && index < copies.length; index++)
      if (copies[index] === plane)
        loaded.kernel.words[(addresses[index] >> 2) + word] = plane[word];
  };
  kernel.layOutJumps(addresses[8], nodes, wordsPerLine);
  for (let heading = 0; heading < 8; heading++) {
    const { origin = 0, perRow = 0, perCol = 0 } = planes.byHeading.at(heading) ?? {};
    kernel.setCourse(
      heading,
      ROW_STEP[heading],
      COL_STEP[heading],
      addresses[heading],
      origin,
      perRow,
      perCol,
    );
  }
}

// Jump point search in WebAssembly, for a Searcher's later queries. The loop is in assembly/jump-points.ts.
import { CompactPath } from '../../search/path.js';
import { allocateHeadings } from '../../search/path-memory.js';
import { isPair } from '../../search/query.js';
import type { Query, SolverState } from '../../search/solver.js';
import type { Cell } from '../../topology/cell.js';
import { COL_STEP, Heading, ROW_STEP } from '../../topology/square.js';
import { type Kernel, SearchOutcome } from '../bitboard/kernel.js';
import { createKernel } from '../bitboard/wasm.js';
import { createStopPlanes, type StopPlanes } from './stop-planes.js';

/** A node for every tile is set aside, though few are touched. */
const MOST_CELLS = 2 ** 24;
const NODE_BYTES = 16;
const COURSES_BYTES = 256;
const LEAST_HEAP_BYTES = 2 ** 16;

/** A kernel of its own, with a grid's planes copied in. The heap's memory takes the path when it is done. */
interface Loaded {
  readonly kernel: Kernel;
  readonly memory: Uint8Array;
  readonly heap: number;
  readonly end: number;
}

/** It gives up where there is no WebAssembly, or no room. */
export class CompiledJumps implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #query: Query;
  readonly #loaded: Loaded | null;

  static takes(query: Query): boolean {
    return (
      isPair(query) && query.diagonal !== false && query.grid.rows * query.grid.cols <= MOST_CELLS
    );
  }

  constructor(query: Query) {
    const slot = query.reuse(createSlot);
    if (slot.loaded === undefined) slot.loaded = load(query.reuse(createStopPlanes));
    this.#query = query;
    const loaded = (this.#loaded = slot.loaded);
    const [start, goal] = [query.starts[0], query.goals[0]];
    loaded?.kernel.beginJumps(start.row, start.col, goal.row, goal.col, loaded.heap, loaded.end);
  }

  advance(budget: number): number {
    const kernel = this.#loaded?.kernel;
    const outcome = kernel?.advanceJumps(budget) ?? SearchOutcome.OutOfRoom;
    const taken = kernel?.jumpVisits() ?? 0;
    this.visited += taken;
    this.status = STATUSES[outcome];
    return Math.max(1, taken);
  }

  lastStep(): { action: 'mark'; cell: Cell } {
    return { action: 'mark', cell: this.#query.starts[0] };
  }

  path(): CompactPath {
    const { kernel, memory, end } = this.#loaded as Loaded;
    const first = kernel.traceJumps(end);
    const headings = allocateHeadings(end - first);
    headings.set(memory.subarray(first, end));
    return new CompactPath(this.#query.starts[0], this.#query.goals[0], headings);
  }
}

const STATUSES = ['running', 'found', 'unreachable', 'gave-up'] as const;

function createSlot(): { loaded: Loaded | null | undefined } {
  return { loaded: undefined };
}

function load(planes: StopPlanes): Loaded | null {
  const { words, wordsPerLine } = planes.open;
  const sweeps = planes.sweepStops(true).slice(Heading.NorthEast);
  planes.setGoals([]);
  const copies = [...planes.byHeading.map((plane) => plane.words), ...sweeps, words];
  const addresses = [COURSES_BYTES];
  for (const { byteLength } of copies) addresses.push(addresses[addresses.length - 1] + byteLength);
  const tiles = 32 * words.length;
  const nodes = 64 * Math.ceil(addresses[copies.length] / 64);
  const heap = nodes + NODE_BYTES * tiles;
  const end = heap + tiles + LEAST_HEAP_BYTES;
  const kernel = createKernel(end);
  if (!kernel) return null;

  const memory = new Uint8Array(kernel.buffer);
  copies.forEach((plane, index) => {
    memory.set(new Uint8Array(plane.buffer), addresses[index]);
  });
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
  return { kernel, memory, heap, end };
}

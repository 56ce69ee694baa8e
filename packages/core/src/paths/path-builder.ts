import { doubled } from '../collections/typed-arrays.js';
import { cellAt } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import { CompactPath } from './path.js';

const SLAB_BYTES = 8192;
/** V8 keeps an array this small inside its heap, which is quicker still. */
const LARGEST_INLINE = 64;

let slab: ArrayBuffer | undefined;
let used = 0;
let builder: PathBuilder | undefined;

/** What a search left behind, from which its paths are read. */
export interface Trail {
  /** Writes the moves from a state to the one that it was reached from, and returns that. -1 for a start. */
  stepBack(state: number, path: PathBuilder): number;
}

/** Collects a path from pieces, most of which are easier to write from their far end. */
export class PathBuilder {
  length = 0;
  /** The state that each move without a heading leads to. A path that has any must be turned around whole. */
  readonly landings: number[] = [];
  headings = new Uint8Array(LARGEST_INLINE);

  write(heading: number): void {
    if (this.length === this.headings.length) this.headings = doubled(this.headings);
    this.headings[this.length++] = heading;
  }

  /** Writes the way from a state back to a start, which it returns. */
  traceBack(trail: Trail, state: number): number {
    for (let before; (before = trail.stepBack(state, this)) >= 0;) state = before;
    return state;
  }

  /** Makes all that was written since `first` lead the other way. */
  turnAround(first = 0): this {
    turnAround(this.headings, first, this.length);
    this.landings.reverse();
    return this;
  }

  /** The path between two states, which `cellOf` is for if they are not cells. The builder is then empty, and keeps some room. */
  take(
    topology: Topology,
    start: number,
    end: number,
    cellOf = (state: number): number => state,
  ): CompactPath {
    const headings = copyHeadings(this.headings, 0, this.length);
    const landings = this.landings.splice(0).map(cellOf);
    if (this.length > SLAB_BYTES) this.headings = new Uint8Array(SLAB_BYTES);
    this.length = 0;
    const [from, to] = [cellAt(topology, cellOf(start)), cellAt(topology, cellOf(end))];
    return new CompactPath(topology, from, to, headings, landings);
  }
}

/** The last one again, since growing one can cost more than a search. */
function emptyBuilder(): PathBuilder {
  return (builder = builder?.length === 0 ? builder : new PathBuilder());
}

/** A straight run of moves. */
export function writeRun(path: PathBuilder, heading: number, moves: number): void {
  const end = path.length + moves;
  while (end > path.headings.length) path.headings = doubled(path.headings);
  const { headings } = path;
  for (let move = path.length; move < end; move++) headings[move] = heading;
  path.length = end;
}

/** The path from a start to a state. */
export function tracePath(
  topology: Topology,
  trail: Trail,
  end: number,
  cellOf?: (state: number) => number,
): CompactPath {
  const path = emptyBuilder();
  const start = path.traceBack(trail, end);
  return path.turnAround().take(topology, start, end, cellOf);
}

/** The path of a search from both ends, whose two sides meet in a move from `cell` on `heading`. */
export function traceBothWays(
  topology: Topology,
  trail: Trail,
  cell: number,
  heading: number,
): CompactPath {
  const path = emptyBuilder();
  const start = path.traceBack(trail, cell);
  path.turnAround().write(heading);
  const goal = path.traceBack(trail, topology.next(cell, heading));
  return path.take(topology, start, goal);
}

/** Makes some headings lead from their end to their start, in place. */
export function turnAround(headings: Uint8Array, first = 0, end = headings.length): Uint8Array {
  for (let last = end - 1; first <= last; first++, last--) {
    const heading = headings[first];
    headings[first] = headings[last] ^ 2;
    headings[last] = heading ^ 2;
  }
  return headings;
}

/** Short paths share slabs, since a buffer of its own can cost more than a search. */
export function copyHeadings(source: Uint8Array, from: number, to: number): Uint8Array {
  const length = to - from;
  if (length <= LARGEST_INLINE || length > SLAB_BYTES / 4) return source.slice(from, to);
  if (!slab || used + length > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  const copy = new Uint8Array(slab, used, length);
  copy.set(source.subarray(from, to));
  used += length;
  return copy;
}

import type { Size } from '../../topology/cell.js';
import { Scratch } from './patch.js';

const BLOCK_BYTES = 16;
const LINE_BYTES = 64;
const LEAST_BUCKET_BYTES = 2 ** 17;
/** Far enough apart that two threads do not share a cache line. */
export const FRONTIER_BYTES = 256;

/** Where things lie in a kernel's memory, after the scratch memory of each thread. */
export interface Layout {
  readonly blocksAcross: number;
  /** One word through which the tasks of a stage agree. */
  readonly counter: number;
  readonly frontiers: number;
  readonly blocks: number;
  readonly lines: number;
  /** Four of them, which are sized for the worst case and are seldom touched far. */
  readonly queues: number;
  readonly queueBytes: number;
  /** The cells of a lattice's rooms, which are at most a quarter. */
  readonly rooms: number;
  readonly bytes: number;
  /** A weighted search has these in place of the queues and the rooms. A weight lies this far after its cell. */
  readonly weightOffset: number;
  readonly buckets: number;
  readonly weightedBytes: number;
}

export function layOut({ rows, cols }: Size, threads: number): Layout {
  // Odd, since rows a power of two apart would all compete for the same places in the caches.
  const blocksAcross = Math.ceil(cols / 8) | 1;
  const count = blocksAcross * Math.ceil(rows / 8);
  // A spare row above and below makes every neighbour safe to read.
  const margin = inFours(blocksAcross);
  const counter = threads * Scratch.Bytes;
  const frontiers = counter + LINE_BYTES;
  const blocks = frontiers + 2 * FRONTIER_BYTES + margin * BLOCK_BYTES;
  const lines = blocks + inFours(count) * BLOCK_BYTES + margin * LINE_BYTES;
  const queues = lines + (count + margin) * LINE_BYTES;
  const queueBytes = 4 * (2 * count + 2048);
  const rooms = queues + 4 * queueBytes;
  const buckets = queues + count * LINE_BYTES;
  return {
    blocksAcross,
    counter,
    frontiers,
    blocks,
    lines,
    queues,
    queueBytes,
    rooms,
    bytes: rooms + 16 * count,
    weightOffset: queues - lines,
    buckets,
    weightedBytes: buckets + 16 * count + LEAST_BUCKET_BYTES,
  };
}

/** Four blocks fill a cache line, and what follows them must begin on one. */
function inFours(blocks: number): number {
  return 4 * Math.ceil(blocks / 4);
}

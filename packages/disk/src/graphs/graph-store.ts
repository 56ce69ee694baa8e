// The graph of each region, on disk. A record is two doubles, a region's number and its count of edges, and then the edges.
import { MazeError } from '@mazeworks/core';
import type { ScratchFile } from '@mazeworks/io/internal';
import { EDGE_BYTES, type Edges } from './edges.js';

/** In the place of a count of edges. */
export const enum Count {
  /** Too much is left of it to keep a graph. */
  TooMany = -1,
  Unknown = -2,
}

export interface Records {
  read(bytes: Uint8Array, position: number): void;
}

const HEAD_BYTES = 16;

export class GraphStore {
  /** The length of its own records. */
  byteLength = 0;
  readonly #scratch: ScratchFile;
  /** By region. A source is its place in `#sources` plus one, so that untouched memory means unknown. */
  readonly #sourceOf: Uint32Array;
  readonly #positions: Float64Array;
  readonly #counts: Int32Array;
  readonly #sources: Records[];

  constructor(regions: number, scratch: ScratchFile) {
    this.#scratch = scratch;
    this.#sourceOf = new Uint32Array(regions);
    this.#positions = new Float64Array(regions);
    this.#counts = new Int32Array(regions);
    this.#sources = [scratch];
  }

  countOf(region: number): number {
    return this.#sourceOf[region] ? this.#counts[region] : Count.Unknown;
  }

  edgesOf(region: number): Edges {
    const count = this.#counts[region];
    const bytes = new Uint8Array(HEAD_BYTES + count * EDGE_BYTES);
    this.#sources[this.#sourceOf[region] - 1].read(bytes, this.#positions[region]);
    const record = new Float64Array(bytes.buffer);
    if (record[0] === region && record[1] === count) return record.subarray(2);
    throw new MazeError('malformed-input', 'a part was changed while it was in use');
  }

  put(region: number, edges: Edges | undefined): void {
    const count = edges ? edges.byteLength / EDGE_BYTES : Count.TooMany;
    this.#note(region, count, 1, this.byteLength);
    for (const { buffer, byteLength } of [
      Float64Array.of(region, count),
      ...(edges ? [edges] : []),
    ]) {
      this.#scratch.write(new Uint8Array(buffer, 0, byteLength), this.byteLength);
      this.byteLength += byteLength;
    }
  }

  /** Takes in the records of another store, which stay where they are. */
  adopt(records: Records, length: number): void {
    const source = this.#sources.push(records);
    const head = new Float64Array(2);
    for (let at = 0; at < length; at += HEAD_BYTES + Math.max(0, head[1]) * EDGE_BYTES) {
      records.read(new Uint8Array(head.buffer), at);
      this.#note(head[0], head[1], source, at);
    }
  }

  #note(region: number, count: number, source: number, position: number): void {
    this.#sourceOf[region] = source;
    this.#positions[region] = position;
    this.#counts[region] = count;
  }
}

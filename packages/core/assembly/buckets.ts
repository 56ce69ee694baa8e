// The queue of best-first.ts: a ring of buckets, each a first-in, first-out list of chunks.

/** A chunk begins with the address of the next one. Its entries are a place and a tag, in 8 bytes. */
export const CHUNK_BYTES: usize = 1024;

/** For each bucket, the address of its first chunk and that of its next entry. */
const RING: usize = 2048;
let ringMask: i32 = 0;
let unused: usize = 0;
let end: usize = 0;
let free: usize = 0;
export let chunksInUse: i32 = 0;
export let isOutOfRoom = false;

export function resetBuckets(count: i32, from: usize, to: usize): void {
  ringMask = count - 1;
  memory.fill(RING, 0, 8 * count);
  unused = (from + CHUNK_BYTES - 1) & ~(CHUNK_BYTES - 1);
  end = to - CHUNK_BYTES;
  free = 0;
  chunksInUse = 0;
  isOutOfRoom = false;
}

export class Buckets {
  /** It is written in any case and kept only if `isKept`, which spares a branch that cannot be predicted. */
  @inline static push(bucket: i32, place: i32, tag: i32, isKept: bool): void {
    const slot = <usize>((bucket & ringMask) << 3);
    let tail = load<usize>(slot, RING + 4);
    if ((tail & (CHUNK_BYTES - 1)) == 0) tail = Buckets.extend(slot + RING, tail);
    store<i32>(tail, place);
    store<i32>(tail, tag, 4);
    store<usize>(slot, tail + ((<usize>isKept) << 3), RING + 4);
  }

  /** Without room it gives a spare chunk, so that the caller need not check at once. */
  @inline static extend(slot: usize, tail: usize): usize {
    let chunk = free;
    if (chunk) free = load<usize>(chunk);
    else {
      chunk = unused;
      if (unused + CHUNK_BYTES <= end) unused += CHUNK_BYTES;
      else isOutOfRoom = true;
    }
    chunksInUse++;
    store<usize>(chunk, 0);
    store<usize>(tail ? tail - CHUNK_BYTES : slot, chunk);
    return chunk + 8;
  }

  /** 0 for an empty bucket. */
  @inline static firstChunk(bucket: i32): usize {
    return load<usize>(RING + ((bucket & ringMask) << 3));
  }

  @inline static endOfFirstChunk(bucket: i32, chunk: usize): usize {
    return load<usize>(chunk)
      ? chunk + CHUNK_BYTES
      : load<usize>(RING + ((bucket & ringMask) << 3), 4);
  }

  @inline static dropFirstChunk(bucket: i32, chunk: usize): void {
    const slot = RING + ((bucket & ringMask) << 3);
    const next = load<usize>(chunk);
    store<usize>(slot, next);
    if (!next) store<usize>(slot, 0, 4);
    store<usize>(chunk, free);
    free = chunk;
    chunksInUse--;
  }
}

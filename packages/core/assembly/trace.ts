// Reads a path back from the frontiers' marks, one heading a byte: 0 north, 1 east, 2 south, 3 west.
import { bitOf, Block, BLOCK_BYTES, FIRST_COL, LAST_COL, rowBytes } from './block';
import { Frontier } from './frontier';

let block: usize = 0;
let bit: i32 = 0;

export function beginTrace(met: Frontier): void {
  block = met.contactBlock;
  bit = met.contactBit;
}

export function isTracing(frontier: Frontier): bool {
  return block != frontier.originBlock || bit != frontier.originBit;
}

/** Goes back towards a frontier's origin, and returns how many headings it wrote. */
export function traceBack(frontier: Frontier, out: usize, room: usize): usize {
  const sideways = -u64(frontier.isEastward);
  const upright = -u64(frontier.isSouthward);
  let length: usize = 0;
  while (length + 64 <= room && isTracing(frontier)) {
    const here = Block.at(block);
    const seen = frontier.marksOf(block).seen;
    const odd = frontier.marksOf(block).odd;
    const above = frontier.marksOf(block - rowBytes);
    const below = frontier.marksOf(block + rowBytes);
    const right = frontier.marksOf(block + BLOCK_BYTES);
    // A free move came from a cell of the same level, and a detour from one of the level before.
    const north =
      here.north & fromNorth(seen, above.seen) & (odd ^ fromNorth(odd, above.odd) ^ upright);
    const east =
      here.east & fromEast(seen, right.seen) & (odd ^ fromEast(odd, right.odd) ^ ~sideways);
    const south =
      here.south & fromSouth(seen, below.seen) & (odd ^ fromSouth(odd, below.odd) ^ ~upright);
    // The two bits of every cell's heading. Where none of those three leads back, west does.
    const low = ~north & (east | ~south);
    const high = ~north & ~east;

    const entered = block;
    do {
      const heading = (i32(low >> bit) & 1) | ((i32(high >> bit) & 1) << 1);
      store<u8>(out + length++, heading);
      const sign = ((heading + 1) & 2) - 1;
      const row = (bit >> 3) + sign * (~heading & 1);
      const col = (bit & 7) + sign * (heading & 1);
      block += usize(row >> 3) * rowBytes + usize(col >> 3) * BLOCK_BYTES;
      bit = bitOf(row, col);
    } while (block == entered && isTracing(frontier));
  }
  return length;
}

function fromNorth(own: u64, next: u64): u64 {
  return (own << 8) | (next >> 56);
}

function fromSouth(own: u64, next: u64): u64 {
  return (own >> 8) | (next << 56);
}

function fromEast(own: u64, next: u64): u64 {
  return ((own & ~FIRST_COL) >> 1) | ((next << 7) & LAST_COL);
}

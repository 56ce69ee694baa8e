import { checkTrailer, withTrailer } from './header.js';
import { viewOf } from '../../bytes.js';
import { type BlockLayout } from './layout.js';

/**
 * Cuts packed rows into consecutive blocks. `rows` has one row every `stride` bytes,
 * beginning with the left edge of block `first`.
 */
export function cutIntoBlocks(
  layout: BlockLayout,
  first: number,
  count: number,
  rows: Uint8Array,
  stride: number,
): Uint8Array {
  const last = first + count - 1;
  const bytes = new Uint8Array(
    layout.offsetOf(last) + layout.lengthOf(last) - layout.offsetOf(first),
  );
  const [source, target] = [viewOf(rows), viewOf(bytes)];
  const height = layout.heightOf(first);
  for (let block = first, left = 0, to = 0; block <= last; block++, to += 4) {
    const [start, width] = [to, layout.rowBytesOf(block)];
    for (let row = 0; row < height; row++) {
      let from = row * stride + left;
      const end = from + width;
      for (; from + 4 <= end; from += 4, to += 4)
        target.setInt32(to, source.getInt32(from, true), true);
      while (from < end) bytes[to++] = rows[from++];
    }
    withTrailer(bytes.subarray(start, to + 4), layout.firstNumber + block);
    left += width;
  }
  return bytes;
}

/** Checks `count` blocks that lie side by side, and hands over the rows that run across them. */
export function joinBlocks(
  layout: BlockLayout,
  first: number,
  count: number,
  band: Uint8Array,
  onRow: (packed: Uint8Array, row: number) => void,
): void {
  const [length, width] = [layout.lengthOf(first), layout.rowBytesOf(first)];
  for (let at = 0; at < count; at++)
    checkTrailer(band.subarray(at * length, (at + 1) * length), layout.firstNumber + first + at);
  const [whole, rest] = [(count - 1) * width, layout.rowBytesOf(first + count - 1)];
  const line = new Uint8Array(whole + rest);
  const [source, target] = [viewOf(band), viewOf(line)];
  for (let row = 0, height = layout.heightOf(first); row < height; row++) {
    // A row of a whole block is a multiple of eight bytes.
    for (let to = 0, from = row * width; to < whole; from += length - width) {
      for (const end = to + width; to < end; to += 4, from += 4)
        target.setInt32(to, source.getInt32(from, true), true);
    }
    const last = (count - 1) * length + row * rest;
    line.set(band.subarray(last, last + rest), whole);
    onRow(line, row);
  }
}

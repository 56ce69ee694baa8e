import { withTrailer } from './header.js';
import { viewOf } from '../../native.js';
import { type BlockLayout } from './layout.js';

/**
 * Cuts packed rows into consecutive blocks of version 2. `rows` has one row every `stride` bytes,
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
    withTrailer(bytes.subarray(start, to + 4), block);
    left += width;
  }
  return bytes;
}

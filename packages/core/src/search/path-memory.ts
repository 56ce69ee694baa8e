const SLAB_BYTES = 8192;
/** V8 keeps an array this small inside its heap, which is quicker still. */
const LARGEST_INLINE = 64;

let slab: ArrayBuffer | undefined;
let used = 0;

/** Room for a path's headings. Short paths share slabs, since a buffer of its own can cost more than a search. */
export function allocateHeadings(length: number): Uint8Array {
  if (length <= LARGEST_INLINE || length > SLAB_BYTES / 4) return new Uint8Array(length);
  if (!slab || used + length > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += length;
  return new Uint8Array(slab, used - length, length);
}

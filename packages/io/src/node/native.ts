// `#native` in Node, which has these loops in native code. docs/benchmarks.md has what they gain.
import { Buffer } from 'node:buffer';
import { crc32 } from 'node:zlib';

export { isAscii } from 'node:buffer';

export function checksum(bytes: Uint8Array, soFar = 0): number {
  // zlib starts again if it is given no memory at all.
  return bytes.length === 0 ? soFar | 0 : crc32(bytes, soFar >>> 0) | 0;
}

/** A view whose `indexOf` is `memchr`, where its offsets fit 31 bits. */
export function searchable(bytes: Uint8Array): Pick<Uint8Array, 'indexOf' | 'includes'> {
  return bytes.length < 2 ** 31 ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) : bytes;
}

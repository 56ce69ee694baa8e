// `#native` outside Node.
import CRC32 from 'crc-32';

/** Signed CRC-32. */
export function checksum(bytes: Uint8Array, soFar = 0): number {
  return CRC32.buf(bytes, soFar) | 0;
}

export function isAscii(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte < 128);
}

export function searchable(bytes: Uint8Array): Pick<Uint8Array, 'indexOf' | 'includes'> {
  return bytes;
}

// Loops that Node has in native code, many times as fast. Any other runtime gets the plain ones.
import CRC32 from 'crc-32';

interface Builtins {
  buffer: {
    isAscii(bytes: Uint8Array): boolean;
    Buffer: { from(buffer: ArrayBufferLike, offset: number, length: number): Uint8Array };
  };
  zlib: { crc32?(bytes: Uint8Array, soFar: number): number };
}

/** On fewer, loading the module and calling it cost more than they save. */
const FEWEST_BYTES = 512;
const loaded: Partial<Builtins> = {};

function builtin<Name extends keyof Builtins>(
  name: Name,
  bytes: Uint8Array,
): Builtins[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  if (bytes.length < FEWEST_BYTES) return undefined;
  return (loaded[name] ??= process?.getBuiltinModule?.(name) as Builtins[Name] | undefined);
}

/** Signed CRC-32. */
export function checksum(bytes: Uint8Array, soFar = 0): number {
  return (builtin('zlib', bytes)?.crc32?.(bytes, soFar >>> 0) ?? CRC32.buf(bytes, soFar)) | 0;
}

export function isAscii(bytes: Uint8Array): boolean {
  return builtin('buffer', bytes)?.isAscii(bytes) ?? bytes.every((byte) => byte < 128);
}

/** A view whose `indexOf` is `memchr`, where its offsets fit 31 bits. */
export function searchable(bytes: Uint8Array): Pick<Uint8Array, 'indexOf' | 'includes'> {
  const native = bytes.length < 2 ** 31 ? builtin('buffer', bytes) : undefined;
  return native?.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) ?? bytes;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

// The `.maze` file, which docs/formats.md gives byte by byte. Numbers are little-endian.
import CRC32 from 'crc-32';

/** The high byte and the line ending show at once if the file was handled as text. */
export const MAGIC = '\x89MAZE\r\n\x1a';
export const VERSION = 1;

/** Offsets in the header. */
export const enum Field {
  Version = 8,
  Cells = 10,
  Weights = 11,
  Rows = 12,
  Cols = 16,
  /** Four counts follow: starts, goals, openings and islands. */
  Counts = 20,
  Checksum = 36,
  End = 40,
}

export const enum Cells {
  Tiles,
  Walls,
  /** Thin walls, where a cell with no exit is solid unless it is listed as an island. */
  ShapedWalls,
}

export function bitsPerCell(cells: number): number {
  return cells === Cells.Tiles ? 1 : 2;
}

export function checksum(bytes: Uint8Array, soFar = 0): number {
  return CRC32.buf(bytes, soFar);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

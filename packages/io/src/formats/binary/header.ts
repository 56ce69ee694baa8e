// What comes before the cells of a `.maze` file, in both versions.
import type { Cell, Opening } from '@mazeworks/core';
import { SIDES, type Size } from '@mazeworks/core/internal';
import { checkSize, checkStreamedSize } from '@mazeworks/core/internal/checks';
import { malformed } from '../../parse-error.js';
import { startsWith } from '../../text/characters.js';
import { checksum, viewOf } from '../../native.js';
import { bitsPerCell, BlockLayout, Cells, Field, MAGIC } from './layout.js';

export interface Header extends Size {
  readonly version: number;
  readonly layout: number;
  readonly weightBytes: number;
  /** Of starts, goals, openings and islands. */
  readonly counts: readonly number[];
}

export interface Lists {
  readonly starts: Cell[];
  readonly goals: Cell[];
  readonly openings: Opening[];
  /** Cell numbers, in order. */
  readonly islands: number[];
}

export function readHeader(head: Uint8Array): Header {
  if (!startsWith(head, MAGIC))
    throw malformed('this is not a .maze file, or it was copied as text');
  if (head.length < Field.End) throw malformed('the file is cut short inside its header');
  const view = viewOf(head);
  const version = view.getUint16(Field.Version, true);
  if (version !== 1 && version !== 2)
    throw malformed(`this .maze file is of version ${version}, and this Mazeworks reads 1 and 2`);
  const size = { rows: view.getUint32(Field.Rows, true), cols: view.getUint32(Field.Cols, true) };
  (version === 1 ? checkSize : checkStreamedSize)(size);
  if (view.getInt32(Field.Checksum, true) !== checksum(head.subarray(0, Field.Checksum)))
    throw malformed(`the checksum of this version ${version} header is wrong: the file is damaged`);
  const [layout, weightBytes] = [head[Field.Cells], head[Field.Weights]];
  if (layout > Cells.ShapedWalls || !(version === 1 ? [0, 1, 8] : [0]).includes(weightBytes))
    throw malformed('the header names an unknown layout');
  const counts = [0, 4, 8, 12].map((offset) => view.getUint32(Field.Counts + offset, true));
  return { ...size, version, layout, weightBytes, counts };
}

export function writeHeader({
  version,
  layout,
  weightBytes,
  rows,
  cols,
  counts,
}: Header): Uint8Array {
  const head = new Uint8Array(Field.End);
  head.set([...Array.from(MAGIC, (byte) => byte.charCodeAt(0)), version, 0, layout, weightBytes]);
  head.set(words([rows, cols, ...counts]), Field.Rows);
  head.set(words([checksum(head.subarray(0, Field.Checksum))]), Field.Checksum);
  return head;
}

/** The lengths of the parts after the header. The lists of version 2 end with their own checksum. */
export function lengthsOf(header: Header): { lists: number; cells: number; file: number } {
  const { version, layout, rows, cols, weightBytes, counts } = header;
  const count = counts.reduce((sum, each) => sum + each);
  if (version === 2) {
    const [lists, cells] = [8 * count + 4, new BlockLayout(header, bitsPerCell(layout)).byteLength];
    return { lists, cells, file: Field.End + lists + cells };
  }
  const cells = Math.ceil((rows * cols * bitsPerCell(layout)) / 8);
  return {
    lists: 4 * count,
    cells,
    file: Field.End + 4 * count + cells + rows * cols * weightBytes + 4,
  };
}

export function wrongLength(header: Header, actual: string): Error {
  return malformed(
    `the header describes a file of ${lengthsOf(header).file} bytes, but this one ${actual}`,
  );
}

export function checkFileLength(header: Header, length: number): void {
  const { file } = lengthsOf(header);
  if (length !== file)
    throw wrongLength(header, `${length < file ? 'is cut short at' : 'has'} ${length}`);
}

export function readLists({ version, counts, cols }: Header, bytes: Uint8Array): Lists {
  const view = viewOf(bytes);
  if (version === 2) checkTrailer(bytes, 0, 'the lists of ends');
  let at = 0;
  const next = (): number => {
    at += 4 * version;
    return version === 1 ? view.getUint32(at - 4, true) : Number(view.getBigUint64(at - 8, true));
  };
  const [starts, goals, openings, islands] = counts.map((length) => Array.from({ length }, next));
  const cellOf = (number: number): Cell => ({ row: Math.floor(number / cols), col: number % cols });
  return {
    starts: starts.map(cellOf),
    goals: goals.map(cellOf),
    openings: openings.map((it) => ({ ...cellOf(Math.floor(it / 4)), side: SIDES[it % 4] })),
    islands,
  };
}

export function writeLists(version: number, numbers: readonly number[]): Uint8Array {
  if (version === 1) return words(numbers);
  const bytes = words([
    ...numbers.flatMap((number) => [number % 2 ** 32, Math.floor(number / 2 ** 32)]),
    0,
  ]);
  return withTrailer(bytes, 0);
}

/** Fills the last four bytes with the checksum of the rest. A block's number is its seed, so blocks cannot swap. */
export function withTrailer(bytes: Uint8Array, seed: number): Uint8Array {
  const sum = checksum(bytes.subarray(0, -4), seed);
  for (let at = 0; at < 4; at++) bytes[bytes.length - 4 + at] = sum >> (8 * at);
  return bytes;
}

export function checkTrailer(bytes: Uint8Array, seed: number, what?: string): void {
  const end = bytes.length;
  const stored =
    bytes[end - 4] | (bytes[end - 3] << 8) | (bytes[end - 2] << 16) | (bytes[end - 1] << 24);
  if (stored !== checksum(bytes.subarray(0, -4), seed))
    throw malformed(`the checksum of ${what ?? `block ${seed}`} is wrong: the file is damaged`);
}

export function words(values: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    view.setUint32(4 * index, value, true);
  });
  return bytes;
}

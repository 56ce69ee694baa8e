// What comes before the cells of a `.maze` file, in every version.
import type { Cell, Opening } from '@mazeworks/core';
import { SIDES, type Size } from '@mazeworks/core/internal';
import { checkSize, checkStreamedSize } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import { checksum } from '#native';
import { viewOf } from '../../bytes.js';
import { decoding, malformed } from '../../parse-error.js';
import { startsWith } from '../../text/characters.js';
import type { Fields } from '../json/layout.js';
import { bitsPerCell, BlockLayout, Cells, Field, headerLength, MAGIC, VERSION } from './layout.js';

export interface Header extends Size {
  readonly version: number;
  readonly layout: number;
  readonly weightBytes: number;
  /** Of starts, goals, openings and islands. */
  readonly counts: readonly number[];
  readonly propertyBytes: number;
}

export interface Lists {
  readonly starts: Cell[];
  readonly goals: Cell[];
  readonly openings: Opening[];
  /** Cell numbers, in order. */
  readonly islands: number[];
  /** Any of `shape`, `levels` and `rules`, unchecked. */
  readonly properties: Fields;
}

export function readHeader(head: Uint8Array): Header {
  if (!startsWith(head, MAGIC))
    throw malformed('this is not a .maze file, or it was copied as text');
  const view = viewOf(head);
  const version = head.length < Field.Cells ? VERSION : view.getUint16(Field.Version, true);
  if (version < 1 || version > VERSION)
    throw malformed(
      `this .maze file is of version ${version}, and this Mazeworks reads 1 to ${VERSION}`,
    );
  if (head.length < headerLength(version))
    throw malformed('the file is cut short inside its header');
  const size = { rows: view.getUint32(Field.Rows, true), cols: view.getUint32(Field.Cols, true) };
  (version === 1 ? checkSize : checkStreamedSize)(size);
  checkTrailer(head.subarray(0, headerLength(version)), 0, `this version ${version} header`);
  const [layout, weightBytes] = [head[Field.Cells], head[Field.Weights]];
  const isKnown = version === 2 ? weightBytes === 0 : [0, 1, 8].includes(weightBytes);
  if (!isKnown || layout > (version < 3 ? Cells.MaskedWalls : Cells.Exits))
    throw malformed('the header names an unknown layout');
  const counts = [0, 4, 8, 12].map((offset) => view.getUint32(Field.Counts + offset, true));
  const propertyBytes = version < 3 ? 0 : view.getUint32(Field.Properties, true);
  return { ...size, version, layout, weightBytes, counts, propertyBytes };
}

/** `lists` holds the numbers of the starts, the goals, the openings and the islands. */
export function writeHead(
  { layout, weightBytes, rows, cols }: Pick<Header, 'layout' | 'weightBytes' | 'rows' | 'cols'>,
  lists: readonly (readonly number[])[],
  properties: Fields,
): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(properties).replace(/^\{\}$/, ''));
  const header = concatenate([
    Uint8Array.from([
      ...Array.from(MAGIC, (it) => it.charCodeAt(0)),
      VERSION,
      0,
      layout,
      weightBytes,
    ]),
    words([rows, cols, ...lists.map((list) => list.length), json.length, 0]),
  ]);
  const numbers = words(lists.flat().flatMap((it) => [it % 2 ** 32, Math.floor(it / 2 ** 32)]));
  return concatenate(
    [header, concatenate([numbers, json, words([0])])].map((it) => withTrailer(it, 0)),
  );
}

/** The lengths of a file's parts. From version 2 on, the lists end with their own checksum. */
export function lengthsOf(header: Header): Record<'header' | 'lists' | 'cells' | 'file', number> {
  const { version, layout, rows, cols, weightBytes, counts, propertyBytes } = header;
  const count = counts.reduce((sum, each) => sum + each);
  const planeOf = (bits: number): number =>
    version === 1
      ? Math.ceil((rows * cols * bits) / 8)
      : bits && new BlockLayout(header, bits).byteLength;
  const lists = version === 1 ? 4 * count : 8 * count + propertyBytes + 4;
  const [cells, weights] = [bitsPerCell(layout), 8 * weightBytes].map(planeOf);
  const file = headerLength(version) + lists + cells + weights + (version === 1 ? 4 : 0);
  return { header: headerLength(version), lists, cells, file };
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

export function readLists(header: Header, bytes: Uint8Array): Lists {
  const { version, counts, cols, propertyBytes } = header;
  const view = viewOf(bytes);
  if (version > 1) checkTrailer(bytes, 0, 'the lists of ends');
  let at = 0;
  const next = (): number =>
    version === 1
      ? view.getUint32((at += 4) - 4, true)
      : Number(view.getBigUint64((at += 8) - 8, true));
  const [starts, goals, openings, islands] = counts.map((length) => Array.from({ length }, next));
  const cellOf = (number: number): Cell => ({ row: Math.floor(number / cols), col: number % cols });
  const json = new TextDecoder().decode(bytes.subarray(at, at + propertyBytes)) || '{}';
  return {
    starts: starts.map(cellOf),
    goals: goals.map(cellOf),
    openings: openings.map((it) => ({ ...cellOf(Math.floor(it / 4)), side: SIDES[it % 4] })),
    islands,
    properties: Object(decoding('.maze file', () => JSON.parse(json) as unknown)) as Fields,
  };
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

function words(values: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    view.setUint32(4 * index, value, true);
  });
  return bytes;
}

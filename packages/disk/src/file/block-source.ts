// Opens a `.maze` file for reading at random. Version 1 has no blocks, so it is copied into blocks first.
import { closeSync, fstatSync, openSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { MazeError } from '@mazeworks/core';
import {
  BLOCK_SIDE,
  type BlockLayout,
  checkFileLength,
  checkRoom,
  checksum,
  cutIntoBlocks,
  type Header,
  headerLength,
  lengthsOf,
  type Lists,
  malformed,
  openNameless,
  readHeader,
  readLists,
  readAt,
  VERSION,
} from '@mazeworks/io/internal';
import type { Work } from '../progress.js';
import { type BlockFile, planesOf } from './tile-reader.js';

const CHUNK_BYTES = 1 << 18;
/** Each is an object in memory. */
const BYTES_AN_END = 256;

export function readHeaderOf(fd: number): Header {
  const stats = fstatSync(fd);
  if (!stats.isFile())
    throw new MazeError('unsupported', 'only a regular file can be read at random');
  const head = new Uint8Array(headerLength(VERSION));
  const header = readHeader(head.subarray(0, readAt(fd, head, 0)));
  checkFileLength(header, stats.size);
  return header;
}

export class BlockSource {
  readonly name: string;
  /** It changes with any write to the file, and differs for a copy. */
  readonly stamp: string;
  readonly lists: Lists;
  blocks: BlockFile;

  constructor(path: string, memoryForEnds: number) {
    const fd = openSync(path, 'r');
    try {
      const header = readHeaderOf(fd);
      const ends = header.counts.reduce((sum, count) => sum + count);
      if (ends * BYTES_AN_END + 16 * header.propertyBytes > memoryForEnds)
        throw new MazeError(
          'too-large',
          `the file lists ${ends} ends, openings and lone cells, which need more memory`,
        );
      const lists = new Uint8Array(lengthsOf(header).lists);
      readAt(fd, lists, lengthsOf(header).header);
      this.lists = readLists(header, lists);
      const { shape, rules } = this.lists.properties;
      if (shape ?? rules) {
        const what = shape ? 'a shape or levels' : 'movement rules';
        throw new MazeError('unsupported', `a maze with ${what} must fit in memory`);
      }
      const { ino, size, mtimeNs, ctimeNs } = fstatSync(fd, { bigint: true });
      this.name = basename(path);
      this.stamp = [ino, size, mtimeNs, ctimeNs].join();
      this.blocks = { fd, header, offset: lengthsOf(header).header + lists.length };
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  *prepare(scratch: string): Work {
    const original = this.blocks;
    const { header } = original;
    if (header.version > 1) return;
    checkRoom(scratch, lengthsOf({ ...header, version: VERSION }).file);
    yield* checkWhole(original);
    this.blocks = { fd: openNameless(scratch), header, offset: 0 };
    try {
      let { offset } = original;
      for (const layout of planesOf(header)) {
        yield* copyPlane({ ...original, offset }, layout, this.blocks.fd);
        offset += Math.ceil((header.rows * header.cols * layout.bits) / 8);
      }
    } finally {
      closeSync(original.fd);
    }
  }

  close(): void {
    closeSync(this.blocks.fd);
  }
}

function* checkWhole({ fd, header }: BlockFile): Work {
  const total = lengthsOf(header).file - 4;
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let sum = 0;
  for (let done = 0; done < total; done += CHUNK_BYTES) {
    const chunk = buffer.subarray(0, Math.min(CHUNK_BYTES, total - done));
    readAt(fd, chunk, done);
    sum = checksum(chunk, sum);
    yield { stage: 'checking', done, total };
  }
  readAt(fd, buffer.subarray(0, 4), total);
  if (buffer.readInt32LE() !== sum) throw malformed('the checksum is wrong: the file is damaged');
}

/** A few blocks at a time, so that the memory depends on neither side of the maze. */
function* copyPlane(source: BlockFile, layout: BlockLayout, target: number): Work {
  const { bits, across, count: total } = layout;
  const atOnce = Math.min(across, (8 * CHUNK_BYTES) / (bits * BLOCK_SIDE ** 2));
  const stride = atOnce * 8 * bits + 1;
  const lines = new Uint8Array(BLOCK_SIDE * stride);
  for (let first = 0, count: number; first < total; first += count) {
    const { row: top, col: left, rows } = layout.tileOf(first);
    count = Math.min(atOnce, across - left / BLOCK_SIDE);
    const width = Math.min(count * BLOCK_SIDE, layout.size.cols - left);
    for (let row = 0; row < rows; row++) {
      const from = ((top + row) * layout.size.cols + left) * bits;
      readBits(source, lines.subarray(row * stride, (row + 1) * stride), from, width * bits);
    }
    writeFileSync(target, cutIntoBlocks(layout, first, count, lines, stride));
    yield { stage: 'copying', done: layout.offsetOf(first), total: layout.byteLength };
  }
}

/** The rows of version 1 begin at any bit. */
function readBits({ fd, offset }: BlockFile, bytes: Uint8Array, from: number, count: number): void {
  readAt(fd, bytes, offset + Math.floor(from / 8));
  const shift = from % 8;
  for (let at = 0; shift > 0 && at < bytes.length - 1; at++)
    bytes[at] = (bytes[at] | (bytes[at + 1] << 8)) >> shift;
  if (count % 8 !== 0) bytes[count >> 3] &= (1 << (count % 8)) - 1;
}

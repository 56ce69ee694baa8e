// The blocks of a `.maze` file, at random. Version 1 has none, so it is copied into blocks first.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { MazeError } from '@mazeworks/core';
import {
  bitsPerCell,
  BLOCK_SIDE,
  BlockLayout,
  checkFileLength,
  checksum,
  checkTrailer,
  cutIntoBlocks,
  type Header,
  headerLength,
  lengthsOf,
  type Lists,
  malformed,
  readHeader,
  readLists,
  readAt,
  ScratchFile,
  VERSION,
} from '@mazeworks/io/internal';
import type { Work } from './progress.js';

const CHUNK_BYTES = 1 << 18;
const BLOCKS_COPIED_AT_ONCE = 256;
/** Each is an object in memory. */
const BYTES_AN_END = 256;

export class BlockSource {
  readonly header: Header;
  readonly lists: Lists;
  readonly layout: BlockLayout;
  /** Of blocks, each time that one is read. */
  bytesRead = 0;
  readonly #fd: number;
  readonly #cellsAt: number;
  readonly #copy: ScratchFile | undefined;
  readonly #buffer = new Uint8Array(BLOCK_SIDE ** 2 / 4 + 4);

  constructor(path: string, scratch: string, memoryForEnds: number) {
    const fd = (this.#fd = openSync(path, 'r'));
    try {
      const stats = fstatSync(fd);
      if (!stats.isFile())
        throw new MazeError('unsupported', 'only a regular file can be read at random');
      const head = new Uint8Array(headerLength(VERSION));
      const header = (this.header = readHeader(head.subarray(0, readAt(fd, head, 0))));
      checkFileLength(header, stats.size);
      if (header.weightBytes > 0)
        throw new MazeError('unsupported', 'a weighted maze must fit in memory');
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
      this.layout = new BlockLayout(header, bitsPerCell(header.layout));
      this.#cellsAt = lengthsOf(header).header + lists.length;
      this.#copy = header.version === 1 ? new ScratchFile(scratch) : undefined;
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  /** The disk that `prepare` takes. */
  get scratchBytes(): number {
    return this.#copy ? this.layout.byteLength : 0;
  }

  *prepare(): Work<void> {
    if (!this.#copy) return;
    yield* this.#checkWhole();
    yield* this.#copyInto(this.#copy);
  }

  /** A block's packed rows, which are valid until the next call. */
  read(block: number): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.layout.lengthOf(block));
    const offset = this.layout.offsetOf(block);
    if (this.#copy) this.#copy.read(bytes, offset);
    else bytes.fill(0, readAt(this.#fd, bytes, this.#cellsAt + offset));
    checkTrailer(bytes, block);
    this.bytesRead += bytes.length;
    return bytes;
  }

  close(): void {
    closeSync(this.#fd);
    this.#copy?.close();
  }

  *#checkWhole(): Work<void> {
    const total = lengthsOf(this.header).file - 4;
    const buffer = Buffer.alloc(CHUNK_BYTES);
    let sum = 0;
    for (let done = 0; done < total; done += CHUNK_BYTES) {
      const chunk = buffer.subarray(0, Math.min(CHUNK_BYTES, total - done));
      readAt(this.#fd, chunk, done);
      sum = checksum(chunk, sum);
      if (done % (64 * CHUNK_BYTES) === 0) yield { stage: 'checking', done, total };
    }
    readAt(this.#fd, buffer.subarray(0, 4), total);
    if (buffer.readInt32LE() !== sum) throw malformed('the checksum is wrong: the file is damaged');
  }

  /** A window at a time, so that the memory depends on neither side of the maze. */
  *#copyInto(copy: ScratchFile): Work<void> {
    const { layout, header } = this;
    const bits = bitsPerCell(header.layout);
    const stride = Math.min(BLOCKS_COPIED_AT_ONCE, layout.across) * 8 * bits + 1;
    const rows = new Uint8Array(BLOCK_SIDE * stride);
    const total = layout.down * layout.across;
    for (let first = 0, count: number, reported = 0; first < total; first += count) {
      const [top, left] = [Math.floor(first / layout.across), first % layout.across].map(
        (at) => BLOCK_SIDE * at,
      );
      count = Math.min(BLOCKS_COPIED_AT_ONCE, layout.across - left / BLOCK_SIDE);
      const width = Math.min(count * BLOCK_SIDE, header.cols - left);
      for (let row = 0; row < layout.heightOf(first); row++)
        this.#readBits(
          rows.subarray(row * stride, (row + 1) * stride),
          ((top + row) * header.cols + left) * bits,
          width * bits,
        );
      copy.write(cutIntoBlocks(layout, first, count, rows, stride), layout.offsetOf(first));
      if (first - reported > 4096) yield { stage: 'copying', done: (reported = first), total };
    }
  }

  /** The rows of version 1 begin at any bit. */
  #readBits(bytes: Uint8Array, from: number, count: number): void {
    readAt(this.#fd, bytes, this.#cellsAt + Math.floor(from / 8));
    const shift = from % 8;
    for (let at = 0; shift > 0 && at < bytes.length - 1; at++)
      bytes[at] = (bytes[at] | (bytes[at + 1] << 8)) >> shift;
    if (count % 8 !== 0) bytes[count >> 3] &= (1 << (count % 8)) - 1;
  }
}

import { gridFrom } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import { checkOpening } from '../../ends/check-opening.js';
import type { StreamOptions } from '../../options.js';
import { checkMemory, malformed } from '../../parse-error.js';
import type { Reading } from '../codec.js';
import { Unpacker } from './bits.js';
import {
  checkFileLength,
  checkTrailer,
  type Header,
  lengthsOf,
  readHeader,
  readLists,
  wrongLength,
} from './header.js';
import { checksum, viewOf } from '../../native.js';
import { bitsPerCell, BLOCK_SIDE, BlockLayout, Cells, Field } from './layout.js';
import { packedStorage, unpackedStorage } from './storage.js';

/**
 * A reader that yields how many bytes it wants next and is resumed with them, or with fewer at the
 * end of the file. One decoder thus serves both a whole buffer and a stream.
 */
export type Decoder<Result> = Generator<number, Result, Uint8Array>;

/** On fewer, unpacking takes no time worth saving. */
const FEWEST_CELLS_LEFT_PACKED = 2 ** 20;
const CHUNK_BYTES = 1 << 18;
/** An end is an object, and is held twice while it is checked. */
const BYTES_AN_END = 128;

/** A known `byteLength` lets a header that claims too much be refused before anything is allocated. */
export function* decodeMaze({
  byteLength,
  onSize,
  maxMemory,
  shared,
}: StreamOptions): Decoder<Reading> {
  const head = yield Field.End;
  const header = readHeader(head);
  const { rows, cols, layout, weightBytes, version, counts } = header;
  const area = rows * cols;
  if (byteLength !== undefined) checkFileLength(header, byteLength);
  if (onSize) onSize({ rows, cols }, weightBytes);
  checkSize(header);
  const weighted = weightBytes === 0 ? 0 : 2 * weightBytes;
  checkMemory(
    area * (1 + weighted) + BYTES_AN_END * counts.reduce((sum, count) => sum + count),
    maxMemory,
  );

  let sum = checksum(head);
  function* take(length: number): Decoder<Uint8Array> {
    const chunk = yield length;
    if (chunk.length < length) throw wrongLength(header, 'is cut short');
    if (version === 1) sum = checksum(chunk, sum);
    return chunk;
  }
  function* section(
    length: number,
    consume: (chunk: Uint8Array, offset: number) => void,
  ): Decoder<void> {
    for (let offset = 0; offset < length; offset += CHUNK_BYTES)
      consume(yield* take(Math.min(CHUNK_BYTES, length - offset)), offset);
  }

  const lengths = lengthsOf(header);
  const parts: Uint8Array[] = [];
  yield* section(lengths.lists, (chunk) => parts.push(chunk.slice()));
  const allocate = (length: number): Uint8Array =>
    new Uint8Array(shared ? new SharedArrayBuffer(length) : new ArrayBuffer(length));
  const staysPacked =
    version === 1 &&
    layout === Cells.Walls &&
    weightBytes === 0 &&
    area >= FEWEST_CELLS_LEFT_PACKED;
  // One byte more lets a reader look ahead.
  const cells = allocate(staysPacked ? lengths.cells + 1 : area);
  const unpacker = new Unpacker(cells, cols);
  const unpack =
    layout === Cells.Tiles ? unpacker.tiles.bind(unpacker) : unpacker.walls.bind(unpacker);
  const perByte = 8 / bitsPerCell(layout);
  const weights = weightBytes === 8 ? new Float64Array(area) : new Uint8Array(area * weightBytes);
  if (version === 1) {
    yield* section(lengths.cells, (chunk, offset) => {
      if (staysPacked) cells.set(chunk, offset);
      else
        unpack(
          chunk,
          0,
          perByte * offset,
          Math.min(perByte * chunk.length, area - perByte * offset),
        );
    });
    yield* section(area * weightBytes, (chunk, offset) => {
      if (weightBytes === 1) weights.set(chunk, offset);
      for (let at = 0, view = viewOf(chunk); weightBytes === 8 && at < chunk.length; at += 8)
        weights[(offset + at) / 8] = view.getFloat64(at, true);
    });
    const expected = sum;
    if (viewOf(yield* take(4)).getInt32(0, true) !== expected)
      throw malformed('the checksum is wrong: the file is damaged');
  } else {
    yield* decodeBlocks(header, take, unpack);
  }
  if ((yield 1).length > 0) throw wrongLength(header, 'is longer');
  const { starts, goals, openings, islands } = readLists(header, concatenate(parts));
  const grid = gridFrom(
    staysPacked ? packedStorage(header, cells, allocate) : unpackedStorage(header, cells, islands),
  );
  if (weights.length > 0) grid.setWeights(weights);
  return {
    grid,
    starts: checkEnds(grid, starts, 'start'),
    goals: checkEnds(grid, goals, 'goal'),
    openings: openings.map((opening) => checkOpening(grid, opening)),
  };
}

/** Takes a band of blocks at a time and unpacks it row by row, as the cells lie in memory. */
function* decodeBlocks(
  header: Header,
  take: (length: number) => Decoder<Uint8Array>,
  unpack: Unpacker['walls'],
): Decoder<void> {
  const layout = new BlockLayout(header, bitsPerCell(header.layout));
  const { across } = layout;
  for (let first = 0, top = 0; top < header.rows; first += across, top += BLOCK_SIDE) {
    const last = first + across - 1;
    const band = yield* take(
      layout.offsetOf(last) + layout.lengthOf(last) - layout.offsetOf(first),
    );
    const [length, fullBytes, lastBytes] = [
      layout.lengthOf(first),
      layout.rowBytesOf(first),
      layout.rowBytesOf(last),
    ];
    for (let at = 0; at < across; at++)
      checkTrailer(band.subarray(at * length, (at + 1) * length), first + at);
    const line = new Uint8Array((across - 1) * fullBytes + lastBytes);
    for (let row = 0; row < layout.heightOf(first); row++) {
      for (let at = 0, to = 0; at < across; at++) {
        const width = at === across - 1 ? lastBytes : fullBytes;
        for (let from = at * length + row * width, end = from + width; from < end;)
          line[to++] = band[from++];
      }
      unpack(line, 0, (top + row) * header.cols, header.cols);
    }
  }
}

import { Grid } from '@mazeworks/core';
import { gridFrom } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';
import { checksum } from '#native';
import { viewOf } from '../../bytes.js';
import { checkOpening } from '../../ends/check-opening.js';
import type { StreamOptions } from '../../options.js';
import { checkMemory, malformed } from '../../parse-error.js';
import type { Reading } from '../codec.js';
import { readStoredRules, shapedGrid } from '../stored.js';
import { appendBits, Unpacker } from './bits.js';
import { joinBlocks } from './blocks.js';
import {
  checkFileLength,
  type Header,
  lengthsOf,
  type Lists,
  readHeader,
  readLists,
  wrongLength,
} from './header.js';
import { bitsPerCell, BLOCK_SIDE, BlockLayout, Cells, Field, headerLength } from './layout.js';
import { packedStorage, unpackedStorage } from './storage.js';

/**
 * A reader that yields how many bytes it wants next and is resumed with them, or with fewer at the
 * end of the file. One decoder thus serves both a whole buffer and a stream.
 */
export type Decoder<Result> = Generator<number, Result, Uint8Array>;

/** Takes the values of `count` cells, from the cell `first` on. */
type Consume = (bytes: Uint8Array, first: number, count: number) => void;

/** On fewer, unpacking takes no time worth saving. */
const FEWEST_CELLS_LEFT_PACKED = 2 ** 20;
const CHUNK_BYTES = 1 << 18;
/** An end is an object, and is held twice while it is checked. */
const BYTES_AN_END = 128;
/** The exits of a shape, and its table of neighbours. */
const BYTES_A_SHAPED_CELL = 10;

/** A known `byteLength` lets a header that claims too much be refused before anything is allocated. */
export function* decodeMaze(options: StreamOptions): Decoder<Reading> {
  const { byteLength, onSize, maxMemory, shared } = options;
  const start = (yield Field.Cells).slice();
  const head = concatenate([start, yield headerLength(start[Field.Version]) - Field.Cells]);
  const header = readHeader(head);
  const { rows, cols, layout, weightBytes, version, counts } = header;
  const area = rows * cols;
  if (byteLength !== undefined) checkFileLength(header, byteLength);
  checkMemory(
    BYTES_AN_END * counts.reduce((sum, count) => sum + count) + 16 * header.propertyBytes,
    maxMemory,
  );

  let sum = checksum(head);
  function* take(length: number): Decoder<Uint8Array> {
    const chunk = yield length;
    if (chunk.length < length) throw wrongLength(header, 'is cut short');
    if (version === 1) sum = checksum(chunk, sum);
    return chunk;
  }
  /** Version 1 has each plane in one run of bits, and later ones have blocks. */
  function* plane(bits: number, firstBlock: number, consume: Consume): Decoder<void> {
    const blocks = new BlockLayout(header, bits, firstBlock);
    const step = version === 1 ? (8 * CHUNK_BYTES) / bits : BLOCK_SIDE * cols;
    for (let first = 0, block = 0; first < area; first += step, block += blocks.across) {
      const count = Math.min(step, area - first);
      if (version === 1) consume(yield* take(Math.ceil((count * bits) / 8)), first, count);
      else
        joinBlocks(
          blocks,
          block,
          blocks.across,
          yield* take(blocks.bandBytesOf(block)),
          (line, row) => {
            consume(line, first + row * cols, cols);
          },
        );
    }
  }

  const lengths = lengthsOf(header);
  const parts: Uint8Array[] = [];
  for (let left = lengths.lists; left > 0; left -= CHUNK_BYTES)
    parts.push((yield* take(Math.min(CHUNK_BYTES, left))).slice());
  const lists = readLists(header, concatenate(parts));
  const isShaped = 'shape' in lists.properties || layout === Cells.Exits;
  if (onSize) onSize({ rows, cols }, weightBytes);
  checkSize(header);
  checkMemory(area * (1 + 2 * weightBytes + (isShaped ? BYTES_A_SHAPED_CELL : 0)), maxMemory);

  const allocate = (length: number): Uint8Array =>
    new Uint8Array(shared ? new SharedArrayBuffer(length) : new ArrayBuffer(length));
  const staysPacked = layout === Cells.Walls && !weightBytes && area >= FEWEST_CELLS_LEFT_PACKED;
  // One byte more lets a reader look ahead.
  const cells = allocate(staysPacked ? Math.ceil(area / 4) + 1 : area);
  const unpacker = new Unpacker(cells, cols);
  yield* plane(bitsPerCell(layout), 0, (bytes, first, count) => {
    if (staysPacked) appendBits(cells, 2 * first, bytes, 2 * count);
    else if (layout === Cells.Exits) cells.set(bytes, first);
    else unpacker[layout === Cells.Tiles ? 'tiles' : 'walls'](bytes, 0, first, count);
  });
  const weights = weightBytes === 8 ? new Float64Array(area) : new Uint8Array(area * weightBytes);
  if (weightBytes > 0) {
    yield* plane(8 * weightBytes, new BlockLayout(header, 1).count, (bytes, first, count) => {
      if (weightBytes === 1) weights.set(bytes, first);
      for (let at = 0, view = viewOf(bytes); weightBytes === 8 && at < count; at++)
        weights[first + at] = view.getFloat64(8 * at, true);
    });
  }
  const expected = sum;
  if (version === 1 && viewOf(yield* take(4)).getInt32(0, true) !== expected)
    throw malformed('the checksum is wrong: the file is damaged');
  if ((yield 1).length > 0) throw wrongLength(header, 'is longer');

  const grid = isShaped
    ? gridWithShape(header, cells, lists)
    : gridFrom(
        staysPacked
          ? packedStorage(header, cells, allocate)
          : unpackedStorage(header, cells, lists.islands),
      );
  if (weights.length > 0) grid.setWeights(weights);
  return {
    grid,
    starts: checkEnds(grid, lists.starts, 'start'),
    goals: checkEnds(grid, lists.goals, 'goal'),
    openings: lists.openings.map((opening) => checkOpening(grid, opening)),
    rules: readStoredRules(grid, lists.properties.rules),
    ...(isShaped && { hasNoEnds: true }),
  };
}

function gridWithShape(header: Header, cells: Uint8Array, { islands, properties }: Lists): Grid {
  if (header.layout === Cells.Tiles) {
    const { shape, levels } = properties as Pick<Grid, 'shape' | 'levels'>;
    return Grid.fromTiles({ rows: header.rows, cols: header.cols, open: cells, shape, levels });
  }
  if (header.layout !== Cells.Exits) throw malformed('the header names an unknown layout');
  const lone = new Set(islands);
  return shapedGrid(header, properties, (cell) => cells[cell] || (lone.has(cell) ? 0 : undefined));
}

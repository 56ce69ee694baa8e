import { Grid } from '@mazeworks/core';
import { Bit, cellAt, gridFrom, SIDES, type Size } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { checkOpening } from '../../ends/check-opening.js';
import type { Reading } from '../codec.js';
import { malformed } from '../../parse-error.js';
import { startsWith } from '../../text/characters.js';
import { bitsPerCell, Cells, checksum, Field, MAGIC, VERSION, viewOf } from './layout.js';

/**
 * A reader that yields how many bytes it wants next and is resumed with them, or with fewer at the
 * end of the file. One decoder thus serves both a whole buffer and a stream.
 */
export type Decoder<Result> = Generator<number, Result, Uint8Array>;

const CHUNK_BYTES = 1 << 18;

interface Header extends Size {
  readonly layout: number;
  readonly weightBytes: number;
  readonly counts: readonly number[];
}

/** A known `fileSize` lets a header that claims too much be refused before anything is allocated. */
export function* decodeMaze(fileSize?: number, onSize?: (size: Size) => void): Decoder<Reading> {
  const head = yield Field.End;
  const header = readHeader(head);
  const { rows, cols, layout, weightBytes, counts } = header;
  const area = rows * cols;
  const listBytes = 4 * counts.reduce((sum, count) => sum + count);
  const cellBytes = Math.ceil((area * bitsPerCell(layout)) / 8);
  const expected = Field.End + listBytes + cellBytes + area * weightBytes + 4;
  const wrongSize = (actual: string): Error =>
    malformed(`the header describes a file of ${expected} bytes, but this one ${actual}`);
  if (fileSize !== undefined && fileSize !== expected)
    throw wrongSize(`${fileSize < expected ? 'is cut short at' : 'has'} ${fileSize}`);

  onSize?.({ rows, cols });

  let sum = checksum(head);
  function* section(
    length: number,
    consume: (chunk: Uint8Array, offset: number) => void,
  ): Decoder<void> {
    for (let offset = 0; offset < length; offset += CHUNK_BYTES) {
      const wanted = Math.min(CHUNK_BYTES, length - offset);
      const chunk = yield wanted;
      if (chunk.length < wanted) throw wrongSize('is cut short');
      consume(chunk, offset);
      sum = checksum(chunk, sum);
    }
  }

  const numbers: number[] = [];
  yield* section(listBytes, (chunk) => {
    for (let at = 0, view = viewOf(chunk); at < chunk.length; at += 4)
      numbers.push(view.getUint32(at, true));
  });
  const cells = new Uint8Array(area);
  yield* section(cellBytes, (chunk, offset) => {
    if (layout === Cells.Tiles) unpackTiles(chunk, cells.subarray(8 * offset));
    else unpackWalls(chunk, cells, 4 * offset, cols);
  });
  const weights = new Float64Array(weightBytes > 0 ? area : 0);
  yield* section(area * weightBytes, (chunk, offset) => {
    const view = viewOf(chunk);
    for (let at = 0; at < chunk.length; at += weightBytes) {
      weights[(offset + at) / weightBytes] =
        weightBytes === 1 ? chunk[at] : view.getFloat64(at, true);
    }
  });
  yield* section(4, (chunk) => {
    if (viewOf(chunk).getInt32(0, true) !== sum)
      throw malformed('the checksum is wrong: the file is damaged');
  });
  if ((yield 1).length > 0) throw wrongSize('is longer');
  return assemble(header, cells, weights, numbers);
}

function readHeader(head: Uint8Array): Header {
  if (!startsWith(head, MAGIC))
    throw malformed('this is not a .maze file, or it was copied as text');
  if (head.length < Field.End) throw malformed('the file is cut short inside its header');
  const view = viewOf(head);
  const version = view.getUint16(Field.Version, true);
  if (version !== VERSION)
    throw malformed(
      `this .maze file is of version ${version}, and this Mazeworks reads version ${VERSION}`,
    );
  const size = { rows: view.getUint32(Field.Rows, true), cols: view.getUint32(Field.Cols, true) };
  checkSize(size);
  if (view.getInt32(Field.Checksum, true) !== checksum(head.subarray(0, Field.Checksum))) {
    throw malformed("the header's checksum is wrong: the file is damaged");
  }
  const [layout, weightBytes] = [head[Field.Cells], head[Field.Weights]];
  if (layout > Cells.ShapedWalls || ![0, 1, 8].includes(weightBytes))
    throw malformed('the header names an unknown layout');
  return {
    ...size,
    layout,
    weightBytes,
    counts: [0, 4, 8, 12].map((offset) => view.getUint32(Field.Counts + offset, true)),
  };
}

function unpackTiles(chunk: Uint8Array, open: Uint8Array): void {
  const count = Math.min(8 * chunk.length, open.length);
  for (let at = 0; at < count; at++) open[at] = ~(chunk[at >> 3] >> (at & 7)) & 1;
}

function unpackWalls(chunk: Uint8Array, cells: Uint8Array, first: number, cols: number): void {
  const count = Math.min(4 * chunk.length, cells.length - first);
  let previous = first > 0 ? cells[first - 1] : 0;
  for (let at = 0, cell = first; at < count; at++, cell++) {
    const eastAndSouth = ((chunk[at >> 2] >> ((at & 3) * 2)) & 3) << 1;
    const above = cell >= cols ? cells[cell - cols] : 0;
    cells[cell] = eastAndSouth | ((previous & Bit.East) << 2) | ((above & Bit.South) >> 2);
    previous = eastAndSouth;
  }
}

function assemble(
  header: Header,
  cells: Uint8Array,
  weights: Float64Array,
  numbers: number[],
): Reading {
  const { rows, cols, layout } = header;
  const [starts, goals, openings, islands] = header.counts.map((count) => numbers.splice(0, count));
  if (layout !== Cells.Tiles) checkOuterWall(header, cells);
  if (layout === Cells.ShapedWalls) {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] ||= Bit.Solid;
    for (const island of islands) cells[island] &= Bit.Exits;
  }
  const grid =
    layout === Cells.Tiles
      ? Grid.fromTiles({ rows, cols, open: cells })
      : gridFrom({ rows, cols, kind: 'walls', cells, revision: 0 });
  if (weights.length > 0) grid.setWeights(weights);
  return {
    grid,
    starts: checkEnds(
      grid,
      starts.map((cell) => cellAt(grid, cell)),
      'start',
    ),
    goals: checkEnds(
      grid,
      goals.map((cell) => cellAt(grid, cell)),
      'goal',
    ),
    openings: openings.map((opening) =>
      checkOpening(grid, { ...cellAt(grid, opening >>> 2), side: SIDES[opening & 3] }),
    ),
  };
}

function checkOuterWall({ cols }: Size, cells: Uint8Array): void {
  let leaks = cells.subarray(-cols).some((cell) => cell & Bit.South);
  for (let cell = cols - 1; cell < cells.length; cell += cols)
    leaks ||= (cells[cell] & Bit.East) !== 0;
  if (leaks) throw malformed('a passage leads off the grid');
}

import { Bit, indexOf, SIDES, storageOf } from '@mazeworks/core/internal';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { bitsPerCell, Cells, checksum, Field, MAGIC, VERSION, viewOf } from './layout.js';

export function* encodeMaze(maze: WritableMaze): Iterable<Uint8Array> {
  let sum = 0;
  for (const chunk of sections(maze)) {
    sum = checksum(chunk, sum);
    yield chunk;
  }
  yield words([sum]);
}

function* sections(maze: WritableMaze): Iterable<Uint8Array> {
  const { cells, weights } = maze.grid ? storageOf(maze.grid) : {};
  const layout =
    maze.kind === 'tiles'
      ? Cells.Tiles
      : cells?.includes(Bit.Solid)
        ? Cells.ShapedWalls
        : Cells.Walls;
  const islands: number[] = [];
  if (cells && layout === Cells.ShapedWalls) {
    for (let cell = cells.indexOf(0); cell >= 0; cell = cells.indexOf(0, cell + 1))
      islands.push(cell);
  }
  const lists = [
    maze.starts.map((start) => indexOf(maze, start)),
    maze.goals.map((goal) => indexOf(maze, goal)),
    maze.openings.map((opening) => 4 * indexOf(maze, opening) + SIDES.indexOf(opening.side)),
    islands,
  ];
  const weightBytes = !weights
    ? 0
    : weights.values.every((weight) => weight === (weight & 255))
      ? 1
      : 8;

  const header = new Uint8Array(Field.End);
  header.set([...Array.from(MAGIC, (byte) => byte.charCodeAt(0)), VERSION, 0, layout, weightBytes]);
  header.set(words([maze.rows, maze.cols, ...lists.map((list) => list.length)]), Field.Rows);
  header.set(words([checksum(header.subarray(0, Field.Checksum))]), Field.Checksum);
  yield header;
  yield words(lists.flat());
  yield* packCells(maze, layout);
  for (let row = 0; weights && row < maze.rows; row++) {
    const values = weights.values.subarray(row * maze.cols, (row + 1) * maze.cols);
    yield weightBytes === 1 ? Uint8Array.from(values) : doubles(values);
  }
}

/** Bits run on from one row to the next, lowest first. */
function* packCells({ cellRows }: WritableMaze, layout: Cells): Iterable<Uint8Array> {
  const width = bitsPerCell(layout);
  // A tile keeps its solid bit. A thin-wall cell keeps east and south, which imply the other two.
  const shift = layout === Cells.Tiles ? 4 : 1;
  let used = 0;
  let unfinished = 0;
  for (const cells of cellRows) {
    const bits = used + cells.length * width;
    const packed = new Uint8Array((bits >>> 3) + 1);
    packed[0] = unfinished;
    packRow(cells, packed, used, width, shift);
    used = bits & 7;
    unfinished = packed[bits >>> 3];
    yield packed.subarray(0, bits >>> 3);
  }
  if (used > 0) yield Uint8Array.of(unfinished);
}

function packRow(
  cells: Uint8Array,
  packed: Uint8Array,
  bit: number,
  width: number,
  shift: number,
): void {
  for (let col = 0; col < cells.length; col++, bit += width) {
    packed[bit >>> 3] |= ((cells[col] >> shift) & 3) << (bit & 7);
  }
}

function words(values: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    view.setUint32(4 * index, value, true);
  });
  return bytes;
}

function doubles(values: Uint8Array | Float64Array): Uint8Array {
  const bytes = new Uint8Array(8 * values.length);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    view.setFloat64(8 * index, value, true);
  });
  return bytes;
}

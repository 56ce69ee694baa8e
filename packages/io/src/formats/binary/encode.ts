import { MazeError } from '@mazeworks/core';
import { Bit, indexOf, SIDES, storageOf } from '@mazeworks/core/internal';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { packRow } from './bits.js';
import { cutIntoBlocks } from './blocks.js';
import { words, writeHeader, writeLists } from './header.js';
import { checksum, viewOf } from '../../native.js';
import { bitsPerCell, BLOCK_SIDE, BlockLayout, Cells } from './layout.js';

export function* encodeMaze(maze: WritableMaze): Iterable<Uint8Array> {
  let sum = 0;
  for (const chunk of sections(maze)) {
    if (maze.version === 1) sum = checksum(chunk, sum);
    yield chunk;
  }
  if (maze.version === 1) yield words([sum]);
}

function* sections(maze: WritableMaze): Iterable<Uint8Array> {
  const { version, rows, cols } = maze;
  const { cells, weights } = maze.grid ? storageOf(maze.grid) : {};
  if (weights && version === 2)
    throw new MazeError('unsupported', 'version 2 of .maze holds no weights');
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

  yield writeHeader({
    version,
    layout,
    weightBytes,
    rows,
    cols,
    counts: lists.map((list) => list.length),
  });
  yield writeLists(version, lists.flat());
  yield* (version === 1 ? inOneRun : inBlocks)(maze, bitsPerCell(layout));
  for (let row = 0; weights && row < rows; row++) {
    const values = weights.values.subarray(row * cols, (row + 1) * cols);
    yield weightBytes === 1 ? Uint8Array.from(values) : doubles(values);
  }
}

/** Bits run on from one row to the next, lowest first. */
function* inOneRun({ cellRows, cols }: WritableMaze, bits: number): Iterable<Uint8Array> {
  let used = 0;
  let unfinished = 0;
  for (const cells of cellRows) {
    const end = used + cols * bits;
    const packed = new Uint8Array((end >>> 3) + 1);
    packRow(cells, bits, packed);
    for (let at = 0; used > 0 && at < packed.length; at++) {
      const shifted = (packed[at] << used) | unfinished;
      packed[at] = shifted;
      unfinished = shifted >> 8;
    }
    used = end & 7;
    unfinished = packed[end >>> 3];
    yield packed.subarray(0, end >>> 3);
  }
  if (used > 0) yield Uint8Array.of(unfinished);
}

function* inBlocks(maze: WritableMaze, bits: number): Iterable<Uint8Array> {
  const layout = new BlockLayout(maze, bits);
  const stride = Math.ceil((maze.cols * bits) / 8);
  const band = new Uint8Array(stride * Math.min(maze.rows, BLOCK_SIDE));
  let row = 0;
  for (const cells of maze.cellRows) {
    packRow(cells, bits, band.subarray((row % BLOCK_SIDE) * stride));
    const first = Math.floor(row / BLOCK_SIDE) * layout.across;
    if (++row % BLOCK_SIDE === 0 || row === maze.rows)
      yield cutIntoBlocks(layout, first, layout.across, band, stride);
  }
}

function doubles(values: Uint8Array | Float64Array): Uint8Array {
  const bytes = new Uint8Array(8 * values.length);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    view.setFloat64(8 * index, value, true);
  });
  return bytes;
}

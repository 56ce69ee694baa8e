import { anyStorageOf, Bit, indexOf, SIDES } from '@mazeworks/core/internal';
import { viewOf } from '../../bytes.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { packRow } from './bits.js';
import { cutIntoBlocks } from './blocks.js';
import { writeHead } from './header.js';
import { bitsPerCell, BLOCK_SIDE, BlockLayout, Cells } from './layout.js';

export function* encodeMaze(maze: WritableMaze): Iterable<Uint8Array> {
  const { grid, rows, cols, kind, rules } = maze;
  const { cells, weights, shaped } = grid ? anyStorageOf(grid) : {};
  const squares = cells?.includes(Bit.Solid) ? Cells.MaskedWalls : Cells.Walls;
  const layout = kind === 'tiles' ? Cells.Tiles : shaped ? Cells.Exits : squares;
  const islands: number[] = [];
  if (cells && layout >= Cells.MaskedWalls) {
    const exits = shaped?.exits ?? cells;
    for (let cell = exits.indexOf(0); cell >= 0; cell = exits.indexOf(0, cell + 1))
      if (cells[cell] === 0) islands.push(cell);
  }
  const lists = [
    maze.starts.map((start) => indexOf(maze, start)),
    maze.goals.map((goal) => indexOf(maze, goal)),
    maze.openings.map((opening) => 4 * indexOf(maze, opening) + SIDES.indexOf(opening.side)),
    islands,
  ];
  const areBytes = weights?.values.every((weight) => weight === (weight & 255));
  const weightBytes = weights ? (areBytes ? 1 : 8) : 0;
  const shape = shaped && { shape: grid?.shape, levels: grid?.levels };
  yield writeHead({ layout, weightBytes, rows, cols }, lists, { ...shape, rules });

  function* rowsOf<Row>(values: { subarray(from: number, to: number): Row }): Iterable<Row> {
    for (let row = 0; row < rows; row++) yield values.subarray(row * cols, (row + 1) * cols);
  }
  const blocks = new BlockLayout(maze, bitsPerCell(layout));
  if (shaped && layout === Cells.Exits) yield* inBlocks(blocks, rowsOf(shaped.exits), copyRow);
  else yield* cellsInBlocks(blocks, maze.cellRows);
  if (!weights) return;
  const weightBlocks = new BlockLayout(maze, 8 * weightBytes, blocks.count);
  yield* inBlocks(weightBlocks, rowsOf<Row>(weights.values), areBytes ? copyRow : writeDoubles);
}

type Row = Uint8Array | Float64Array;

/** Rows of squares as bands of blocks, from the block `first` on. */
export function cellsInBlocks(
  layout: BlockLayout,
  rows: Iterable<Uint8Array>,
  first = 0,
): Iterable<Uint8Array> {
  const pack = (row: Uint8Array, packed: Uint8Array): void => {
    packRow(row, layout.bits, packed);
  };
  return inBlocks(layout, rows, pack, first);
}

function* inBlocks<Values extends Row>(
  layout: BlockLayout,
  rows: Iterable<Values>,
  pack: (row: Values, packed: Uint8Array) => void,
  first = 0,
): Iterable<Uint8Array> {
  const stride = layout.gridRowBytes;
  const band = new Uint8Array(stride * layout.heightOf(0));
  let filled = 0;
  for (const row of rows) {
    pack(row, band.subarray(filled * stride));
    if (++filled < Math.min(BLOCK_SIDE, layout.heightOf(first))) continue;
    yield cutIntoBlocks(layout, first, layout.across, band, stride);
    [first, filled] = [first + layout.across, 0];
  }
}

function copyRow(row: Row, packed: Uint8Array): void {
  packed.set(row);
}

function writeDoubles(row: Row, packed: Uint8Array): void {
  const view = viewOf(packed);
  for (let col = 0; col < row.length; col++) view.setFloat64(8 * col, row[col], true);
}

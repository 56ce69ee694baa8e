import { type Cell, MazeError } from '@mazeworks/core';
import { Bit, describeCell, type GridStorage, type Tile } from '@mazeworks/core/internal';
import {
  bitsPerCell,
  BLOCK_SIDE,
  BlockLayout,
  Cells,
  type Header,
  joinBlocks,
  readAt,
  unpackedStorage,
  Unpacker,
} from '@mazeworks/io/internal';

/** Where the blocks of a maze are. It survives `postMessage`, since threads share their descriptors. */
export interface BlockFile {
  readonly fd: number;
  readonly header: Header;
  readonly offset: number;
}

/** A tile as a grid of its own, with the place of its corner in the maze. The passages that leave it are cut. */
export interface LoadedTile extends GridStorage, Cell {}

/** The cells, and then any weights. */
export function planesOf(header: Header): BlockLayout[] {
  const cells = new BlockLayout(header, bitsPerCell(header.layout));
  if (header.weightBytes === 0) return [cells];
  return [cells, new BlockLayout(header, 8 * header.weightBytes, cells.count)];
}

/** Reads any tile of a file, and checks the blocks that it takes. */
export class TileReader {
  bytesRead = 0;
  readonly header: Header;
  readonly file: BlockFile;
  readonly #planes: BlockLayout[];
  readonly #buffers = {
    band: new ArrayBuffer(0),
    cells: new ArrayBuffer(0),
    weights: new ArrayBuffer(0),
  };

  constructor(file: BlockFile) {
    this.header = file.header;
    this.file = file;
    this.#planes = planesOf(file.header);
  }

  /** It begins up to seven columns further left, on a byte. Its arrays are valid until the next call. */
  read(wanted: Tile): LoadedTile {
    const { header } = this;
    const tile = { ...wanted, col: wanted.col & ~7, cols: wanted.cols + (wanted.col & 7) };
    const { rows, cols } = tile;
    const cells = this.#bytes('cells', rows * cols);
    const unpacker = new Unpacker(cells, cols);
    const isCutEast = tile.col + cols < header.cols;
    this.#eachRow(0, tile, (line, from, row) => {
      if (header.layout === Cells.Tiles) {
        unpacker.tiles(line, from, row * cols, cols);
        return;
      }
      unpacker.walls(line, from, row * cols, cols);
      if (isCutEast) cells[(row + 1) * cols - 1] &= ~Bit.East;
    });
    if (tile.row + rows < header.rows)
      for (let cell = (rows - 1) * cols; cell < cells.length; cell++) cells[cell] &= ~Bit.South;
    const storage = unpackedStorage({ rows, cols, layout: header.layout }, cells, []);
    const loaded = { ...storage, row: tile.row, col: tile.col };
    return header.weightBytes > 0 ? { ...loaded, weights: this.#readWeights(loaded) } : loaded;
  }

  /** The stored checksums of the blocks under a tile, which stand for their content. */
  *checksumsOf(tile: Tile): Iterable<Uint8Array> {
    for (const [plane, layout] of this.#planes.entries()) {
      for (const { first, count, band } of this.#bandsOf(plane, tile)) {
        const [sums, length] = [new Uint8Array(4 * count), layout.lengthOf(first)];
        for (let at = 0; at < count; at++) {
          const end = Math.min((at + 1) * length, band.length);
          sums.set(band.subarray(end - 4, end), 4 * at);
        }
        yield sums;
      }
    }
  }

  #readWeights(tile: LoadedTile): GridStorage['weights'] {
    const { cells, cols } = tile;
    const { weightBytes } = this.header;
    const bytes = this.#bytes('weights', cells.length * weightBytes);
    const values = weightBytes === 1 ? bytes : new Float64Array(bytes.buffer, 0, cells.length);
    this.#eachRow(1, tile, (line, from, row) => {
      if (weightBytes === 1) values.set(line.subarray(from, from + cols), row * cols);
      for (let col = 0, view = new DataView(line.buffer); weightBytes > 1 && col < cols; col++)
        values[row * cols + col] = view.getFloat64(from + 8 * col, true);
    });
    let [least, most] = [Number.MAX_VALUE, 0];
    const limit = Number.MAX_VALUE / (2 * this.header.rows * this.header.cols);
    for (let cell = 0; cell < cells.length; cell++) {
      const weight = values[cell];
      if ((weight >= least && weight <= most) || cells[cell] & Bit.Solid) continue;
      if (!(weight >= 0 && weight <= limit)) {
        const at = { row: tile.row + Math.floor(cell / cols), col: tile.col + (cell % cols) };
        const message = `the weight at ${describeCell(at)} must be from 0 to ${limit.toPrecision(2)}, not ${weight}`;
        throw new MazeError('invalid-weight', message);
      }
      [least, most] = [Math.min(least, weight), Math.max(most, weight)];
    }
    return { values, least, most };
  }

  /** `from` is the byte of a line at which the tile begins. */
  #eachRow(
    plane: number,
    tile: Tile,
    onRow: (line: Uint8Array, from: number, row: number) => void,
  ): void {
    const layout = this.#planes[plane];
    const from = ((tile.col % BLOCK_SIDE) * layout.bits) / 8;
    for (const { first, count, band } of this.#bandsOf(plane, tile)) {
      const top = layout.tileOf(first).row - tile.row;
      joinBlocks(layout, first, count, band, (line, row) => {
        if (top + row >= 0 && top + row < tile.rows) onRow(line, from, top + row);
      });
    }
  }

  /** The blocks under a tile, a row of them in each read. */
  *#bandsOf(
    plane: number,
    { row, col, rows, cols }: Tile,
  ): Iterable<{ first: number; count: number; band: Uint8Array }> {
    const layout = this.#planes[plane];
    const offset = this.file.offset + plane * this.#planes[0].byteLength;
    const count = layout.indexAt(0, col + cols - 1) - layout.indexAt(0, col) + 1;
    const end = layout.indexAt(row + rows - 1, col);
    for (let first = layout.indexAt(row, col); first <= end; first += layout.across) {
      const [start, last] = [layout.offsetOf(first), first + count - 1];
      const band = this.#bytes('band', layout.offsetOf(last) + layout.lengthOf(last) - start);
      band.fill(0, readAt(this.file.fd, band, offset + start));
      this.bytesRead += band.length;
      yield { first, count, band };
    }
  }

  #bytes(name: 'band' | 'cells' | 'weights', length: number): Uint8Array {
    if (this.#buffers[name].byteLength < length) this.#buffers[name] = new ArrayBuffer(length);
    return new Uint8Array(this.#buffers[name], 0, length);
  }
}

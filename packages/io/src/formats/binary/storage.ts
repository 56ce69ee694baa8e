// The decoded cells of a `.maze` file as a grid's storage.
import { Bit, type GridStorage, joinTiles, type Size } from '@mazeworks/core/internal';
import { malformed } from '../../parse-error.js';
import { Unpacker } from './bits.js';
import type { Header } from './header.js';
import { Cells } from './layout.js';

export function unpackedStorage(
  header: Pick<Header, 'rows' | 'cols' | 'layout'>,
  cells: Uint8Array,
  islands: readonly number[],
): GridStorage {
  const { rows, cols, layout } = header;
  if (layout === Cells.Tiles) joinTiles(header, cells, cells);
  else checkOuterWall(header, (cell) => cells[cell]);
  if (layout === Cells.MaskedWalls) {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] ||= Bit.Solid;
    for (const island of islands) cells[island] &= Bit.Exits;
  }
  const kind = layout === Cells.Tiles ? 'tiles' : 'walls';
  return { rows, cols, kind, cells, revision: 0, isShared: !(cells.buffer instanceof ArrayBuffer) };
}

/** Thin walls that are unpacked when `cells` is first used. A bulk search never uses it. */
export function packedStorage(
  { rows, cols }: Size,
  packed: Uint8Array,
  allocate: (length: number) => Uint8Array,
): GridStorage {
  checkOuterWall({ rows, cols }, (cell) => (packed[cell >> 2] >> (2 * (cell & 3))) << 1);
  const isShared = !(packed.buffer instanceof ArrayBuffer);
  const storage = { rows, cols, kind: 'walls', revision: 0, isShared, packed } as GridStorage;
  const keep = (value: Uint8Array): Uint8Array => {
    storage.packed = undefined;
    Object.defineProperty(storage, 'cells', { value, writable: true });
    return value;
  };
  const unpack = (): Uint8Array => {
    const cells = allocate(rows * cols);
    new Unpacker(cells, cols).walls(packed, 0, 0, cells.length);
    return keep(cells);
  };
  return Object.defineProperty(storage, 'cells', {
    get: unpack,
    set: keep,
    enumerable: true,
    configurable: true,
  });
}

function checkOuterWall({ rows, cols }: Size, exitsOf: (cell: number) => number): void {
  let leaks = 0;
  for (let row = 1; row <= rows; row++) leaks |= exitsOf(row * cols - 1) & Bit.East;
  for (let col = 1; col <= cols; col++) leaks |= exitsOf(rows * cols - col) & Bit.South;
  if (leaks) throw malformed('a passage leads off the grid');
}

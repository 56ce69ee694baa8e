import { crc32 } from 'node:zlib';
import { allCells } from '../../core/test/support/worlds.js';

/** An unweighted maze as the `.maze` of version 1, written from its description in docs/formats.md. */
export function inVersion1({ grid, starts, goals }) {
  const [cells, exits] = [allCells(grid), grid.toExits()];
  const isTiles = grid.kind === 'tiles';
  const layout = isTiles ? 0 : cells.every((cell) => grid.isOpen(cell)) ? 1 : 2;
  const islands = cells.filter((cell, at) => layout === 2 && grid.isOpen(cell) && !exits[at]);
  const bits = isTiles ? 1 : 2;
  const packed = Buffer.alloc(Math.ceil((cells.length * bits) / 8));
  cells.forEach((cell, at) => {
    const value = isTiles ? Number(!grid.isOpen(cell)) : (exits[at] >> 1) & 3;
    packed[(at * bits) >> 3] |= value << ((at * bits) & 7);
  });
  const words = (values) => Buffer.from(Uint32Array.from(values).buffer);
  const checked = (...parts) => Buffer.concat([...parts, words([crc32(Buffer.concat(parts))])]);
  const lists = [starts, goals, [], islands];
  const header = checked(
    Buffer.from(`894d415a450d0a1a01000${layout}00`, 'hex'),
    words([grid.rows, grid.cols, ...lists.map((list) => list.length)]),
  );
  return checked(header, words(lists.flat().map(({ row, col }) => row * grid.cols + col)), packed);
}

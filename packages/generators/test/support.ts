import { createHash } from 'node:crypto';
import { referenceCosts } from '../../core/test/support/reference.js';
import { allCells, worldOf } from '../../core/test/support/worlds.js';

export function census({ grid, starts }) {
  const open = allCells(grid).filter((cell) => grid.isOpen(cell));
  const degrees = open.map((cell) => grid.neighbors(cell).length);
  return {
    cells: open.length,
    passages: degrees.reduce((sum, degree) => sum + degree, 0) / 2,
    deadEnds: degrees.filter((degree) => degree === 1).length,
    reached: referenceCosts(worldOf(grid), starts).size,
  };
}

export function fingerprint({ grid, starts, goals, openings }) {
  const hash = createHash('sha256').update(grid.toExits());
  return hash
    .update(JSON.stringify([starts, goals, openings]))
    .digest('hex')
    .slice(0, 12);
}

// Changes to a maze between its queries.
import type { Cell, Grid } from '@mazeworks/core';
import type { Random } from './random.js';
import type { Edit, Ends } from './workload.js';

/** Toggles of random tiles or thin walls, each at most once. They spare the query's own ends. */
export function randomEdits(
  grid: Grid,
  count: number,
  { starts, goals }: Ends,
  below: Random,
): Edit[] {
  const indexOf = ({ row, col }: Cell): number => row * grid.cols + col;
  const spared = new Set([...starts, ...goals].map(indexOf));
  const edits = new Map<string, Edit>();
  // A small maze may not have so many places.
  for (let tries = 100 + 10 * count; tries > 0 && edits.size < count; tries--) {
    const cell = { row: below(grid.rows), col: below(grid.cols) };
    const around = grid.adjacent(cell);
    const neighbor = around.at(below(around.length));
    if (!neighbor) continue;
    if (grid.kind === 'tiles') {
      if (!spared.has(indexOf(cell)))
        edits.set(String(indexOf(cell)), { cell, open: !grid.isOpen(cell) });
    } else if (grid.isOpen(cell) && grid.isOpen(neighbor)) {
      const open = !grid.neighbors(cell).map(indexOf).includes(indexOf(neighbor));
      edits.set([cell, neighbor].map(indexOf).sort().join(), { cell, neighbor, open });
    }
  }
  return [...edits.values()];
}

export function undone(edits: readonly Edit[]): Edit[] {
  return edits.map((edit) => ({ ...edit, open: !edit.open }));
}

export function applyEdits(grid: Grid, edits: readonly Edit[]): void {
  for (const { cell, neighbor, open } of edits) {
    if (neighbor) grid[open ? 'link' : 'unlink'](cell, neighbor);
    else grid.setOpen(cell, open);
  }
}

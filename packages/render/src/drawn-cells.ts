import type { Maze } from '@mazeworks/core';
import { SIDES, storageOf } from '@mazeworks/core/internal';
import { checkedIndexOf } from '@mazeworks/core/internal/checks';

/** A copy of a thin-wall maze's cells in which each opening is an exit too, since both are drawn as gaps. */
export function drawnCells({ grid, openings = [] }: Maze): Uint8Array {
  const cells = new Uint8Array(storageOf(grid).cells);
  for (const opening of openings)
    cells[checkedIndexOf(grid, opening)] |= 1 << SIDES.indexOf(opening.side);
  return cells;
}

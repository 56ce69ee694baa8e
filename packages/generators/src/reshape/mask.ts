import { analyze, Grid, MazeError } from '@mazeworks/core';
import { Bit, storageOf } from '@mazeworks/core/internal';

/** Cell bytes with every wall standing, solid outside the mask's open cells. */
export function cellsWithin(mask: Grid): Uint8Array {
  const cells = storageOf(mask).cells.map((cell) => cell & Bit.Solid);
  const shape = Grid.fromTiles({
    rows: mask.rows,
    cols: mask.cols,
    open: cells.map((cell) => cell ^ Bit.Solid),
  });
  const { components } = analyze({ grid: shape, starts: [], goals: [] });
  if (components === 1) return cells;
  const fault =
    components === 0 ? 'has no cell in it' : `is in ${components} pieces, and a maze needs one`;
  throw new MazeError('invalid-option', `the mask ${fault}`);
}

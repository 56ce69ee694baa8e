import { analyze, Grid, MazeError } from '@mazeworks/core';
import {
  anyStorageOf,
  Bit,
  firstHeading,
  type FloorPlan,
  GEOMETRIES,
  gridFrom,
  isShaped,
  storageOf,
} from '@mazeworks/core/internal';
import { DisjointSets } from '@mazeworks/core/internal/collections';
import { shapedGrid } from '../shaped-grid.js';

/** A grid with every wall standing, solid outside the mask's open cells. The mask is stretched over each floor. */
export function gridWithin(mask: Grid, plan: FloorPlan): Grid {
  const { rows, cols } = plan;
  const solid = storageOf(mask, 'a mask').cells.map((cell) => cell & Bit.Solid);
  checkOnePiece(mask, solid);
  const square = (cells: Uint8Array): Grid =>
    gridFrom({ rows, cols, kind: 'walls', cells, revision: 0 });
  if (!isShaped(plan) && rows === mask.rows && cols === mask.cols) return square(solid);

  const shape = GEOMETRIES[plan.shape];
  const [width, height] = shape.extent(plan);
  const isInside = (row: number, col: number): boolean => {
    const [x, y] = shape.centre(plan, row, col);
    return !solid[
      Math.floor((y / height) * mask.rows) * mask.cols + Math.floor((x / width) * mask.cols)
    ];
  };
  const cells = largestPiece(shapedGrid({ ...plan, levels: 1 }, isInside));
  return isShaped(plan) ? shapedGrid(plan, (row, col) => !cells[row * cols + col]) : square(cells);
}

function checkOnePiece({ rows, cols }: Grid, solid: Uint8Array): void {
  const grid = Grid.fromTiles({ rows, cols, open: solid.map((cell) => cell ^ Bit.Solid) });
  const { components } = analyze({ grid, starts: [], goals: [] });
  if (components === 1) return;
  const fault =
    components === 0 ? 'has no cell in it' : `is in ${components} pieces, and a maze needs one`;
  throw new MazeError('invalid-option', `the mask ${fault}`);
}

/** Sampling may cut off specks at a mask's edge, which are left out. Losing more would be another picture. */
function largestPiece(floor: Grid): Uint8Array {
  const { cells, shaped } = anyStorageOf(floor);
  const pieces = new DisjointSets(cells.length);
  shaped?.graph.sides.forEach((sides, cell) => {
    for (; sides !== 0; sides &= sides - 1)
      pieces.union(cell, shaped.graph.next(cell, firstHeading(sides)));
  });
  const sizes = new Int32Array(cells.length);
  let [largest, total] = [0, 0];
  cells.forEach((solid, cell) => {
    if (solid) return;
    total++;
    if (++sizes[pieces.find(cell)] > sizes[largest]) largest = pieces.find(cell);
  });
  if (total === 0 || sizes[largest] < 0.9 * total)
    throw new MazeError('invalid-size', 'at this size the mask falls apart: ask for more rows');
  return cells.map((solid, cell) => (!solid && pieces.find(cell) === largest ? 0 : Bit.Solid));
}

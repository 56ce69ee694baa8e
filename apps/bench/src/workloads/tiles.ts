import { type Cell, Grid, type Maze } from '@mazeworks/core';

const EAST = 2;
const SOUTH = 4;

export function sideInTiles(cells: number): number {
  return 2 * cells + 1;
}

/** Thin walls as tiles: one for each cell, each wall and each corner. A gap in a wall costs 1. */
export function toTiles({ grid, starts, goals }: Maze): Maze {
  const [rows, cols] = [grid.rows, grid.cols].map(sideInTiles);
  const tileOf = ({ row, col }: Cell): Cell => ({ row: 2 * row + 1, col: 2 * col + 1 });
  const open = new Uint8Array(rows * cols);
  const weights = grid.weighted ? new Float64Array(open.length).fill(1) : null;
  grid.toExits().forEach((exits, index) => {
    const cell = { row: Math.floor(index / grid.cols), col: index % grid.cols };
    const { row, col } = tileOf(cell);
    const tile = row * cols + col;
    open[tile] = Number(grid.isOpen(cell));
    open[tile + 1] = exits & EAST;
    open[tile + cols] = exits & SOUTH;
    if (weights) weights[tile] = grid.weightAt(cell);
  });
  const tiles = Grid.fromTiles({ rows, cols, open });
  tiles.setWeights(weights);
  return { grid: tiles, starts: starts.map(tileOf), goals: goals.map(tileOf) };
}

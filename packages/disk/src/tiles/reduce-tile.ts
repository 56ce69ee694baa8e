// A tile as a graph: dead ends are filled, and each corridor that is left becomes one edge.
import type { Cell } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  countExits,
  indexSteps,
  type Size,
  type Tile,
} from '@mazeworks/core/internal';
import { fillTile } from '@mazeworks/core/internal/tiles';
import type { LoadedTile } from '../file/tile-reader.js';
import { EdgeList, type Edges } from '../graphs/edges.js';

/** Above a cell's exits: corridors end here. */
const NODE = 16;

/**
 * `loaded` has a margin around `tile`, and is spoilt. The nodes are the cells that lead out of the tile,
 * the `ends`, which count from the margin's corner, and the junctions. Undefined past `mostEdges`.
 */
export function reduceTile(
  loaded: LoadedTile,
  tile: Tile,
  maze: Size,
  ends: readonly Cell[],
  mostEdges: number,
): Edges | undefined {
  const kept = [...cutOut(loaded, tile), ...ends];
  fillTile(loaded, kept);
  return contract(loaded, maze, kept, mostEdges);
}

/** Euler's formula: there are at least as many loops as the passages outnumber the cells that have any. */
export function leastLoops({ cells }: LoadedTile): number {
  let excess = 0;
  for (let cell = 0; cell < cells.length; cell++) excess += EXCESS[cells[cell] & Bit.Exits];
  return excess / 2;
}

const EXCESS = Int8Array.from({ length: 16 }, (_, exits) => exits && countExits(exits) - 2);

/** Closes the passages that belong to other tiles, and returns the cells where they meet this one's. */
function cutOut(loaded: LoadedTile, tile: Tile): Cell[] {
  const { cells, rows, cols } = loaded;
  const [top, left] = [tile.row - loaded.row, tile.col - loaded.col];
  const [bottom, right] = [top + tile.rows, left + tile.cols];
  const meetings: Cell[] = [];
  const cut = (row: number, col: number, exit: Bit, others: number): void => {
    if (cells[row * cols + col] & exit) meetings.push({ row, col });
    cells[row * cols + col] &= ~others;
  };
  for (let col = left; col < right; col++) {
    cut(top, col, Bit.North, Bit.North);
    if (bottom < rows) cut(bottom, col, Bit.North, ~Bit.North);
  }
  for (let row = top; row < bottom; row++) {
    cut(row, left, Bit.West, Bit.West);
    if (right < cols) cut(row, right, Bit.West, ~Bit.West);
  }
  cells.fill(0, 0, top * cols).fill(0, bottom * cols + right);
  for (let row = top; row <= bottom; row++)
    cells.fill(0, row * cols, row * cols + left).fill(0, row * cols + right + 1, (row + 1) * cols);
  return meetings;
}

/** Follows the corridors from the kept cells, so whatever none of them reaches is left out. */
function contract(
  loaded: LoadedTile,
  maze: Size,
  kept: readonly Cell[],
  mostEdges: number,
): Edges | undefined {
  const { cells, cols } = loaded;
  const weights = loaded.weights?.values;
  // By the exits that a walk has left: the step to take, or 0 where there is no one way on.
  const steps = new Int32Array(2 * NODE);
  for (let heading = 0; heading < 4; heading++) steps[1 << heading] = indexSteps(cols)[heading];
  const inMaze = (cell: number): number => {
    const { row, col } = cellAt(loaded, cell);
    return (loaded.row + row) * maze.cols + loaded.col + col;
  };

  const edges = new EdgeList();
  const nodes = kept.map(({ row, col }) => row * cols + col);
  for (const node of nodes) cells[node] |= NODE;
  for (let node = nodes.pop(); node !== undefined; node = nodes.pop()) {
    while (cells[node] !== NODE) {
      let exits = cells[node] & -cells[node];
      cells[node] ^= exits;
      let cell: number = node;
      let between = 0;
      for (let step = steps[exits]; ; between += weights ? weights[cell] : 1) {
        cell += step;
        // Rotating the four bits by two turns an exit into the one that leads back.
        exits = cells[cell] ^ (((exits << 2) | (exits >> 2)) & Bit.Exits);
        if ((step = steps[exits]) === 0) break;
      }
      if (!(exits & NODE)) nodes.push(cell);
      cells[cell] = exits | NODE;
      if (cell === node) continue;
      if (edges.count === mostEdges) return undefined;
      const [forth, back] = weights ? [weights[cell], weights[node]] : [1, 1];
      edges.add(inMaze(node), inMaze(cell), between + forth, between + back);
    }
  }
  return edges.take();
}

import { type Grid, storageOf } from '../grid/grid.js';
import type { Query } from '../search/solver.js';
import { indexOf } from '../topology/cell.js';
import { Bit, countExits } from '../topology/square.js';

const SAMPLES = 48;
/** The golden ratio spreads the samples evenly, whatever the grid's own period. */
const STRIDE = 0.6180339887498949;

/** What `auto` knows of a grid: a sample of its cells, and with a `Searcher`, how earlier queries went. */
export interface Survey {
  /** Of an open cell: 2 in a perfect maze, and 4 on open ground. */
  readonly meanExits: number;
  /** The mean weight over the least. */
  readonly weightSpread: number;
  /** How many cells the queries so far have visited. */
  visits: number;
  /** Pruning has left more than one path. */
  hasLoops: boolean;
  /** Jump point search has read the grid. */
  hasPlanes: boolean;
}

export function createSurvey(grid: Grid): Survey {
  const { cells, weights } = storageOf(grid);
  let [open, exits, weight] = [0, 0, 0];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const place = sample * STRIDE;
    const cell = Math.floor((place - Math.floor(place)) * cells.length);
    if (cells[cell] & Bit.Solid) continue;
    open++;
    exits += countExits(cells[cell]);
    if (weights) weight += weights.values[cell];
  }
  return {
    meanExits: open > 0 ? exits / open : 2,
    weightSpread: weights ? weight / open / weights.least || Infinity : 1,
    visits: 0,
    hasLoops: false,
    hasPlanes: false,
  };
}

/** Whether the starts or the goals reach few cells. Unlike an engine, this flood needs no memory the size of the grid. */
export function isSealedIn({ grid, starts, goals }: Query, few: number): boolean {
  return [starts, goals].some((ends) => {
    const seen = new Map(ends.map((end) => [indexOf(grid, end), end]));
    for (const cell of seen.values()) {
      if (seen.size > few) return false;
      for (const next of grid.neighbors(cell)) seen.set(indexOf(grid, next), next);
    }
    return true;
  });
}

import { type Cell, farthestCells, type Grid, type Opening } from '@mazeworks/core';
import { anyStorageOf, Bit, cellAt, type CellGraph } from '@mazeworks/core/internal';
import type { MazeGenerator } from '../generator.js';
import type { GridBuilder } from '../grid-builder.js';
import type { GenerateOptions } from '../options.js';
import { Random, Stream } from '../random.js';
import { maskRim, pickOpenings, reachableRim, rectangleRim, type Rim } from './openings.js';

export interface Ends {
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings: readonly Opening[];
}

/** The ends of a finished maze. */
export function placeEnds(
  builder: GridBuilder,
  options: GenerateOptions,
  seed: number,
  { perfect, endsOf }: MazeGenerator,
): Ends {
  const { grid } = builder;
  if (options.farthest) {
    // In a tree the quicker search is exact.
    const { from, to } = farthestCells(grid, { approximate: perfect && !options.braid });
    return { starts: [from], goals: [to], openings: [] };
  }
  if (endsOf && (options.entrances ?? options.exits) === undefined) return endsOf(grid);
  const graph = anyStorageOf(grid).shaped?.graph;
  if (graph) return shapeEnds(grid, graph);
  const rim = (): Rim =>
    options.mask
      ? maskRim(builder)
      : grid.kind === 'tiles'
        ? reachableRim(grid)
        : rectangleRim(grid);
  const last = builder.cells.findLastIndex((cell) => !(cell & Bit.Solid));
  const ends = borderEnds(options, seed, rim, cellAt(grid, builder.firstCell), cellAt(grid, last));
  return grid.kind === 'tiles' ? { ...ends, openings: [] } : ends;
}

/** From the first floor to the last, and across a floor from its first cell to its last, or in a circle from the rim inward. */
function shapeEnds(grid: Grid, { shape, floor, levels }: CellGraph): Ends {
  const size = floor.rows * floor.cols;
  const cells = anyStorageOf(grid).cells.subarray(0, size);
  const places = [cells.indexOf(0), cells.lastIndexOf(0)];
  const [start, goal] = shape.cellsInRing ? places.reverse() : places;
  return {
    starts: [cellAt(grid, start)],
    goals: [cellAt(grid, goal + (levels - 1) * size)],
    openings: [],
  };
}

/** Random openings if any were asked for; else in at the first cell and out at the last. */
export function borderEnds(
  { entrances, exits }: GenerateOptions,
  seed: number,
  rim: () => Rim,
  first: Cell,
  last: Cell,
): Ends {
  const openings: Opening[] =
    entrances === undefined && exits === undefined
      ? [
          { ...first, side: 'west' },
          { ...last, side: 'east' },
        ]
      : pickOpenings(rim(), (entrances ?? 1) + (exits ?? 1), new Random(seed, Stream.Openings));
  const cells = openings.map(({ row, col }) => ({ row, col }));
  return { starts: cells.slice(0, entrances ?? 1), goals: cells.slice(entrances ?? 1), openings };
}

import {
  distanceField,
  type DistanceField,
  flowField,
  type FlowField,
  type Grid,
  type Maze,
} from '@mazeworks/core';
import { cellAt, indexOf } from '../model/cells.js';
import { rulesOf } from '../model/rules.js';
import type { Settings } from '../model/settings.js';

export interface Fields {
  /** Each cell's distance, from 1 at the start to 255 at the farthest. 0 is out of reach or out of range. */
  readonly heat?: { readonly levels: Uint8Array; readonly farthest: number };
  /** For each cell, the number of the next one on the way to a goal, or -1. */
  readonly flow?: Int32Array;
  /** Why there is no flow field, though it is switched on. */
  readonly refusal?: string;
}

export function fieldsOf(maze: Maze, settings: Settings): Fields {
  const { grid, goals } = maze;
  const field = distancesIn(maze, settings);
  const heat = field && levelsOf(grid, field);
  if (!settings.flow) return { heat };
  if (settings.turnCost > 0 || settings.via.length > 0) {
    const why = 'with “Turn cost” or “Via”, the next move depends on more than the cell';
    return { heat, refusal: `There is no flow field, because ${why}.` };
  }
  return { heat, flow: arrowsOf(grid, flowField(grid, { ...rulesOf(settings), goal: goals })) };
}

export function distancesIn({ grid, starts }: Maze, settings: Settings): DistanceField | undefined {
  if (!settings.heat && settings.range === 0) return undefined;
  const rules = rulesOf({ ...settings, via: [] });
  return distanceField(grid, { ...rules, start: starts, maxCost: settings.range || undefined });
}

/** For each cell, the number of the next one. */
export function arrowsOf(grid: Grid, field: FlowField): Int32Array {
  return new Int32Array(grid.rows * grid.cols).map((_, index) => {
    const next = field.next(cellAt(grid, index));
    return next ? indexOf(grid, next) : -1;
  });
}

function levelsOf(grid: Grid, field: DistanceField): Fields['heat'] {
  const farthest = field.at(field.farthest);
  const levels = new Uint8Array(grid.rows * grid.cols).map((_, index) => {
    const distance = field.at(cellAt(grid, index));
    return distance === Infinity ? 0 : 1 + (254 * distance) / (farthest || 1);
  });
  return { levels, farthest };
}

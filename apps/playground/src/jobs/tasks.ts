// The work that cannot be cut into slices of time.
import {
  type Cell,
  distanceField,
  type DistanceField,
  flowField,
  Grid,
  type GridKind,
  type Jump,
  type Maze,
  type MovementRules,
} from '@mazeworks/core';
import { type FormatName, formats, type ParseOptions } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { encodePng, format } from '@mazeworks/io/png';
import { raster, svg } from '@mazeworks/render';
import { cellAt, indexOf } from '../model/cells.js';
import { checkSize, isShaped } from '../model/recipe.js';
import { rulesOf, type Settings } from '../model/settings.js';
import { pack, unpack } from './packed-maze.js';

/** `text` is a drawing where that loses nothing, and otherwise JSON. */
export type SaveFormat = FormatName | 'svg' | 'text';

interface SavedFile {
  readonly content: Uint8Array | string;
  readonly extension: string;
  readonly losses: string[];
}

interface Question {
  readonly maze: Uint8Array;
  readonly settings: Settings;
}

export interface Fields {
  /** Each cell's distance, from 1 at the start to 255 at the farthest. 0 is out of reach or out of range. */
  readonly heat?: { readonly levels: Uint8Array; readonly farthest: number };
  /** For each cell, the number of the next one on the way to a goal, or -1. */
  readonly flow?: Int32Array;
}

export const tasks = {
  async read({ input, options }: { input: Uint8Array | string; options: ParseOptions }): Promise<{
    maze: Uint8Array;
    rules?: MovementRules;
    notes: string[];
  }> {
    const parsed = await parseAny(input, options);
    const { grid, rules, inputFormat, assumptions } = parsed;
    checkSize(grid);
    const notes = [`Read ${grid.rows} by ${grid.cols} cells as ${inputFormat}`, ...assumptions];
    return { maze: pack(parsed), rules, notes };
  },

  /** Open ground, with its ends in opposite corners. */
  empty({ rows, cols, kind }: { rows: number; cols: number; kind: GridKind }): Uint8Array {
    const grid = Grid.fromTiles({ rows, cols, open: new Uint8Array(rows * cols).fill(1) });
    const ends = { starts: [{ row: 0, col: 0 }], goals: [{ row: rows - 1, col: cols - 1 }] };
    if (kind === 'tiles') return pack({ grid, ...ends });
    const exits = grid.toExits();
    const exitRows = Array.from({ length: rows }, (_, row) =>
      exits.subarray(row * cols, (row + 1) * cols),
    );
    return format({ rows, cols, exitRows, ...ends }, { format: 'binary' });
  },

  fields({ maze: bytes, settings }: Question): Fields {
    const maze = unpack(bytes);
    const field = distancesIn(maze, settings);
    return {
      heat: field && levelsOf(maze.grid, field),
      flow: settings.flow ? flowIn(maze, settings) : undefined,
    };
  },

  save(
    question: Question & { as: SaveFormat; path: Int32Array; jumps?: readonly Jump[] },
  ): SavedFile {
    const { as, settings, jumps } = question;
    const drawn = unpack(question.maze);
    const { grid } = drawn;
    const { blocked, portals, via } = settings;
    const maze = {
      ...drawn,
      rules: isShaped(grid) ? { blocked, portals, via } : rulesOf(settings),
    };
    const cells = Array.from(question.path, (index) => cellAt(grid, index));
    const path = cells.length > 0 ? Object.assign(cells, { jumps }) : undefined;
    if (as === 'text') {
      const drawing = isShaped(grid) ? undefined : write(maze, grid.kind, path);
      return drawing?.losses.length === 0 ? drawing : write(maze, 'json', path);
    }
    if (as !== 'svg' && as !== 'png') return write(maze, as, path);
    const options = { path, heat: distancesIn(maze, settings) };
    const content = as === 'png' ? encodePng(raster(maze, options), maze) : svg(maze, options);
    return { content, extension: as, losses: [] };
  },
};

function write(maze: Maze, as: FormatName, path: Cell[] | undefined): SavedFile {
  const { extension = 'txt', readable } = formats[as];
  const losses = readable ? [] : [`${as} cannot be opened again`];
  return {
    content: format(maze, { format: as, path, onLoss: (loss) => losses.push(loss) }),
    extension,
    losses,
  };
}

function distancesIn({ grid, starts }: Maze, settings: Settings): DistanceField | undefined {
  if (!settings.heat && settings.range === 0) return undefined;
  const rules = rulesOf({ ...settings, via: [] });
  return distanceField(grid, { ...rules, start: starts, maxCost: settings.range || undefined });
}

function levelsOf(grid: Grid, field: DistanceField): Fields['heat'] {
  const farthest = field.at(field.farthest);
  const levels = new Uint8Array(grid.rows * grid.cols).map((_, index) => {
    const distance = field.at(cellAt(grid, index));
    return distance === Infinity ? 0 : 1 + (254 * distance) / (farthest || 1);
  });
  return { levels, farthest };
}

function flowIn({ grid, goals }: Maze, settings: Settings): Int32Array {
  const field = flowField(grid, { ...rulesOf(settings), goal: goals });
  return new Int32Array(grid.rows * grid.cols).map((_, index) => {
    const next = field.next(cellAt(grid, index));
    return next ? indexOf(grid, next) : -1;
  });
}

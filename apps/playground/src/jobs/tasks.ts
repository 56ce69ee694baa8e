// The work that cannot be cut into slices of time.
import { Grid, type GridKind, type MovementRules } from '@mazeworks/core';
import { format, type ParseOptions } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { checkSize, describeSize } from '../model/recipe.js';
import type { Settings } from '../model/settings.js';
import { type Fields, fieldsOf } from './fields.js';
import { pack, unpack } from './packed-maze.js';
import { offersFor, type SavedFile, type SaveFormat, toFile } from './saving.js';

interface Question {
  readonly maze: Uint8Array;
  readonly settings: Settings;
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
    const notes = [`Read ${describeSize(grid)} as ${inputFormat}`, ...assumptions];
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

  fields: ({ maze, settings }: Question): Fields => fieldsOf(unpack(maze), settings),

  offers: ({ maze, settings }: Question): ReturnType<typeof offersFor> =>
    offersFor(unpack(maze), settings),

  save: ({
    maze,
    settings,
    as,
    wantsPath,
  }: Question & { as: SaveFormat; wantsPath: boolean }): SavedFile =>
    toFile(unpack(maze), settings, as, wantsPath),
};

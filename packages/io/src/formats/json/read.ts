import { type Cell, Grid, type GridKind, type Opening } from '@mazeworks/core';
import { Bit, gridFrom } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { checkOpening } from '../../ends/check-opening.js';
import { malformed } from '../../parse-error.js';
import type { Reading } from '../codec.js';
import { readStoredRules } from '../stored.js';
import { type Fields, isTooDeep, ownFields, Version, WALLED_CELLS } from './layout.js';
import { readShapedGrid } from './shaped.js';

type Layout = Partial<Pick<Grid, 'shape' | 'levels'>>;

export function readOwnJson(fields: Fields): Reading {
  const { version, kind, rows, cols } = fields;
  if (version !== Version.Square && version !== Version.Shaped && version !== Version.WithRules) {
    throw malformed(
      `this maze is of version ${JSON.stringify(version)}, and this Mazeworks reads versions 1 to 3`,
    );
  }
  const isSquare = (fields.shape ?? 'square') === 'square' && (fields.levels ?? 1) === 1;
  const isShaped = version !== Version.Square && !isSquare;
  if (version === Version.Shaped && isSquare)
    throw malformed('a maze of version 2 has a shape or levels');
  const own = ownFields(version);
  const metadata = Object.fromEntries(Object.entries(fields).filter(([it]) => !own.includes(it)));
  if (isTooDeep(metadata)) throw malformed('its own fields are nested too deeply');
  if (kind !== 'walls' && kind !== 'tiles') throw malformed('"kind" must be "walls" or "tiles"');
  const size = { rows: rows as number, cols: cols as number };
  checkSize(size);
  const hasExitCodes = isShaped && kind === 'walls';
  const isRow = (row: unknown): boolean =>
    (row as { length?: unknown } | null)?.length ===
    size.cols * (hasExitCodes && typeof row === 'string' ? 2 : 1);
  const table = (name: string, isType: (row: unknown) => boolean): unknown[] => {
    const value = fields[name];
    if (
      Array.isArray(value) &&
      value.length === rows &&
      value.every((row) => isType(row) && isRow(row))
    )
      return value;
    throw malformed(`"${name}" must hold ${size.rows} rows of ${size.cols}`);
  };
  const list = (name: string): Cell[] => {
    const value = fields[name] ?? [];
    if (Array.isArray(value)) return value as Cell[];
    throw malformed(`"${name}" must be an array`);
  };

  const lines = table('cells', (row) => typeof row === 'string') as string[];
  const layout = isShaped ? ({ shape: fields.shape, levels: fields.levels } as Layout) : {};
  const grid = hasExitCodes ? readShapedGrid(lines, fields) : readGrid(lines, kind, layout);
  if (isShaped && list('openings').length > 0)
    throw malformed('a maze with a shape or levels has no openings');
  if (fields.weights) grid.setWeights(table('weights', Array.isArray).flat() as number[]);
  return {
    grid,
    starts: checkEnds(grid, list('starts'), 'start'),
    goals: checkEnds(grid, list('goals'), 'goal'),
    openings: (list('openings') as Opening[]).map((opening) => checkOpening(grid, opening)),
    ...(isShaped && { hasNoEnds: true }),
    rules: version === Version.WithRules ? readStoredRules(grid, fields.rules) : undefined,
    metadata,
  };
}

function readGrid(lines: readonly string[], kind: GridKind, layout: Layout): Grid {
  const [rows, cols] = [lines.length, lines[0].length];
  const alphabet = kind === 'walls' ? WALLED_CELLS : '#.';
  const cells = new Uint8Array(rows * cols);
  lines.forEach((line, row) => {
    for (let col = 0; col < cols; col++) {
      const value = (cells[row * cols + col] = alphabet.indexOf(line[col]));
      if (value < 0)
        throw malformed(
          `cell ${row},${col} is ${JSON.stringify(line[col])}, not one of ${alphabet}`,
        );
    }
  });
  if (kind === 'tiles') return Grid.fromTiles({ rows, cols, open: cells, ...layout });
  cells.forEach((cell, index) => {
    const col = index % cols;
    const expected =
      (index >= cols && cells[index - cols] & Bit.South ? Bit.North : 0) |
      (col < cols - 1 && cells[index + 1] & Bit.West ? Bit.East : 0) |
      (index + cols < cells.length && cells[index + cols] & Bit.North ? Bit.South : 0) |
      (col > 0 && cells[index - 1] & Bit.East ? Bit.West : 0);
    if ((cell & Bit.Exits) === expected) return;
    throw malformed(
      `the exits of cell ${(index - col) / cols},${col} do not match those of its neighbours`,
    );
  });
  return gridFrom({ rows, cols, kind, cells, revision: 0 });
}

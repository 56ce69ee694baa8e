import type { Cell, Grid, Maze } from '@mazeworks/core';
import { anyStorageOf, Bit, isShaped, storageOf } from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, checkOptions, is } from '@mazeworks/core/internal/checks';
import { brailleLines, brailleSize } from './braille.js';
import { drawnCells } from './drawn-cells.js';
import { Scene, Shade } from './scene.js';

export interface FrameOptions {
  /** Adds ANSI colours. Every shade has a character of its own as well. */
  readonly color?: boolean;
  /** Where each of many agents is. They are drawn as the letters a to z, over and over. */
  readonly agents?: readonly Cell[];
}

/** What is drawn over the shades, and numbered after them. */
const enum Marker {
  Start = Shade.Path + 1,
  Goal,
  Current,
}

/** For each `Shade` and `Marker`: its character, its ANSI style, and its name in the legend. */
const LOOKS: readonly (readonly [glyph: string, style: string, name: string])[] = [
  [' ', '', ''],
  [' ', '', ''],
  ['x', '36', 'visited'],
  ['.', '2', 'backed out'],
  ['!', '35', 'marked'],
  ['~', '2', 'filled'],
  ['*', '1;33', 'path'],
  ['S', '1;32', 'start'],
  ['E', '1;31', 'goal'],
  ['@', '1;7', 'current'],
];

/** A scene as lines of text. */
export function terminalFrame(scene: Scene, options: FrameOptions = {}): string {
  checkArgument('scene', scene, ['a Scene', (value) => value instanceof Scene]);
  const shades = withMarkers(scene);
  const glyphs = paintedGlyphs(options);
  const { maze } = scene;
  const letters = new Map<number, string>();
  for (const [agent, cell] of (options.agents || []).entries()) {
    const letter = painted(
      String.fromCharCode(97 + (agent % 26)),
      `1;${31 + (agent % 6)}`,
      options,
    );
    letters.set(checkedIndexOf(maze.grid, cell), letter);
  }
  const glyphAt = (index: number): string => letters.get(index) ?? glyphs[shades[index]];
  const lines = isShaped(maze.grid)
    ? brailleLines(maze, glyphAt)
    : maze.grid.kind === 'walls'
      ? wallLines(maze, glyphAt)
      : tileLines(maze.grid, glyphAt, options);
  return `${lines.join('\n')}\n`;
}

/** One line that names the characters of a frame. */
export function terminalLegend(options: FrameOptions = {}): string {
  const entries = paintedGlyphs(options).map((glyph, shade) => `${glyph} ${LOOKS[shade][2]}`);
  return entries.slice(Shade.Visited).join('  ');
}

/** How many lines and characters a frame of this grid takes. */
export function terminalFrameSize(grid: Grid): { lines: number; columns: number } {
  const { rows, cols, kind, shaped } = anyStorageOf(grid);
  if (shaped) return brailleSize(grid);
  return kind === 'walls'
    ? { lines: 2 * rows + 1, columns: 4 * cols + 1 }
    : { lines: rows, columns: 2 * cols };
}

function withMarkers({ maze: { grid, starts, goals }, shades, current }: Scene): Uint8Array {
  const marked = shades.slice();
  for (const start of starts) marked[checkedIndexOf(grid, start, 'start')] = Marker.Start;
  for (const goal of goals) marked[checkedIndexOf(grid, goal, 'goal')] = Marker.Goal;
  if (current) marked[checkedIndexOf(grid, current)] = Marker.Current;
  return marked;
}

function paintedGlyphs(options: FrameOptions): string[] {
  checkOptions(
    'a terminal frame',
    options,
    { color: is.flag, agents: is.array },
    { color: /^colours?$/ },
  );
  return LOOKS.map(([glyph, style]) => painted(glyph, style, options));
}

function painted(glyph: string, style: string, { color }: FrameOptions): string {
  return color && style ? `\x1b[${style}m${glyph}\x1b[0m` : glyph;
}

function tileLines(
  grid: Grid,
  glyphAt: (index: number) => string,
  { color }: FrameOptions,
): string[] {
  const { cells, rows, cols } = storageOf(grid);
  const wall = color ? '██' : '##';
  return Array.from({ length: rows }, (_, row) => {
    let line = '';
    for (let index = row * cols; index < (row + 1) * cols; index++) {
      line += cells[index] & Bit.Solid ? wall : `${glyphAt(index)} `;
    }
    return line;
  });
}

function wallLines(maze: Maze, glyphAt: (index: number) => string): string[] {
  const { rows, cols } = maze.grid;
  const cells = drawnCells(maze);
  const posts = (row: number, side: Bit): string =>
    `+${Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => (cell & side ? '   +' : '---+')).join('')}`;

  const lines = [posts(0, Bit.North)];
  for (let row = 0; row < rows; row++) {
    let line = cells[row * cols] & Bit.West ? ' ' : '|';
    for (let index = row * cols; index < (row + 1) * cols; index++) {
      line += cells[index] & Bit.Solid ? '###' : ` ${glyphAt(index)} `;
      line += cells[index] & Bit.East ? ' ' : '|';
    }
    lines.push(line, posts(row, Bit.South));
  }
  return lines;
}

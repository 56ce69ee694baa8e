import type { Cell, Grid, Maze } from '@mazeworks/core';
import {
  anyStorageOf,
  Bit,
  DIRECTIONS,
  indexOf,
  isShaped,
  storageOf,
} from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, checkOptions, is } from '@mazeworks/core/internal/checks';
import { brailleLines, brailleSize } from './braille.js';
import { drawnCells } from './drawn-cells.js';
import { checkKnowledge, type Knowledge } from './knowledge.js';
import { Scene, Shade } from './scene.js';
import { channelsOf } from './style.js';

export interface FrameOptions {
  /** Adds ANSI colours. Every shade has a character of its own as well. */
  readonly color?: boolean;
  /** Where each of many agents is. They are drawn as the letters a to z, over and over. */
  readonly agents?: readonly Cell[];
  /** Draws a robot with its colours and texts. Walls that it does not know are dotted, and false ones are question marks. */
  readonly knowledge?: Knowledge;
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

/** No wall, one that is not known, one that is only believed in, and one that is known. */
const ACROSS = ['   +', ' . +', '???+', '---+'];
const UPRIGHT = [' ', ':', '?', '|'];
const ARROWS = '↑→↓←↗↘↙↖';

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
  const knowledge = options.knowledge ? checkKnowledge(maze.grid, options.knowledge) : undefined;
  const lines = isShaped(maze.grid)
    ? brailleLines(maze, glyphAt)
    : maze.grid.kind === 'walls'
      ? wallLines(maze, contentsOf(glyphAt, knowledge, options), knowledge?.grid)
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
    { color: is.flag, agents: is.array, knowledge: is.object },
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

/** The three characters in each cell between thin walls. */
function contentsOf(
  glyphAt: (index: number) => string,
  knowledge: Knowledge | undefined,
  options: FrameOptions,
): (index: number) => string {
  const drawn = new Map<number, string>();
  if (knowledge) {
    const { grid, notes, robot } = knowledge;
    for (const { cell, color, text } of notes) {
      const index = indexOf(grid, cell);
      const inside = text
        ? text.slice(0, 3).padStart(2).padEnd(3)
        : ` ${glyphAt(index).replace('\x1b[0m', '')} `;
      // Halved, so that white text can be read on any of them.
      const style = color
        ? `97;48;2;${channelsOf(color)
            .map((it) => it >> 1)
            .join(';')}`
        : '0';
      drawn.set(index, painted(inside, style, options));
    }
    drawn.set(
      indexOf(grid, robot.cell),
      painted(` ${ARROWS[DIRECTIONS.indexOf(robot.heading)]} `, '1;7', options),
    );
  }
  return (index) => drawn.get(index) ?? ` ${glyphAt(index)} `;
}

function wallLines(maze: Maze, contentAt: (index: number) => string, known?: Grid): string[] {
  const { rows, cols } = maze.grid;
  const cells = drawnCells(maze);
  const believed = known ? drawnCells({ ...maze, grid: known }) : cells;
  const wall = (index: number, side: Bit, looks: readonly string[]): string =>
    looks[(cells[index] & side ? 0 : 1) + (believed[index] & side ? 0 : 2)];
  const posts = (row: number, side: Bit): string =>
    `+${Array.from({ length: cols }, (_, col) => wall(row * cols + col, side, ACROSS)).join('')}`;

  const lines = [posts(0, Bit.North)];
  for (let row = 0; row < rows; row++) {
    let line = wall(row * cols, Bit.West, UPRIGHT);
    for (let index = row * cols; index < (row + 1) * cols; index++)
      line +=
        (cells[index] & Bit.Solid ? '###' : contentAt(index)) + wall(index, Bit.East, UPRIGHT);
    lines.push(line, posts(row, Bit.South));
  }
  return lines;
}

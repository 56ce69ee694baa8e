import { type Maze, MazeError, solve } from '@mazeworks/core';
import { checkArgument, checkMaze, checkOptions, is } from '@mazeworks/core/internal/checks';
import type { PictureOptions } from '@mazeworks/render';
import { PAGE_RULES, type PageOptions } from './page.js';
import { type Figure, Printer } from './printer.js';

export interface PdfOptions extends PageOptions, Omit<PictureOptions, 'cellSize'> {
  readonly caption?: string;
}

export interface BookOptions<Puzzle extends Maze = Maze>
  extends PageOptions, Pick<PictureOptions, 'colors'> {
  /** How many mazes share a page. Defaults to 1. */
  readonly perPage?: number;
  /** Adds the answer keys after the last puzzle. */
  readonly solutions?: boolean;
  /** How many keys share a page. Defaults to `perPage`. */
  readonly keysPerPage?: number;
  /** The line above each puzzle, whose numbers start at 1. Defaults to `Maze 1`. */
  readonly caption?: (maze: Puzzle, number: number) => string;
  /** The same for each key. Defaults to `Solution 1`. */
  readonly keyCaption?: (maze: Puzzle, number: number) => string;
}

/** One maze on one page, as `svg` would draw it. */
export function pdf(maze: Maze, options: PdfOptions = {}): Uint8Array {
  checkOptions('pdf', options, {
    ...PAGE_RULES,
    caption: is.string,
    colors: is.object,
    rules: is.object,
  });
  const printer = new Printer(options);
  printer.addPage([{ maze, drawn: options, caption: options.caption || '' }], 1, false);
  return printer.finish();
}

/** Numbered puzzles on numbered pages, and then their keys. */
export function pdfBook<Puzzle extends Maze>(
  mazes: Iterable<Puzzle>,
  options: BookOptions<Puzzle> = {},
): Uint8Array {
  checkArgument('mazes', mazes, is.iterable);
  checkOptions('pdfBook', options, {
    ...PAGE_RULES,
    perPage: is.whole(1, 100),
    keysPerPage: is.whole(1, 100),
    solutions: is.flag,
    caption: is.callable,
    keyCaption: is.callable,
    colors: is.object,
  });
  const { colors, solutions } = options;
  const perPage = options.perPage || 1;
  const keysPerPage = options.keysPerPage || perPage;
  const captionOf = options.caption || ((_, number) => `Maze ${number}`);
  const keyCaptionOf = options.keyCaption || ((_, number) => `Solution ${number}`);
  const printer = new Printer(options);
  const keys: Figure[] = [];
  const page: Figure[] = [];
  let number = 0;
  for (const maze of mazes) {
    checkMaze(maze);
    page.push(figure(maze, { colors }, captionOf(maze, ++number)));
    if (page.length === perPage) printer.addPage(page.splice(0), perPage, true);
    if (!solutions) continue;
    const { path } = solve(maze.grid, { ...maze.rules, start: maze.starts, goal: maze.goals });
    if (!path) throw new MazeError('invalid-option', `maze ${number} has no solution to print`);
    keys.push(figure(maze, { colors, path }, keyCaptionOf(maze, number)));
  }
  if (number === 0) throw new MazeError('invalid-option', 'a book needs at least one maze');
  if (page.length > 0) printer.addPage(page, perPage, true);
  for (let first = 0; first < keys.length; first += keysPerPage)
    printer.addPage(keys.slice(first, first + keysPerPage), keysPerPage, true);
  return printer.finish();
}

function figure(maze: Maze, drawn: Figure['drawn'], caption: string): Figure {
  checkArgument('each caption', caption, is.string);
  return { maze, drawn, caption };
}

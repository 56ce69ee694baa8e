// A maze as a file, and what each format would make of it.
import { explain, type Maze, MazeError, type Path, solvers } from '@mazeworks/core';
import { type FormatName, formats } from '@mazeworks/io';
import { encodePng, format, formatChunks } from '@mazeworks/io/png';
import { type PictureOptions, raster, svg } from '@mazeworks/render';
import { inPageTerms } from '../model/labels.js';
import { rulesOf } from '../model/rules.js';
import type { Settings } from '../model/settings.js';
import { distancesIn } from './fields.js';

/** `text` is a drawing where that loses nothing, and otherwise JSON. */
export type SaveFormat = FormatName | 'svg' | 'text';

export interface SavedFile {
  readonly content: Uint8Array | string;
  readonly extension: string;
  readonly losses: string[];
}

/** Each format that can hold the maze, with what it would lose. */
export function lossesByFormat(
  maze: Maze,
  settings: Settings,
): Partial<Record<FormatName, string[]>> {
  const ruled = { ...maze, rules: rulesOf(settings) };
  const entries = (Object.keys(formats) as FormatName[]).flatMap((name) => {
    // A PNG holds everything, and would be drawn whole to say so.
    const losses = name === 'png' ? [] : lossesIn(ruled, name);
    return losses ? [[name, losses] as const] : [];
  });
  return Object.fromEntries(entries);
}

export function toFile(
  drawn: Maze,
  settings: Settings,
  as: SaveFormat,
  hasPath: boolean,
): SavedFile {
  const maze = { ...drawn, rules: rulesOf(settings) };
  const path = hasPath ? unlessRefused(() => pathIn(maze, settings)) : undefined;
  const losses = hasPath && !path ? ['there is no path to put in it'] : [];
  if (as === 'svg' || as === 'png') {
    const options = { path, heat: unlessRefused(() => distancesIn(drawn, settings)) };
    return {
      content: as === 'png' ? pngOf(maze, options) : svg(maze, options),
      extension: as,
      losses,
    };
  }
  const { kind } = maze.grid;
  const name = as !== 'text' ? as : lossesIn(maze, kind)?.length === 0 ? kind : 'json';
  const content = format(maze, { format: name, path, onLoss: noteIn(losses, name) });
  return { content, extension: formats[name].extension ?? 'txt', losses };
}

/** A picture of a large maze may have too many pixels. The format's own has the fewest that show it. */
function pngOf(maze: Maze, options: PictureOptions): Uint8Array {
  const picture = unlessRefused(() => raster(maze, options));
  return picture ? encodePng(picture, maze) : format(maze, { format: 'png', path: options.path });
}

/** Undefined if the format refuses the maze. A writer says both before its first chunk. */
function lossesIn(maze: Maze, name: FormatName): string[] | undefined {
  return unlessRefused(() => {
    const losses: string[] = [];
    const chunks = formatChunks(maze, { format: name, onLoss: noteIn(losses, name) });
    chunks[Symbol.iterator]().next();
    return losses;
  });
}

function noteIn(losses: string[], name: FormatName): (loss: string) => void {
  if (!formats[name].readable) losses.push(`${name} cannot be opened again`);
  return (loss) => losses.push(inPageTerms(loss));
}

/** The path that the first solver ends on, wherever the page's own run of it stands. */
function pathIn({ grid, starts, goals, rules }: Maze, settings: Settings): Path | undefined {
  const solver = solvers[settings.solvers[0]];
  const run = explain(grid, { ...rules, start: starts, goal: goals, solver });
  run.advance(Infinity);
  return run.result?.path ?? undefined;
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

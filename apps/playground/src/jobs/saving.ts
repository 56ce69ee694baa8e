// A maze as a file, and what each format would make of it.
import { explain, type Maze, MazeError, type Path, solvers } from '@mazeworks/core';
import { type FormatName, formats } from '@mazeworks/io';
import { encodePng, format, formatChunks } from '@mazeworks/io/png';
import { raster, svg } from '@mazeworks/render';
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

/** What a format would make of a maze. */
export interface Offer {
  readonly losses: readonly string[];
  readonly showsPath: boolean;
}

/** It leaves out the formats that refuse the maze. */
export function offersFor(drawn: Maze, settings: Settings): Partial<Record<string, Offer>> {
  const maze = { ...drawn, rules: rulesOf(settings) };
  const picture = { losses: [], showsPath: true };
  const offers: Partial<Record<string, Offer>> = { svg: picture, png: picture };
  for (const name of Object.keys(formats) as FormatName[]) {
    const losses = name !== 'png' && lossesIn(maze, name);
    if (losses) offers[name] = { losses, showsPath: formats[name].showsPath };
  }
  return { ...offers, text: offers[textFormatOf(maze, offers[maze.grid.kind]?.losses)] };
}

export function toFile(
  drawn: Maze,
  settings: Settings,
  as: SaveFormat,
  wantsPath: boolean,
): SavedFile {
  const maze = { ...drawn, rules: rulesOf(settings) };
  const name = as === 'text' ? textFormatOf(maze, lossesIn(maze, maze.grid.kind)) : as;
  const hasPath = wantsPath && (name === 'svg' || name === 'png' || formats[name].showsPath);
  const path = hasPath ? unlessRefused(() => pathIn(maze, settings)) : undefined;
  const losses = hasPath && !path ? ['there is no path to put in it'] : [];
  if (name !== 'svg' && name !== 'png') {
    const content = format(maze, { format: name, path, onLoss: noteIn(losses, name) });
    return { content, extension: formats[name].extension ?? 'txt', losses };
  }
  const options = { path, heat: unlessRefused(() => distancesIn(drawn, settings)) };
  if (name === 'svg') return { content: svg(maze, options), extension: name, losses };
  const picture = unlessRefused(() => raster(maze, options));
  if (!picture) losses.push('at this size the picture shows only the walls');
  const content = picture ? encodePng(picture, maze) : format(maze, { format: name });
  return { content, extension: name, losses };
}

/** `drawingLosses` are those of the format that is named as the grid's kind. */
function textFormatOf({ grid }: Maze, drawingLosses: readonly string[] | undefined): FormatName {
  return drawingLosses?.length === 0 ? grid.kind : 'json';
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
  const solver = solvers[settings.demo === 'none' ? settings.solvers[0] : 'auto'];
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

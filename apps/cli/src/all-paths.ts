import {
  countShortestPaths,
  type Route,
  type RouteOptions,
  shortestPaths,
  simplePaths,
  type SolveResult,
} from '@mazeworks/core';
import { formatChunks, type FormatName, type ParsedMaze } from '@mazeworks/io';
import { type Command, Option } from 'commander';
import { cellText, toCount } from './arguments.js';
import { fitsOutput } from './drawing.js';
import { type Chunks, write } from './output.js';
import { chooseFormat, drawingFormat, isDrawing, type OutputFlags } from './output-format.js';
import { arrayJson, count, measures, pathJson, summaryJson } from './summary.js';

export interface AllPathsFlags extends OutputFlags {
  all?: true;
  shortest?: true;
  limit?: number;
  path?: true;
  json?: true;
}

export function withAllPaths(command: Command): Command {
  const all = new Option('--all', 'list every path that enters no cell twice');
  return command
    .addOption(
      all.conflicts([
        'solver',
        'nearest',
        'tolerance',
        'maxVisited',
        'visited',
        'steps',
        'animate',
        'trace',
        'out',
      ]),
    )
    .option('--shortest', 'with --all: only the shortest, and how many there are')
    .option('--limit <n>', 'with --all: stop after this many', toCount);
}

export function printAllPaths(
  maze: ParsedMaze,
  route: RouteOptions,
  best: SolveResult,
  flags: AllPathsFlags,
): Promise<void> {
  const total = flags.shortest && countShortestPaths(maze.grid, route);
  const listing = new Listing(
    (flags.shortest ? shortestPaths : simplePaths)(maze.grid, route),
    flags.limit,
  );
  if (!flags.json) {
    const format = chooseFormat(flags, drawingFormat(maze, flags));
    const drawing =
      !flags.path && isDrawing(format) && format !== 'braille' && fitsOutput(maze.grid, format)
        ? format
        : undefined;
    return write(asText(maze, listing, drawing, total));
  }
  return write(
    summaryJson(maze, best, {
      ...(total !== undefined && { shortestPaths: [`"${total}"`] }),
      paths: arrayJson(listing, ({ path }) => pathJson(path)),
      truncated: listing.truncatedJson(),
    }),
  );
}

/** The first routes, and afterwards whether any were left out. */
class Listing implements Iterable<Route> {
  listed = 0;
  truncated = false;
  readonly #routes: Iterable<Route>;
  readonly #limit: number;

  constructor(routes: Iterable<Route>, limit = Infinity) {
    this.#routes = routes;
    this.#limit = limit;
  }

  *[Symbol.iterator](): Iterator<Route> {
    for (const route of this.#routes) {
      this.truncated = this.listed === this.#limit;
      if (this.truncated) return;
      this.listed++;
      yield route;
    }
  }

  /** Lazy, since it is known only once the routes have been written. */
  *truncatedJson(): Chunks {
    yield String(this.truncated);
  }
}

function* asText(
  maze: ParsedMaze,
  listing: Listing,
  format: FormatName | undefined,
  total: bigint | undefined,
): Chunks {
  for (const route of listing) {
    yield `Path ${listing.listed}: ${measures(route)}\n`;
    if (format) yield* formatChunks(maze, { format, path: route.path, wallDigit: maze.wallDigit });
    else yield `${Array.from(route.path, cellText).join(' ')}\n`;
    yield '\n';
  }
  if (listing.listed === 0) yield 'There is no path.\n';
  else if (total !== undefined)
    yield `Listed ${listing.listed} of ${count(total, 'shortest path')}.\n`;
  else
    yield `${count(listing.listed, 'path')}${listing.truncated ? ' listed; there are more' : ' in all'}.\n`;
}

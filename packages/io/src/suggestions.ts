// A refusal offers only options that were tried and that read the file.
import { type Cell, MazeError } from '@mazeworks/core';
import type { ParseOptions } from './options.js';
import type { ParsedMaze } from './parse.js';
import { ParseError } from './parse-error.js';
import { type EndName, Source } from './source.js';

/** Each is a reading of the whole file. */
const MOST_TRIALS = 12;
const MOST_OFFERED = 4;

export function withCheckedSuggestions(
  source: Source,
  read: (source: Source) => ParsedMaze,
): ParsedMaze {
  try {
    return read(source);
  } catch (error) {
    if (!(error instanceof ParseError) || error.suggestions.length === 0) throw error;
    const offers = new Map<string, { options: ParseOptions; missing: EndName[] }>();
    const waiting = [...error.suggestions];
    // Options that settle one doubt may meet another, whose own suggestions are then added to them.
    for (const [trial, options] of waiting.entries()) {
      if (trial === MOST_TRIALS || offers.size === MOST_OFFERED) break;
      try {
        const maze = read(new Source(source.bytes, { ...source.options, ...options }));
        const isOpen = (cell: Cell): boolean => maze.grid.isOpen(cell);
        const missing = (['start', 'goal'] as const).filter(
          (it) => maze[`${it}Origin`] === 'unknown',
        );
        if (maze.starts.every(isOpen) && maze.goals.every(isOpen))
          offers.set(JSON.stringify(options), { options, missing });
      } catch (next) {
        if (!(next instanceof MazeError)) throw next;
        const more = next instanceof ParseError ? next.suggestions : [];
        waiting.push(...more.map((it) => ({ ...options, ...it })));
      }
    }
    const kept = [...offers.values()];
    throw error.suggesting(
      kept.map(({ options }) => options),
      kept.map(({ missing }) => missing),
    );
  }
}

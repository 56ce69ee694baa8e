import type { Cell } from '@mazeworks/core';
import {
  cellList,
  checkCell,
  checkOptions,
  type OptionRules,
  invalidOption,
  is,
} from '@mazeworks/core/internal/checks';
import type { InputFormatName } from './formats/names.js';
import { graphemes } from './text/graphemes.js';

/** What the caller knows about a file. It overrides whatever the reader would assume. */
export interface ParseOptions {
  /** Skips detection. */
  readonly format?: InputFormatName;
  /** The symbols that are wall. Alone, it makes every other symbol but a mark floor. */
  readonly wall?: string;
  /** The symbols that are floor. Alone, it makes every other symbol but a mark wall. */
  readonly open?: string;
  /** The cells to start from, or the symbols that mark them. */
  readonly start?: Cell | readonly Cell[] | string;
  /** The cells to reach, or the symbols that mark them. */
  readonly goal?: Cell | readonly Cell[] | string;
  /** Reads `^ > v <` and `↑ → ↓ ←` as one-way cells. */
  readonly arrows?: boolean;
  /** Which maze to read from a file that holds several, from 0. */
  readonly index?: number;
  /** Reads a picture as square tiles of this many pixels, whatever it shows. */
  readonly tileSize?: number;
  /** In a robot's map, whether space that was never seen may be crossed. Defaults to `barred`. */
  readonly unknown?: 'barred' | 'open';
  /** Refuses input whose reading would take more than about this many bytes. */
  readonly maxMemory?: number;
}

export interface StreamOptions extends ParseOptions {
  /** Give it where it is known: it saves memory, and exposes a short file sooner. */
  readonly byteLength?: number;
  /** For `parseAny`: gives a file that this one names, such as a ROS map's picture or a Tiled map's tile set. */
  readonly readFile?: (name: string) => Promise<Uint8Array>;
  /** Decodes a `.maze` file straight into shared memory, so that threads need no copy of its grid. */
  readonly shared?: boolean;
  /** Hears the size of a `.maze` file's grid before that is allocated, and may throw to refuse it. */
  readonly onSize?: (size: { rows: number; cols: number }, weightBytes: number) => void;
}

/** Returns a copy, since a stream's options are read long after the call. */
export function checkParseOptions<Options extends ParseOptions>(
  options: Options,
  moreRules?: OptionRules,
): Options {
  const { anything } = is;
  checkOptions('a reader', options, {
    ...moreRules,
    format: anything,
    wall: anything,
    open: anything,
    start: anything,
    goal: anything,
    arrows: is.flag,
    index: is.whole(0),
    tileSize: is.whole(1),
    unknown: is.oneOf(['barred', 'open']),
    maxMemory: is.amount,
  });
  checkSymbols(options);
  const copyOf = (role: 'start' | 'goal'): Cell[] | string | undefined => {
    const ends = options[role] ?? false;
    if (ends === false) return undefined;
    if (typeof ends === 'string' && ends !== '') return ends;
    return cellList(ends as Cell).map((end) => {
      checkCell(end, role);
      return { row: end.row, col: end.col };
    });
  };
  return { ...options, start: copyOf('start'), goal: copyOf('goal') };
}

export function checkStreamOptions(given: StreamOptions): StreamOptions {
  return checkParseOptions(given, {
    byteLength: is.whole(0, Number.MAX_SAFE_INTEGER),
    readFile: is.callable,
    onSize: is.callable,
    shared: is.flag,
  });
}

function checkSymbols({ wall, open }: ParseOptions): void {
  for (const [name, symbols] of Object.entries({ wall, open })) {
    if (symbols === undefined || (typeof symbols === 'string' && symbols !== '')) continue;
    throw invalidOption(name, 'a string of one or more characters', symbols);
  }
  // Which symbols a longer string names depends on the file, so the legend checks those.
  if (wall !== undefined && wall === open && graphemes(wall).length === 1)
    throw invalidOption('a wall character', 'absent from the open characters', wall);
}

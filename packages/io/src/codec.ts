import type { Cell, Grid, Opening } from '@mazeworks/core';
import type { Source } from './reading/source.js';
import type { Sheet } from './writing/sheet.js';

/** What the caller knows about a file. It overrides whatever the reader would assume. */
export interface ReadOptions {
  /** The characters that are wall. Alone, it makes every other character but a mark floor. */
  readonly wall?: string;
  /** The characters that are floor. Alone, it makes every other character but a mark wall. */
  readonly open?: string;
  readonly start?: Cell | readonly Cell[];
  readonly goal?: Cell | readonly Cell[];
  /** Which maze of a `jsonl` file to read, from 0. */
  readonly index?: number;
}

/** What a file says, before the rules for missing ends apply. */
export interface Reading {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings?: readonly Opening[];
  /** The format's own custom for unmarked ends, which goes before the border's openings. */
  readonly customaryEnds?: { readonly start: Cell; readonly goals: readonly Cell[] };
  /** The format never implies ends, so the border says nothing. */
  readonly hasNoEnds?: true;
  readonly wallDigit?: 0 | 1;
  readonly metadata?: Readonly<Record<string, unknown>>;
}

/** One file format. */
export interface Codec {
  readonly summary: string;
  readonly extension?: string;
  readonly isBinary?: true;
  /** Whether this maze's weights survive. Absent where no weights do. */
  holdsWeights?(sheet: Sheet): boolean;
  /** Judges by content. Codecs are asked in the order of their table. */
  readonly recognizes?: (source: Source) => boolean;
  /** Absent where the format is only written. */
  readonly read?: (source: Source) => Reading;
  write(sheet: Sheet): Iterable<Uint8Array>;
}

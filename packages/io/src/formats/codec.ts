import type { Cell, Grid, MovementRules, Opening } from '@mazeworks/core';
import type { ParseOptions } from '../options.js';
import type { Source } from '../source.js';
import type { Holdings } from '../writing/losses.js';
import type { WritableMaze } from '../writing/writable-maze.js';
import type { InputFormatName } from './names.js';
import type { MapFrame } from './ros/frame.js';

/** What a file says, before the rules for missing ends apply. */
export interface Reading {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings?: readonly Opening[];
  readonly rules?: MovementRules;
  readonly frame?: MapFrame;
  /** The format's own custom for unmarked ends, which goes before the border's openings. */
  readonly customaryEnds?: { readonly start: Cell; readonly goals: readonly Cell[] };
  /** The format never implies ends, so the border says nothing. */
  readonly hasNoEnds?: true;
  /** Something in the file may be an end, so a closed border does not prove that there is none. */
  readonly mayHideEnds?: boolean;
  /** Where the content, and not the detection, settles the format's name. */
  readonly format?: InputFormatName;
  readonly wallDigit?: 0 | 1;
  readonly metadata?: Readonly<Record<string, unknown>>;
}

export type Read = (source: Source) => Reading;
/** Fetches the libraries and the other files that reading a file needs. */
export type Load = (source: Source) => Promise<Read>;
export type Write = (maze: WritableMaze) => Iterable<Uint8Array>;

/** One file format. */
export interface Codec {
  readonly summary: string;
  readonly extension?: string;
  readonly isBinary?: true;
  /** What survives in it. Whatever else a maze has is reported as lost. */
  readonly holds?: Holdings;
  /** Lines that tell a reader what the drawing may leave in doubt, from the fewest to all of them. */
  readonly headers?: (maze: WritableMaze) => string[];
  /** For a format without such lines: the options that settle that doubt, and the words for it. */
  readonly doubt?: { readonly options: ParseOptions; readonly loss: string };
  /** It lists a solution's cells, where a drawing would mark them. */
  readonly listsPath?: true;
  /** The memory that reading takes for each byte of the file, where that is more than for plain text. */
  readonly bytesPerByte?: number;
  /** Judges by content. Codecs are asked in the order of their table. */
  readonly recognizes?: (source: Source) => boolean;
  /** Absent where the format is only written. */
  readonly read?: Read;
  /** Absent where the format is only read. */
  readonly write?: Write;
}

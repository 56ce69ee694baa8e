import type { Cell, Maze } from '@mazeworks/core';
import type { Fields } from '../jobs/tasks.js';
import type { PassageMarks } from '../model/passage-marks.js';
import type { Settings } from '../model/settings.js';

/** What one canvas shows. */
export interface Scene extends Fields {
  readonly maze: Maze;
  /** A `Shade` for each cell. Absent while the maze is carved. */
  readonly shades?: Uint8Array;
  /** Whether the cells beside visited ones wait in a queue. */
  readonly showsFrontier?: boolean;
  /** The cells that wait, where the shades cannot tell. */
  readonly waiting?: readonly Cell[];
  readonly passageMarks?: PassageMarks;
  readonly settings?: Settings;
  /** Cell numbers. */
  readonly path?: Int32Array;
  readonly walk?: readonly number[];
  readonly current?: Cell;
  /** The cell under the pointer or the keyboard's cursor, and its parent. */
  readonly pointed?: { readonly cell: Cell; readonly parent?: Cell | null };
}

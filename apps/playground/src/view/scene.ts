import type { Cell, Maze } from '@mazeworks/core';
import type { Fields } from '../jobs/fields.js';
import type { PassageMarks } from '../model/passage-marks.js';
import type { Settings } from '../model/settings.js';
import type { Pen } from './pen.js';

/** What one canvas shows. */
export interface Scene extends Fields {
  readonly maze: Maze;
  /** A cell without a passage is then yet to be carved. */
  readonly isCarving?: boolean;
  /** A `Shade` for each cell. */
  readonly shades?: Uint8Array;
  /** Whether the cells beside visited ones wait in a queue. */
  readonly showsFrontier?: boolean;
  /** The cells that wait, where the shades cannot tell. */
  readonly waiting?: readonly Cell[];
  /** Cells to draw the eye to, such as those that a scan has passed. */
  readonly highlighted?: readonly Cell[];
  readonly passageMarks?: PassageMarks;
  readonly settings?: Settings;
  /** Cell numbers. */
  readonly path?: Int32Array;
  readonly walk?: readonly number[];
  readonly current?: Cell;
  /** Where Wilson's maze began. */
  readonly root?: Cell;
  /** The entrance of a portal whose exit is yet to be picked. */
  readonly portalFrom?: Cell;
  /** The cell under the pointer or the keyboard's cursor, and its parent. */
  readonly pointed?: { readonly cell: Cell; readonly parent?: Cell | null };
  /** A demo's own drawing, below the paths and above the ends. */
  paintUnder?(pen: Pen): void;
  paintOver?(pen: Pen): void;
}

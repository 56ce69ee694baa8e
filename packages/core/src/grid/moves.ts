import { invalidOption } from '../errors.js';
import { Bit, COL_STEP, Heading, indexSteps, ROW_STEP } from './directions.js';
import { type Grid, storageOf } from './grid.js';

/**
 * When a diagonal move is allowed, by the two ways round it:
 *
 *     no-cutting  . .    cut-corners  # .    squeeze  # .
 *                 . .                 . .             . #
 */
export type DiagonalRule = 'no-cutting' | 'cut-corners' | 'squeeze';

export const DIAGONAL_RULES: readonly DiagonalRule[] = ['no-cutting', 'cut-corners', 'squeeze'];

export interface MoveOptions {
  /** Allows diagonal moves, at √2 times the cost. `true` means `no-cutting`. */
  readonly diagonal?: boolean | DiagonalRule;
}

export function checkDiagonal({ diagonal = false }: MoveOptions): DiagonalRule | false {
  if (diagonal === true) return 'no-cutting';
  if (diagonal === false || DIAGONAL_RULES.includes(diagonal)) return diagonal;
  throw invalidOption('diagonal', `true, false or one of ${DIAGONAL_RULES.join(', ')}`, diagonal);
}

/** The legal moves of a grid and what they cost. Cells go by number, and every move can be reversed. */
export class Moves {
  readonly steps: Int32Array;
  readonly #cells: Uint8Array;
  readonly #cols: number;
  readonly #weights: Float64Array | undefined;
  readonly #diagonal: boolean;
  readonly #cuts: boolean;
  readonly #squeezes: boolean;

  constructor(grid: Grid, rule: DiagonalRule | false) {
    const { cells, cols, kind, weights } = storageOf(grid);
    this.steps = indexSteps(cols);
    this.#cells = cells;
    this.#cols = cols;
    this.#weights = weights?.values;
    this.#diagonal = rule !== false;
    this.#cuts = rule !== 'no-cutting';
    // Thin walls that meet leave no gap to squeeze through.
    this.#squeezes = rule === 'squeeze' && kind === 'tiles';
  }

  /** One bit for each heading that may be taken. */
  from(cell: number): number {
    const exits = this.#cells[cell] & Bit.Exits;
    return this.#diagonal ? exits | this.#diagonalsFrom(cell, exits) : exits;
  }

  /** The cost of entering `cell` on `heading`. */
  costInto(cell: number, heading: number): number {
    const length = heading > Heading.West ? Math.SQRT2 : 1;
    return this.#weights ? length * this.#weights[cell] : length;
  }

  #diagonalsFrom(cell: number, exits: number): number {
    if (this.#squeezes) return this.#openDiagonals(cell);
    const cells = this.#cells;
    const cols = this.#cols;
    // Bit h of each: the diagonal after heading h is reached by going h first, or by going h last.
    const north = exits & Bit.North ? cells[cell - cols] : 0;
    const east = exits & Bit.East ? cells[cell + 1] : 0;
    const south = exits & Bit.South ? cells[cell + cols] : 0;
    const west = exits & Bit.West ? cells[cell - 1] : 0;
    const clockwise =
      (((north & Bit.East) | (east & Bit.South) | (south & Bit.West)) >> 1) |
      ((west & Bit.North) << 3);
    const anticlockwise =
      (east & Bit.North) | (south & Bit.East) | (west & Bit.South) | (north & Bit.West);

    return (this.#cuts ? clockwise | anticlockwise : clockwise & anticlockwise) << 4;
  }

  #openDiagonals(cell: number): number {
    const cells = this.#cells;
    let moves = 0;
    for (let heading = 4; heading < 8; heading++) {
      const col = (cell % this.#cols) + COL_STEP[heading];
      const next = cell + ROW_STEP[heading] * this.#cols + COL_STEP[heading];
      const isOnGrid = col >= 0 && col < this.#cols && next >= 0 && next < cells.length;
      if (isOnGrid && !(cells[next] & Bit.Solid)) moves |= 1 << heading;
    }
    return moves;
  }
}

import { invalidOption } from '../errors/arguments.js';
import { checkOptions, type OtherNames } from '../errors/options.js';
import * as is from '../errors/rules.js';

/**
 * When a diagonal move is allowed, by the two ways round it:
 *
 *     no-cutting  . .    cut-corners  # .    squeeze  # .
 *                 . .                 . .             . #
 */
export type DiagonalRule = 'no-cutting' | 'cut-corners' | 'squeeze';

export const diagonalRules: readonly DiagonalRule[] = ['no-cutting', 'cut-corners', 'squeeze'];

export interface MoveOptions {
  /** Allows diagonal moves, at √2 times the cost. `true` means `no-cutting`. */
  readonly diagonal?: boolean | DiagonalRule;
}

/** From PathFinding.js, EasyStar, rot.js and python-pathfinding, and our own `--corners`. */
export const OTHER_MOVE_NAMES: OtherNames = {
  diagonal:
    /^(allow|enable|use|can|with)?(move)?diag(onal(ly)?)?(move(ment)?)?s?(allowed|enabled)?$|^(topology|eightway)$/,
  'diagonal with a rule, such as cut-corners': /^(dontcross|cross|cut)?corners$|cornercutting$/,
};

/** For a function whose only option is `diagonal`. */
export function checkMoveOptions(options: MoveOptions): DiagonalRule | false {
  checkOptions(options, { diagonal: is.anything }, OTHER_MOVE_NAMES);
  return checkDiagonal(options);
}

export function checkDiagonal({ diagonal = false }: MoveOptions): DiagonalRule | false {
  if (diagonal === true) return 'no-cutting';
  if (diagonal === false || diagonalRules.includes(diagonal)) return diagonal;
  throw invalidOption('diagonal', `true, false or one of ${diagonalRules.join(', ')}`, diagonal);
}

import { type Cell, Grid, solve } from '@mazeworks/core';
import { cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';

/** A matrix before it is known which digit blocks. Any value above 1 is floor either way. */
export interface Digits extends Size {
  readonly values: Uint8Array;
}

export type Verdict =
  | { readonly wall: 0 | 1; readonly reason: string }
  | { readonly wall: undefined; readonly reason: string };

/** Weighs the evidence for which digit is the wall. All that there is must agree. */
export function inferWallDigit(digits: Digits, ends: readonly Cell[]): Verdict {
  const { values } = digits;
  const clues: { wall: 0 | 1; reason: string }[] = [];
  const floorIs = (digit: number, reason: string): void => {
    if (digit <= 1) clues.push({ wall: digit === 0 ? 1 : 0, reason });
  };

  const hasLattice = isLattice(digits);
  if (!hasLattice && !(values.includes(0) && values.includes(1))) {
    return { wall: values.includes(1) ? 0 : 1, reason: 'it never occurs' };
  }
  for (const digit of new Set(ends.map((end) => values[indexOf(digits, end)]))) {
    floorIs(digit, `an end stands on a ${digit}`);
  }
  const corner = values[0];
  let doubt = 'the two corners are not the same digit';
  if (hasLattice) {
    floorIs(1 - corner, `the ${corner}s form a lattice`);
  } else if (corner <= 1 && corner === values[values.length - 1]) {
    if (isFrame(digits)) doubt = `the border of ${corner}s may be a wall or a way round`;
    else floorIs(corner, `both corners are ${corner}`);
  }

  if (clues.length === 0) return { wall: undefined, reason: doubt };
  const rival = clues.find(({ wall }) => wall !== clues[0].wall);
  return rival ? { wall: undefined, reason: `${clues[0].reason}, but ${rival.reason}` } : clues[0];
}

/** A thin-wall maze drawn as tiles: the corner's digit on every post, and in no room. */
function isLattice({ rows, cols, values }: Digits): boolean {
  if (rows % 2 === 0 || cols % 2 === 0 || Math.min(rows, cols) < 3 || rows * cols < 15)
    return false;
  const post = values[0];
  for (let row = 0; row < rows; row++) {
    const onPosts = row % 2 === 0;
    for (let col = row % 2; col < cols; col += 2) {
      if ((values[row * cols + col] === post) !== onPosts) return false;
    }
  }
  return post <= 1;
}

/**
 * Whether the corner's digit may be an outer wall: it closes the border, or nearly does
 * while the other digit forms passages and not scattered blocks.
 */
function isFrame(digits: Digits): boolean {
  const { values } = digits;
  const frame = values[0];
  const border = SIDES.flatMap((side) => cellsAlong(digits, side).slice(1, -1));
  const gaps = border.filter((cell) => values[indexOf(digits, cell)] !== frame);
  const otherCorners = [values[digits.cols - 1], values[values.length - digits.cols]];
  if (Math.min(digits.rows, digits.cols) < 3) return false;
  if (otherCorners.some((digit) => digit !== frame)) return false;
  if (gaps.length === 0) return true;
  if (gaps.length > (border.length + 4) / 5) return false;

  const open = values.map((value) => Number(value !== frame));
  const total = open.reduce((sum, isOpen) => sum + isOpen, 0);
  const { visited } = solve(Grid.fromTiles({ ...digits, open }), { start: gaps, goal: [] });
  const inside = (digits.rows - 2) * (digits.cols - 2);
  return visited > total / 2 && visited - gaps.length >= inside / 4;
}

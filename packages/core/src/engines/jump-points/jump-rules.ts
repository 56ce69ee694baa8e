import type { Cell } from '../../topology/cell.js';
import { COL_STEP, Heading, ROW_STEP } from '../../topology/square.js';
import type { Query } from '../../search/solver.js';
import { type BitPlane, createBitPlanes } from './bit-planes.js';

/**
 * The pruning rules of jump point search. Of many equal routes it follows only the canonical one, which
 * makes its sweeping moves first: diagonals, or where there are none, vertical moves. A sweep scans the
 * straight lines that branch from each of its tiles, and a scan stops only at a forced neighbour.
 */
export class JumpRules {
  readonly #byRow: BitPlane;
  readonly #byColumn: BitPlane;
  readonly #diagonal: boolean;
  readonly #goalsByRow: GoalsByLine;
  readonly #goalsByColumn: GoalsByLine;

  constructor(query: Query) {
    const { byRow, byColumn } = query.reuse(createBitPlanes);
    this.#byRow = byRow;
    this.#byColumn = byColumn;
    this.#diagonal = query.diagonal !== false;
    this.#goalsByRow = new GoalsByLine(query.goals, 'row', 'col');
    this.#goalsByColumn = new GoalsByLine(query.goals, 'col', 'row');
  }

  /** One bit for each heading worth a jump from a tile reached on `arrival`, which is -1 at a start. */
  headings(row: number, col: number, arrival: number): number {
    if (arrival < 0) return this.#diagonal ? 0xff : 0x0f;
    if (arrival > Heading.West)
      return (1 << arrival) | (1 << (arrival & 3)) | (1 << ((arrival + 1) & 3));
    let headings = 1 << arrival;
    for (let turn = 1; turn <= 3; turn += 2) {
      const side = (arrival + turn) & 3;
      const isForced = !this.#byRow.isOpen(
        row + ROW_STEP[side] - ROW_STEP[arrival],
        col + COL_STEP[side] - COL_STEP[arrival],
      );
      if (isForced || this.#sweeps(arrival)) headings |= 1 << side;
      if (isForced && this.#diagonal) headings |= 16 << (turn === 1 ? arrival : side);
    }
    return headings;
  }

  /** The number of moves to the next jump point on a heading, or 0 if there is none. */
  jump(row: number, col: number, heading: number): number {
    const rowStep = ROW_STEP[heading];
    const colStep = COL_STEP[heading];
    if (!this.#sweeps(heading))
      return rowStep === 0
        ? this.#alongRow(row, col, colStep)
        : this.#alongColumn(row, col, rowStep);
    const plane = this.#byRow;
    for (let moves = 1; ; moves++) {
      if (!plane.isOpen(row + rowStep, col) || !plane.isOpen(row, col + colStep)) return 0;
      row += rowStep;
      col += colStep;
      if (!plane.isOpen(row, col)) return 0;
      const branches = this.#diagonal
        ? this.#alongRow(row, col, colStep) || this.#alongColumn(row, col, rowStep)
        : this.#alongRow(row, col, 1) || this.#alongRow(row, col, -1);
      if (branches > 0 || this.isGoal(row, col)) return moves;
    }
  }

  isGoal(row: number, col: number): boolean {
    return this.#goalsByRow.has(row, col);
  }

  #sweeps(heading: number): boolean {
    return this.#diagonal ? heading > Heading.West : (heading & 1) === 0;
  }

  #alongRow(row: number, col: number, direction: number): number {
    return run(this.#byRow, this.#goalsByRow, row, col, direction);
  }

  #alongColumn(row: number, col: number, direction: number): number {
    return run(this.#byColumn, this.#goalsByColumn, col, row, direction);
  }
}

/** The moves along a line to the first goal or forced neighbour, or 0 if a wall comes first. */
function run(
  plane: BitPlane,
  goals: GoalsByLine,
  line: number,
  from: number,
  direction: number,
): number {
  const stop = direction > 0 ? plane.scanForwards(line, from) : plane.scanBackwards(line, from);
  const moves = Math.abs(stop - from);
  const toGoal = goals.mayBeOn(line) ? goals.movesToFirst(line, from, direction, moves) : 0;
  return toGoal > 0 || !plane.isOpen(line, stop) ? toGoal : moves;
}

class GoalsByLine {
  readonly #positions = new Map<number, number[]>();
  /** A bit for each line with a goal, modulo 32. It spares nearly every scan a look in the map. */
  #lines = 0;

  constructor(goals: readonly Cell[], line: keyof Cell, position: keyof Cell) {
    for (const goal of goals) {
      const positions = this.#positions.get(goal[line]) ?? [];
      positions.push(goal[position]);
      this.#positions.set(goal[line], positions);
      this.#lines |= 1 << goal[line];
    }
  }

  mayBeOn(line: number): boolean {
    return ((this.#lines >> line) & 1) === 1;
  }

  has(line: number, position: number): boolean {
    return this.mayBeOn(line) && (this.#positions.get(line)?.includes(position) ?? false);
  }

  /** 0 unless a goal lies ahead within `reach`. */
  movesToFirst(line: number, from: number, direction: number, reach: number): number {
    let first = 0;
    for (const position of this.#positions.get(line) ?? []) {
      const ahead = direction > 0 ? position - from : from - position;
      if (ahead > 0 && ahead <= reach) first = reach = ahead;
    }
    return first;
  }
}

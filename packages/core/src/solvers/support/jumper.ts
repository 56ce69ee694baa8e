import type { Cell } from '../../grid/cell.js';
import { COL_STEP, Heading, ROW_STEP } from '../../grid/directions.js';
import type { Query } from '../../search/solver.js';
import { type BitPlane, createBitPlanes } from './bit-planes.js';

/**
 * The rules of jump point search. Of many equal routes it follows only the one that makes its
 * sweeping moves first: diagonals, or where there are none, vertical moves. A sweep looks along the
 * straight lines that branch from each of its tiles, and a straight line stops only at a turning.
 */
export class Jumper {
  readonly #byRow: BitPlane;
  readonly #byColumn: BitPlane;
  readonly #diagonal: boolean;
  readonly #goalsByRow: Map<number, number[]>;
  readonly #goalsByColumn: Map<number, number[]>;

  constructor(query: Query) {
    const { byRow, byColumn } = query.reuse(createBitPlanes);
    this.#byRow = byRow;
    this.#byColumn = byColumn;
    this.#diagonal = query.diagonal !== false;
    this.#goalsByRow = byLine(query.goals, 'row', 'col');
    this.#goalsByColumn = byLine(query.goals, 'col', 'row');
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
    return this.#goalsByRow.get(row)?.includes(col) ?? false;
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

/** The moves along a line to the first goal or turning, or 0 if a wall comes first. */
function run(
  plane: BitPlane,
  goals: Map<number, number[]>,
  line: number,
  from: number,
  direction: number,
): number {
  const stop = plane.scan(line, from, direction);
  let moves = (stop - from) * direction;
  let found = plane.isOpen(line, stop);
  const positions = goals.get(line);
  for (let index = 0; positions && index < positions.length; index++) {
    const ahead = (positions[index] - from) * direction;
    if (ahead <= 0 || ahead > moves) continue;
    moves = ahead;
    found = true;
  }
  return found ? moves : 0;
}

function byLine(
  cells: readonly Cell[],
  line: keyof Cell,
  position: keyof Cell,
): Map<number, number[]> {
  const lines = new Map<number, number[]>();
  for (const cell of cells) {
    const positions = lines.get(cell[line]) ?? [];
    positions.push(cell[position]);
    lines.set(cell[line], positions);
  }
  return lines;
}

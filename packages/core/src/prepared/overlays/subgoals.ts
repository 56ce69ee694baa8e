// A simple subgoal graph (Uras, Koenig and Hernández, 2013), for open ground without weights. A shortest
// path bends only at the outer corners of walls, so those are the nodes. An edge joins two that have
// nothing between them: no wall, and no other subgoal.
import type { GridStorage } from '../../grid/storage.js';
import { Bit, Heading, indexSteps } from '../../topology/square.js';
import type { Budget, Building } from '../budget.js';
import { type PathBuilder, writeRun } from '../../paths/path-builder.js';
import type { Overlay } from './overlay.js';

/** A clearance must fit 15 bits. */
export const LONGEST_SIDE_FOR_SUBGOALS = 2 ** 15;

export interface SubgoalTables {
  /** One more than a subgoal's number, and 0 for any other cell. */
  readonly numbers: Int32Array;
  readonly nodeCells: Int32Array;
  /** For each cell and straight heading: twice the moves until a wall is next or a subgoal is reached, plus 1 for a subgoal. */
  readonly clearances: Uint16Array;
}

export function isSubgoal({ cells, cols }: GridStorage, cell: number): boolean {
  const exits = cells[cell];
  // A corner is missing where two exits are open, and the neighbour by one lacks the other.
  const north = exits & Bit.North ? cells[cell - cols] : Bit.Exits;
  const south = exits & Bit.South ? cells[cell + cols] : Bit.Exits;
  return (exits & ~(north & south) & (Bit.East | Bit.West)) !== 0;
}

export function* buildSubgoals(
  grid: GridStorage,
  count: number,
  budget: Budget,
): Building<SubgoalTables> {
  const { cells, rows, cols } = grid;
  const tables = {
    numbers: budget.allocate(Int32Array, cells.length),
    nodeCells: budget.allocate(Int32Array, count),
    clearances: budget.allocate(Uint16Array, 4 * cells.length),
  };
  for (let row = 0, found = 0; row < rows; row++) {
    found = numberSubgoals(grid, tables, row * cols, found);
    measureRow(grid, tables, row * cols, Heading.North, Heading.West);
    yield row / rows / 2;
  }
  for (let row = rows - 1; row >= 0; row--) {
    measureRow(grid, tables, row * cols + cols - 1, Heading.South, Heading.East);
    yield 1 - row / rows / 2;
  }
  return tables;
}

function numberSubgoals(
  grid: GridStorage,
  { numbers, nodeCells }: SubgoalTables,
  first: number,
  found: number,
): number {
  for (let cell = first; cell < first + grid.cols; cell++) {
    if (!isSubgoal(grid, cell)) continue;
    nodeCells[found] = cell;
    numbers[cell] = ++found;
  }
  return found;
}

/** Each clearance follows from the neighbour's on that side, so the row is taken away from `sideways`. */
function measureRow(
  { cells, cols }: GridStorage,
  { numbers, clearances }: SubgoalTables,
  first: number,
  upright: number,
  sideways: number,
): void {
  const steps = indexSteps(cols);
  const measure = (cell: number, heading: number): void => {
    if (!((cells[cell] >> heading) & 1)) return;
    const next = cell + steps[heading];
    clearances[4 * cell + heading] = numbers[next] > 0 ? 3 : clearances[4 * next + heading] + 2;
  };
  for (let col = 0, cell = first; col < cols; col++, cell -= steps[sideways]) {
    measure(cell, upright);
    measure(cell, sideways);
  }
}

export class Subgoals implements Overlay {
  readonly nodeCount: number;
  readonly roundingScale = 0;
  readonly #tables: SubgoalTables;
  readonly #cells: Uint8Array;
  readonly #cols: number;
  readonly #steps: Int32Array;
  readonly #diagonal: boolean;

  constructor({ cells, cols }: GridStorage, diagonal: boolean, tables: SubgoalTables) {
    this.nodeCount = tables.nodeCells.length;
    this.#tables = tables;
    this.#cells = cells;
    this.#cols = cols;
    this.#steps = indexSteps(cols);
    this.#diagonal = diagonal;
  }

  forEachEdge(node: number, visit: (other: number, there: number, back: number) => void): void {
    this.#forEachInSight(this.#tables.nodeCells[node], (other, cost) => {
      if (other > node) visit(other, cost, cost);
    });
  }

  forEachAccess(cell: number, _: boolean, visit: (node: number, cost: number) => void): void {
    const number = this.#tables.numbers[cell];
    if (number > 0) visit(number - 1, 0);
    else this.#forEachInSight(cell, visit);
  }

  /** Tries the one route that makes its sweeping moves first. If another is clear, it passes a subgoal. */
  direct(start: number, goal: number): number {
    const cells = this.#cells;
    const { sweep, sweeps, scan, scans } = this.#route(start, goal);
    const step = this.#steps[sweep];
    const needed = exitsFor(sweep);
    let cell = start;
    for (let move = 0; move < sweeps; move++) {
      if ((cells[cell] & needed) !== needed) return Infinity;
      cell += step;
    }
    if (cells[cell] & Bit.Solid) return Infinity;
    for (let left = scans; left > 0;) {
      const moves = this.#tables.clearances[4 * cell + scan] >> 1;
      if (moves === 0) return Infinity;
      cell += moves * this.#steps[scan];
      left -= moves;
    }
    return scans + sweeps * (this.#diagonal ? Math.SQRT2 : 1);
  }

  isDirectBest(): boolean {
    return true;
  }

  writeDirect(start: number, goal: number, writer: PathBuilder): void {
    const { sweep, sweeps, scan, scans } = this.#route(start, goal);
    writeRun(writer, sweep, sweeps);
    writeRun(writer, scan, scans);
  }

  writeAccess(cell: number, isStart: boolean, node: number, writer: PathBuilder): void {
    const subgoal = this.#tables.nodeCells[node];
    this.writeDirect(isStart ? cell : subgoal, isStart ? subgoal : cell, writer);
  }

  writeEdge(from: number, to: number, writer: PathBuilder): void {
    this.writeDirect(this.#tables.nodeCells[from], this.#tables.nodeCells[to], writer);
  }

  /** The sweeping moves are diagonal, or where there are none, vertical. The rest is one straight line. */
  #route(start: number, goal: number): Record<'sweep' | 'sweeps' | 'scan' | 'scans', number> {
    const cols = this.#cols;
    const rowsApart = ((goal / cols) | 0) - ((start / cols) | 0);
    const colsApart = goal - start - rowsApart * cols;
    const upright = rowsApart < 0 ? Heading.North : Heading.South;
    const sideways = colsApart < 0 ? Heading.West : Heading.East;
    const down = Math.abs(rowsApart);
    const across = Math.abs(colsApart);
    if (!this.#diagonal) return { sweep: upright, sweeps: down, scan: sideways, scans: across };
    return {
      sweep: 4 + (sideways === upright + 1 ? upright : sideways),
      sweeps: Math.min(down, across),
      scan: down > across ? upright : sideways,
      scans: Math.abs(down - across),
    };
  }

  /** Sweeps away from a cell and scans to the sides, each scan no longer than those before it. */
  #forEachInSight(origin: number, visit: (node: number, cost: number) => void): void {
    const { numbers, clearances } = this.#tables;
    const cells = this.#cells;
    const steps = this.#steps;
    const diagonal = this.#diagonal;
    for (let heading = diagonal ? 0 : 1; heading < 4; heading += diagonal ? 1 : 2) {
      const clearance = clearances[4 * origin + heading];
      if (clearance & 1)
        visit(numbers[origin + (clearance >> 1) * steps[heading]] - 1, clearance >> 1);
    }
    for (let sweep = diagonal ? 4 : 0; sweep < (diagonal ? 8 : 4); sweep += diagonal ? 1 : 2) {
      const first = diagonal ? sweep & 3 : Heading.East;
      const second = diagonal ? (sweep + 1) & 3 : Heading.West;
      const needed = exitsFor(sweep);
      const step = steps[sweep];
      const length = diagonal ? Math.SQRT2 : 1;
      let firstRoom = roomOf(clearances[4 * origin + first]);
      let secondRoom = roomOf(clearances[4 * origin + second]);
      for (let cell = origin, moves = 1; (cells[cell] & needed) === needed; moves++) {
        cell += step;
        if (cells[cell] & Bit.Solid) break;
        if (numbers[cell] > 0) {
          visit(numbers[cell] - 1, moves * length);
          break;
        }
        const alongFirst = clearances[4 * cell + first];
        if (alongFirst >> 1 <= firstRoom) {
          const scans = alongFirst >> 1;
          if (alongFirst & 1)
            visit(numbers[cell + scans * steps[first]] - 1, scans + moves * length);
          firstRoom = roomOf(alongFirst);
        }
        const alongSecond = clearances[4 * cell + second];
        if (alongSecond >> 1 <= secondRoom) {
          const scans = alongSecond >> 1;
          if (alongSecond & 1)
            visit(numbers[cell + scans * steps[second]] - 1, scans + moves * length);
          secondRoom = roomOf(alongSecond);
        }
      }
    }
  }
}

/** The plain open cells that a clearance spans. */
function roomOf(clearance: number): number {
  return (clearance >> 1) - (clearance & 1);
}

/** The exits that a move needs: its own, or both that a diagonal lies between. */
function exitsFor(heading: number): number {
  return heading > Heading.West ? (1 << (heading & 3)) | (1 << ((heading + 1) & 3)) : 1 << heading;
}

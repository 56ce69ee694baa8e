import type { Cell, Grid } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  cellsAlong,
  describeCell,
  doorways,
  sameCell,
  SIDES,
  storageOf,
} from '@mazeworks/core/internal';
import type { Reading } from '../formats/codec.js';
import type { Source } from '../source.js';

/**
 * Where an end came from. Two leave it empty: `sealed` is a tile maze with no way out,
 * and `unknown` means that only the caller can say.
 */
export type EndOrigin = 'option' | 'file' | 'opening' | 'default' | 'sealed' | 'unknown';

export interface End {
  readonly cells: readonly Cell[];
  readonly origin: EndOrigin;
}

const UNKNOWN: End = { cells: [], origin: 'unknown' };

/** Options first, then the file's marks, then the format's custom, then the border. */
export function settleEnds(reading: Reading, source: Source): { start: End; goal: End } {
  const statedStart = stated(source.givenCells('start'), reading.starts);
  const statedGoal = stated(source.givenCells('goal'), reading.goals);
  if (statedStart && statedGoal) return { start: statedStart, goal: statedGoal };

  const inferred = infer(reading, statedStart?.cells ?? [], statedGoal?.cells ?? []);
  // A guess that lands on the file's one mark would "solve" the maze without a move.
  const isMarked = ({ cells }: End): boolean =>
    cells.some((cell) => (statedStart ?? statedGoal)?.cells.some((end) => sameCell(end, cell)));
  if (statedStart?.origin === 'file' && isMarked(inferred.goal)) inferred.goal = UNKNOWN;
  if (statedGoal?.origin === 'file' && isMarked(inferred.start)) inferred.start = UNKNOWN;
  if (!statedStart) source.assumptions.push(describe('start', inferred.start));
  if (!statedGoal) source.assumptions.push(describe('goal', inferred.goal));
  return { start: statedStart ?? inferred.start, goal: statedGoal ?? inferred.goal };
}

function stated(option: readonly Cell[] | undefined, marked: readonly Cell[]): End | undefined {
  if (option) return { cells: option, origin: 'option' };
  return marked.length > 0 ? { cells: marked, origin: 'file' } : undefined;
}

function infer(
  reading: Reading,
  starts: readonly Cell[],
  goals: readonly Cell[],
): { start: End; goal: End } {
  const { grid, customaryEnds } = reading;
  if (customaryEnds) {
    const goal: End = { cells: customaryEnds.goals, origin: 'default' };
    return { start: byDefault(customaryEnds.start), goal };
  }
  if (reading.hasNoEnds ?? hasOpenSide(reading)) return { start: UNKNOWN, goal: UNKNOWN };

  const free = doorways(reading, [...starts, ...goals]);
  const needed = Number(starts.length === 0) + Number(goals.length === 0);
  const entrance = starts.length === 0 && free.length >= needed ? free.shift() : undefined;
  const start: End = entrance
    ? { cells: entrance, origin: 'opening' }
    : byDefault(firstInside(grid));
  if (free.length > 0) return { start, goal: { cells: free.flat(), origin: 'opening' } };
  if (grid.kind === 'walls') return { start, goal: byDefault(lastOpen(grid)) };
  const isSealed = doorways(reading).length === 0 && !reading.mayHideEnds;
  return { start, goal: isSealed ? { cells: [], origin: 'sealed' } : UNKNOWN };
}

function byDefault(cell: Cell | undefined): End {
  return cell ? { cells: [cell], origin: 'default' } : UNKNOWN;
}

/** As in a game map, whose border says nothing of where to go. */
function hasOpenSide({ grid, openings = [] }: Reading): boolean {
  return SIDES.some((side) => {
    const cells = cellsAlong(grid, side);
    const open =
      grid.kind === 'walls'
        ? openings.filter((opening) => opening.side === side)
        : cells.filter((cell) => grid.isOpen(cell));
    return open.length >= 3 && open.length > cells.length / 2;
  });
}

function firstInside(grid: Grid): Cell | undefined {
  const { cells, rows, cols } = storageOf(grid);
  const border = grid.kind === 'tiles' ? 1 : 0;
  for (let row = border; row < rows - border; row++) {
    for (let col = border; col < cols - border; col++) {
      if (!(cells[row * cols + col] & Bit.Solid)) return { row, col };
    }
  }
  return undefined;
}

function lastOpen(grid: Grid): Cell | undefined {
  const index = storageOf(grid).cells.findLastIndex((cell) => !(cell & Bit.Solid));
  return index < 0 ? undefined : cellAt(grid, index);
}

function describe(role: 'start' | 'goal', { cells, origin }: End): string {
  if (origin === 'unknown') return `nothing shows where the ${role} is`;
  if (origin === 'sealed') return 'the border has no opening, so there is no goal';
  const where =
    cells.length > 4 ? `any of ${cells.length} cells` : cells.map(describeCell).join(' or ');
  return `the ${role} is ${where}${origin === 'opening' ? ', where the border is open' : ''}`;
}

// Builds the tables of A* with landmarks, for a grid on which a hierarchy would cost too much.
import { Board, fitsBoard, slotOf } from '../engines/best-first/board.js';
import { compiledBestFirst } from '../engines/best-first/engine.js';
import { searchKernel } from '../engines/best-first/kernel-search.js';
import type { Planes } from '../engines/best-first/descent.js';
import { BOUNDS_A_CELL, type Landmarks } from '../engines/best-first/landmarks.js';
import type { Grid } from '../grid/grid.js';
import type { Rules } from '../rules/table.js';
import { Components } from '../search/components.js';
import { takes } from '../search/engine.js';
import { Problem } from '../search/problem.js';
import { type Cell, cellAt, indexOf, type Size } from '../topology/cell.js';
import type { Building } from './budget.js';

/** The tables, their copy in the kernel with the search's own planes, and the field under way. */
const BYTES_A_CELL = 96;
const MOST_UNITS = 65535;
/** A later field may reach further than the first. Past this factor its costs are cut off, which only weakens the bound. */
const HEADROOM = 1.3;

/** Undefined where the kernel cannot search the grid, or where they do not fit. */
export function* buildLandmarks(
  grid: Grid,
  rules: Rules,
  maxMemory: number,
): Building<Landmarks | undefined> {
  const cells = grid.rows * grid.cols;
  const whole = new Problem({ grid, starts: [], goals: [], rules, purpose: 'flowField' });
  if (
    BYTES_A_CELL * cells > maxMemory ||
    !takes(compiledBestFirst, whole) ||
    !fitsBoard(grid, true)
  )
    return undefined;
  const places = aroundTheRim(grid, new Components(whole.space).labels);
  const landmarks = { bounds: new Uint16Array(BOUNDS_A_CELL * cells), unit: new Float64Array(1) };
  const board = new Board(grid, false);
  for (const [index, place] of places.entries()) {
    // A landmark serves the queries that lead away from it, or those that lead toward it, so the two take turns.
    const isToward = index % 2;
    const search = searchKernel(board, {
      diagonal: whole.diagonal,
      isBackward: isToward === 1,
      origins: [place],
      targets: [],
    });
    let piece = search.next();
    for (; !piece.done; piece = search.next()) yield index / places.length;
    if (!piece.value) return undefined;
    landmarks.unit[0] ||= (HEADROOM * greatestCost(grid, piece.value)) / MOST_UNITS;
    store(grid, piece.value, landmarks, (isToward * BOUNDS_A_CELL + index - isToward) / 2);
  }
  board.giveBack();
  return landmarks.unit[0] > 0 ? landmarks : undefined;
}

/** From even points around the grid's edge, the first cell of its largest region on the way to the centre. */
function aroundTheRim(size: Size, labels: Int32Array): Cell[] {
  const counts = new Int32Array(labels.reduce((a, b) => Math.max(a, b)) + 1);
  for (const label of labels) if (label > 0) counts[label]++;
  const largest = counts.indexOf(counts.reduce((a, b) => Math.max(a, b)));
  if (largest === 0) return [];
  const steps = Math.max(size.rows, size.cols);
  return Array.from({ length: BOUNDS_A_CELL }, (_, index) => {
    // Clockwise from the top left corner, each coordinate from -1 to 1.
    const [across, down] = [index, index - BOUNDS_A_CELL / 4].map((turn) => {
      const phase = (4 * ((turn + BOUNDS_A_CELL) % BOUNDS_A_CELL)) / BOUNDS_A_CELL;
      return Math.max(-1, Math.min(1, 2 * Math.min(phase, 3 - phase) - 1));
    });
    for (let step = steps; step >= 0; step--) {
      const row = Math.round(((1 + (down * step) / steps) * (size.rows - 1)) / 2);
      const col = Math.round(((1 + (across * step) / steps) * (size.cols - 1)) / 2);
      if (labels[indexOf(size, { row, col })] === largest) return { row, col };
    }
    return cellAt(size, index % 2 ? labels.indexOf(largest) : labels.lastIndexOf(largest));
  });
}

function greatestCost({ rows, cols }: Size, { costs, stripe }: Planes): number {
  let most = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cost = costs[slotOf(stripe, row, col)];
      if (cost > most && cost < Infinity) most = cost;
    }
  }
  return most;
}

function store(
  { rows, cols }: Size,
  { costs, stripe }: Planes,
  { bounds, unit }: Landmarks,
  slot: number,
): void {
  const unitsACost = 1 / unit[0];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cost = costs[slotOf(stripe, row, col)];
      if (cost < Infinity)
        bounds[BOUNDS_A_CELL * (row * cols + col) + slot] = Math.min(MOST_UNITS, cost * unitsACost);
    }
  }
}

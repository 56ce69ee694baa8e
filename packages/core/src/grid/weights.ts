import { checkArgument, invalidOption } from '../errors/arguments.js';
import { MazeError, type MazeErrorCode } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import { cellAt, describeCell, type Size } from '../topology/cell.js';
import { Bit } from '../topology/square.js';

export interface Weights {
  /** Bytes while every weight fits one, which the quickest search needs. */
  values: Uint8Array | Float64Array;
  /** No open cell costs less. A heuristic is scaled by it, so that it never overestimates. */
  least: number;
  /** No cell costs more. */
  most: number;
}

/** On a grid of any size. */
const SURELY_SUMMABLE = 1e297;

export function checkWeight(size: Size, index: number, weight: number): void {
  if (Number.isFinite(weight) && weight >= 0) return;
  throw invalidOption(weightName(size, index), is.cost[0], weight, 'invalid-weight');
}

function weightName(size: Size, index: number): string {
  return `the weight at ${describeCell(cellAt(size, index))}`;
}

/** A path may enter every cell facing each of eight ways, and its key adds an estimate. All that must stay finite. */
export function checkSummable(
  { rows, cols }: Size,
  name: string,
  cost: number,
  code?: MazeErrorCode,
): void {
  const limit = Number.MAX_VALUE / (64 * rows * cols);
  if (cost <= limit) return;
  const expected = `at most ${limit.toPrecision(2)}, or the cost of a path could overflow`;
  throw invalidOption(name, expected, cost, code);
}

/** It is a search that refuses such weights, and not the grid, so that a stored maze with them still opens. */
export function checkWeightsSummable(
  grid: Size & { cells: Uint8Array },
  { values, most }: Weights,
): void {
  if (most < SURELY_SUMMABLE) return;
  values.forEach((weight, cell) => {
    if (weight >= SURELY_SUMMABLE && !(grid.cells[cell] & Bit.Solid))
      checkSummable(grid, weightName(grid, cell), weight, 'invalid-weight');
  });
}

/** Undefined where every weight is 1, so that such a grid suits every solver. */
export function copyWeights(
  grid: Size & { cells: Uint8Array },
  weights: ArrayLike<number>,
): Weights | undefined {
  const { cells } = grid;
  checkArgument('weights', weights, ['an array or null', is.arrayLike[1]], 'invalid-weight');
  if (weights.length !== cells.length) {
    throw new MazeError(
      'invalid-size',
      `there are ${weights.length} weights for ${cells.length} cells`,
    );
  }
  const copy = { values: new Uint8Array(cells.length), least: Number.MAX_VALUE, most: 0 };
  let varies = false;
  for (let index = 0; index < cells.length; index++) {
    const weight = weights[index];
    checkWeight(grid, index, weight);
    storeWeight(copy, cells, index, weight);
    varies ||= weight !== 1;
  }
  return varies ? copy : undefined;
}

export function storeWeight(
  weights: Weights,
  cells: Uint8Array,
  index: number,
  weight: number,
): void {
  if (weight !== (weight & 255) && weights.values instanceof Uint8Array)
    weights.values = new Float64Array(weights.values);
  weights.values[index] = weight;
  if (weight > weights.most) weights.most = weight;
  if (weight < weights.least && !(cells[index] & Bit.Solid)) weights.least = weight;
}

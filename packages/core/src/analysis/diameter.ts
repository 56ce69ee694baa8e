// The two cells of a region that are most moves apart, in a few dozen breadth-first searches.
import { DenseBfs } from '../engines/marking/dense-bfs.js';
import type { Grid } from '../grid/grid.js';
import { runToEnd } from '../search/answer.js';
import { Problem } from '../search/problem.js';
import { Scratch } from '../search/scratch.js';
import { cellAt } from '../topology/cell.js';

/** One search of the whole region. It holds until the next. */
interface Sweep {
  readonly order: Int32Array;
  readonly depths: Int32Array;
  /** The source's eccentricity: its distance to the cell farthest from it. */
  readonly reach: number;
  parentOf(cell: number): number;
}

/** Where so many searches have not settled it, the region is round, and hundreds more might not. */
const ROUNDS_BEFORE_LANDMARKS = 10;
const LANDMARKS = { fewest: 4, most: 64 };

/**
 * Takes and Kosters' algorithm. Each search bounds every cell's eccentricity. Searches alternate between
 * the likeliest end and the most central cell, until no cell can beat the best pair. Generated mazes take
 * their ends from this order, so it must not change.
 */
export function diametralPair(grid: Grid, start: number): Record<'from' | 'to' | 'moves', number> {
  const size = grid.rows * grid.cols;
  const sweepFrom = sweeperOf(grid);
  const least = new Int32Array(size);
  const most = new Int32Array(size).fill(size);
  let best = { from: 0, to: 0, moves: -1 };
  let diameter = Infinity;
  for (let source = start, round = 0; ; round++) {
    const sweep = sweepFrom(source);
    const { order, reach } = sweep;
    if (reach > best.moves) best = { from: source, to: order[order.length - 1], moves: reach };
    const { outermost, central } = tighten(least, most, sweep);
    if (most[outermost] <= best.moves) return best;
    if (round === ROUNDS_BEFORE_LANDMARKS) {
      const { moves } = best;
      const candidates = order.filter((cell) => most[cell] > moves);
      diameter = greatestDistance(grid, candidates, moves, sweepFrom);
    }
    if (best.moves === diameter) return best;
    source = round % 2 === 0 || central < 0 ? outermost : central;
  }
}

function sweeperOf(grid: Grid): (source: number) => Sweep {
  const question = { grid, goals: [], rules: {}, scratch: new Scratch(grid) };
  return (source) => {
    const starts = [cellAt(grid, source)];
    const search = runToEnd(
      new DenseBfs(new Problem({ ...question, starts, purpose: 'distanceField' })),
    );
    const { order } = search;
    const depths = search.depths as Int32Array;
    return {
      order,
      depths,
      reach: depths[order[order.length - 1]],
      parentOf: (cell) => search.parentOf(cell),
    };
  };
}

/** Narrows the bounds by the triangle inequality, and finds the highest upper one and the lowest lower one still open. */
function tighten(
  least: Int32Array,
  most: Int32Array,
  { order, depths, reach }: Sweep,
): Record<'outermost' | 'central', number> {
  let [outermost, central, highest, lowest] = [-1, -1, -1, 2 ** 30];
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    const depth = depths[cell];
    const lower = (least[cell] = Math.max(least[cell], depth, reach - depth));
    const upper = (most[cell] = Math.min(most[cell], reach + depth));
    if (upper > highest) {
      outermost = cell;
      highest = upper;
    }
    if (lower < upper && lower < lowest) {
      central = cell;
      lowest = lower;
    }
  }
  return { outermost, central };
}

/**
 * The greatest distance between two of the cells, if that is above `known`. Two cells are no farther apart
 * than the way through any landmark. A dual-tree traversal rules out whole groups of pairs by that bound,
 * and a pair that it cannot rule out gives two new landmarks: one of its cells, and the middle of its path.
 */
function greatestDistance(
  grid: Grid,
  cells: Int32Array,
  known: number,
  sweepFrom: (source: number) => Sweep,
): number {
  const count = sortInZOrder(cells, grid.cols).length;
  const room = Math.max(
    LANDMARKS.fewest,
    Math.min(LANDMARKS.most, (grid.rows * grid.cols) / count),
  );
  /** For each, a segment tree of its greatest distance to a group of cells. The last to be of use comes first. */
  const landmarks: Int32Array[] = [];

  function addLandmark(source: number): Sweep {
    const sweep = sweepFrom(source);
    const tree = (landmarks.length >= room && landmarks.pop()) || new Int32Array(2 * count);
    for (let node = 2 * count - 1; node > 0; node--)
      tree[node] =
        node >= count
          ? sweep.depths[cells[node - count]]
          : Math.max(tree[2 * node], tree[2 * node + 1]);
    landmarks.unshift(tree);
    known = Math.max(known, sweep.reach);
    return sweep;
  }

  function ruleOut(a: number, b: number): void {
    const useful = landmarks.findIndex((tree) => tree[a] + tree[b] <= known);
    if (useful > 0) landmarks.unshift(...landmarks.splice(useful, 1));
    if (useful >= 0) return;
    if (a > b) {
      ruleOut(b, a);
    } else if (a < count && a === b) {
      ruleOut(2 * a, 2 * a + 1);
      ruleOut(2 * a, 2 * a);
      ruleOut(2 * a + 1, 2 * a + 1);
    } else if (a < count) {
      ruleOut(2 * a, b);
      ruleOut(2 * a + 1, b);
    } else if (a < b) {
      const sweep = addLandmark(cells[a - count]);
      let middle = cells[b - count];
      const moves = sweep.depths[middle];
      for (let left = moves >> 1; left > 0; left--) middle = sweep.parentOf(middle);
      if (2 * moves > known) addLandmark(middle);
    }
  }

  ruleOut(1, 1);
  return known;
}

/** So that cells near each other in the list are near each other in the grid. */
function sortInZOrder(cells: Int32Array, cols: number): Int32Array {
  return cells.sort((a, b) => {
    const rowBits = ((a / cols) | 0) ^ ((b / cols) | 0);
    const [colA, colB] = [a % cols, b % cols];
    return Math.clz32(rowBits) <= Math.clz32(colA ^ colB) ? a - b : colA - colB;
  });
}

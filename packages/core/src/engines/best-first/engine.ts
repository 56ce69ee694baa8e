// Paths and fields on the kernel of assembly/best-first.ts. docs/auto.md explains it.
import { storageOf } from '../../grid/grid.js';
import { PathBuilder } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { CostTree, Engine } from '../../search/engine.js';
import { createProfile } from '../../search/forecast.js';
import type { Problem } from '../../search/problem.js';
import { BulkWork, type Work } from '../../search/work.js';
import { indexOf } from '../../topology/cell.js';
import { Board, createBoard, fitsBoard, MOST_BUCKETS } from './board.js';
import { createCoarse, hasPatches, latticeFor } from './coarse-grid.js';
import { Descent } from './descent.js';
import { largestStep, type Result, searchKernel, type Task } from './kernel-search.js';

/** In nanoseconds, for straight moves. */
const VISIT_TIME = { open: 24, maze: 32 };
/** A visit of a path search in a maze without weights. Jump points skip its corridors, and lead by more than they estimate. */
const CORRIDOR_VISIT_TIME = 110;
const SHARE_WITH_LANDMARKS = 0.2;
/** A lattice pays where the ends' squared distance is this share of the cells: if it must be made, and if it is kept. */
const LATTICE_PAYS = { fresh: 0.07, kept: 0.004 };
/** What a greedy search multiplies its estimate by: that of a lattice, and at most a plain one. */
const INFLATION = { lattice: 1.25, most: 3 };

export const compiledBestFirst: Engine = {
  name: 'best-first-wasm',
  features: [
    'thinWalls',
    'weights',
    'wideWeights',
    'diagonal',
    'cut-corners',
    'squeeze',
    'severalEnds',
    'maxCost',
    'noGoal',
    'distanceField',
    'flowField',
  ],
  fits({ grid, goals, maxCost, question: { purpose } }) {
    const { weights } = storageOf(grid);
    // A field within a limit must not take memory for the whole grid.
    const isAsked = purpose ? maxCost === Infinity : goals.length > 0;
    const isInRange = !weights || (weights.least > 1e-100 && weights.most < 1e100);
    return isAsked && isInRange && largestStep(weights) + 2 <= MOST_BUCKETS && fitsBoard(grid);
  },
  bytesPerCell: () => 19,
  estimate(problem, forecast) {
    const visitTime = forecast.withDiagonals(
      VISIT_TIME[forecast.ground === 'maze' ? 'maze' : 'open'],
    );
    if (problem.question.purpose) return 30_000 + (8 + visitTime) * forecast.cells;
    const share = problem.scratch?.peek(createBoard)?.landmarks ? SHARE_WITH_LANDMARKS : 1;
    const isAimed = Math.min(problem.starts.length, problem.goals.length) === 1;
    const visits = isAimed ? share * forecast.guidedVisits : forecast.blindVisits;
    const isPlainMaze = forecast.ground === 'maze' && !problem.grid.weighted;
    const search = (isPlainMaze ? CORRIDOR_VISIT_TIME : visitTime) * visits;
    return 10_000 + forecast.setUp(createBoard, 30_000) + search;
  },
  visitTime: VISIT_TIME.open,
  isFromGoals: true,
  begin: (problem) =>
    problem.goals.length > 0 ? new BulkWork(problem, findPath(problem)) : new Field(problem),
};

function boardOf({ grid, scratch }: Problem): Board {
  return scratch?.reuse(createBoard) ?? new Board(grid, false);
}

function* findPath(problem: Problem): Work<CompactPath | null | undefined> {
  const { starts, goals, diagonal, maxCost, tolerance } = problem;
  // Where it can, a search runs from the goal, since the moves back from a cell all have its own weight.
  const isBackward = goals.length === 1 || starts.length > 1;
  const [origins, targets] = isBackward ? [goals, starts] : [starts, goals];
  const isAimed = origins.length === 1;
  const board = boardOf(problem);
  const hasLattice = isAimed && !board.landmarks && latticePays(problem);
  const lattice = hasLattice ? yield* latticeFor(problem, board, origins[0], targets) : undefined;
  const task: Task = { diagonal, isBackward, origins, targets, isAimed, lattice, limit: maxCost };
  try {
    if (!isAimed || tolerance === 0) return pathOf(board, task, yield* searchKernel(board, task));
    // A greedy search gives a path. An exact one then need only show that none is cheaper by more than the tolerance.
    const spread = problem.reuse(createProfile).weightSpread;
    const inflation = lattice
      ? INFLATION.lattice
      : Math.min(INFLATION.lattice * spread, INFLATION.most);
    const quick = yield* searchKernel(board, { ...task, inflation });
    const path = pathOf(board, task, quick);
    if (!quick || !path) return path;
    const bounded = { ...task, limit: path.costWith(problem.space.costs) / (1 + tolerance) };
    if (bounded.limit <= quick.leastCost) return path;
    const cheaper = pathOf(board, bounded, yield* searchKernel(board, bounded));
    return cheaper === null ? path : cheaper;
  } finally {
    board.giveBack();
  }
}

function latticePays({ grid, starts, goals, scratch, tolerance, reuse }: Problem): boolean {
  const share = scratch?.peek(createCoarse)?.board
    ? LATTICE_PAYS.kept
    : LATTICE_PAYS.fresh / (tolerance > 0 ? 2 : 1);
  const [near, far] = starts.length === 1 ? [starts[0], goals] : [goals[0], starts];
  const areFar = far.every(
    ({ row, col }) =>
      (row - near.row) ** 2 + (col - near.col) ** 2 >= share * grid.rows * grid.cols,
  );
  return areFar && reuse(hasPatches);
}

function pathOf(
  { grid }: Board,
  { isBackward, limit = Infinity }: Task,
  found: Result | undefined,
): CompactPath | null | undefined {
  if (!found) return undefined;
  if (!found.target || found.cost > limit) return null;
  const descent = new Descent(grid, found, isBackward);
  const [path, end] = [new PathBuilder(), indexOf(grid, found.target)];
  return isBackward
    ? path.take(descent.topology, end, path.traceBack(descent, end))
    : descent.pathTo(end);
}

class Field extends BulkWork {
  readonly #made: { tree?: CostTree };

  constructor(problem: Problem) {
    const made = {};
    super(problem, flood(problem, made));
    this.#made = made;
  }

  costTree(): CostTree {
    return this.#made.tree as CostTree;
  }
}

/** The field outlives the kernel, so it gets copies of the planes. */
function* flood(problem: Problem, made: { tree?: CostTree }): Work<null | undefined> {
  const { grid, starts: origins, diagonal } = problem;
  const [board, isBackward] = [boardOf(problem), problem.has('flowField')];
  try {
    const found = yield* searchKernel(board, { diagonal, isBackward, origins, targets: [] });
    if (!found) return undefined;
    const planes = { costs: found.costs.slice(), moves: found.moves.slice(), stripe: found.stripe };
    made.tree = new Descent(grid, planes, isBackward);
    return null;
  } finally {
    board.giveBack();
  }
}

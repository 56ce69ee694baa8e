import { Plane } from '@mazeworks/any-angle';
import {
  checkPath,
  dijkstra,
  farthestCells,
  type Maze,
  MazeError,
  shareGrid,
  solve,
} from '@mazeworks/core';
import { unsupported } from '../../contenders/errors.js';
import { applyEdits, randomEdits, undone } from '../../workloads/edits.js';
import { makeMaze } from '../../workloads/make-maze.js';
import { columnsOf, cornerOf, randomPairs } from '../../workloads/pairs.js';
import { seededRandom } from '../../workloads/random.js';
import { Reference } from '../../workloads/reference.js';
import type {
  Ends,
  Problem,
  Query,
  SharedWorkload,
  Workload,
  WorkloadSpec,
} from '../../workloads/workload.js';
import type { Built } from '../question.js';

/** Sums of the same moves in another order differ by no more than this share. */
const ROUNDING = 1e-9;
/** Points may have been printed to six decimals. */
const POINT_ROUNDING = 1e-6;

type Terrain = Pick<Workload, 'grid' | 'diagonal' | 'rules'>;

/** Makes the grid and its queries, and finds the right answer to each. */
export async function buildWorkload(spec: WorkloadSpec): Promise<Built<SharedWorkload>> {
  const { pairs, apart, seed, edits: count, diagonal = false, searcher = false } = spec.identity;
  const { anyAngle } = spec.identity;
  const maze = await makeMaze(spec);
  const { grid, rules } = maze;
  const reference = new Reference({ grid, diagonal });
  const plane = anyAngle && new Plane(grid);
  const body = { unitSize: rules?.unitSize, wrap: rules?.wrap };
  const draw = (count: number): Ends[] =>
    randomPairs(grid, count, seed ?? 0, {
      fits: (cell) => grid.isOpen(cell) && (!rules || checkPath(grid, [cell], body).valid),
      apart: apart === undefined ? undefined : (start) => reference.cellsAt(start, apart),
    });
  const problems: readonly Problem[] = spec.problems ?? (pairs ? draw(pairs) : [endsOf(maze)]);
  const below = seededRandom(seed ?? 0, 'edits');
  const queries = problems.map(({ starts, goals, expected }): Query => {
    if (expected && !rules && !count) return { starts, goals, expected };
    const ends = { starts, goals };
    const edits = count ? randomEdits(grid, count, ends, below) : undefined;
    applyEdits(grid, edits ?? []);
    const cost = plane
      ? (plane.solve({ start: cornerOf(starts[0]), goal: cornerOf(goals[0]) }).length ?? Infinity)
      : rules
        ? cheapestUnder({ grid, diagonal, rules }, ends)
        : (edits ? new Reference({ grid, diagonal }) : reference).cheapest(ends);
    applyEdits(grid, undone(edits ?? []));
    return {
      starts,
      goals,
      edits,
      expected: { cost, tolerance: cost * (plane ? POINT_ROUNDING : ROUNDING) },
    };
  });
  const cheapest = queries.map(({ expected: { cost } }) => (cost < Infinity ? cost : null));
  return {
    shared: { grid: shareGrid(grid), diagonal, anyAngle, rules, searcher, queries },
    queries: { ...columnsOf(queries), cheapest },
  };
}

/** The harness's own reference knows no rule but diagonals. */
function cheapestUnder({ grid, diagonal, rules }: Terrain, { starts, goals }: Ends): number {
  try {
    const options = { ...rules, diagonal, start: starts, goal: goals, solver: dijkstra };
    return solve(grid, options).cost ?? Infinity;
  } catch (error) {
    if (!(error instanceof MazeError && error.code.endsWith('on-wall'))) throw error;
    throw unsupported(`${error.message} (try --pairs)`);
  }
}

/** A map that shows no ends is searched between two cells far apart. */
function endsOf({ grid, starts, goals }: Maze): Ends {
  if (starts.length > 0 && goals.length > 0) return { starts, goals };
  const { from, to } = farthestCells(grid, { approximate: true });
  return { starts: [from], goals: [to] };
}

import { statesIn } from '../algorithms/search-tree.js';
import { floodFrom, LARGEST_POCKET } from '../search/sealed-ends.js';
import type { Problem } from '../search/problem.js';
import { type Distance, exactDistanceTo, wrapped } from '../space/heuristics.js';
import { type Cell, cellAt, contains, indexOf } from '../topology/cell.js';

const REACH = 8;
const MOST_TARGETS = 16;

export function distanceToTargets(
  { space: { topology }, heuristic }: Problem,
  targets: readonly Cell[],
): Distance {
  return wrapped(topology, exactDistanceTo(topology, targets, heuristic));
}

/**
 * For a problem whose goals cannot be reached: the closest cells to the targets that are neither barred nor
 * walled in. If any of them can be reached, no flood of the map is needed. Empty where a look around cannot tell.
 */
export function closestCandidates(problem: Problem, targets: readonly Cell[]): Cell[] {
  const { grid, space, rules } = problem;
  const [starts, goals] = [problem.starts, problem.goals].map((ends) =>
    ends.map((it) => indexOf(grid, it)),
  );
  if (targets.length > MOST_TARGETS || space.topology.graph || rules.wrap || rules.via) return [];
  // A large unit that begins on blocked cells may end on others.
  if (rules.unitSize && !starts.every(space.isVacant)) return [];
  const distanceOf = distanceToTargets(problem, targets);
  const near = [
    ...new Set(
      targets
        .flatMap((target) => cellsAround(target).filter((it) => contains(grid, it)))
        .map((it) => indexOf(grid, it)),
    ),
  ]
    .filter((index) => space.isVacant(index) || starts.includes(index))
    .map((index) => ({ index, ...cellAt(grid, index) }))
    .map((cell) => ({ ...cell, distance: distanceOf(cell.row, cell.col) }))
    .filter(({ distance }) => distance <= REACH)
    .sort((a, b) => a.distance - b.distance);
  const walledIn = new Set<number>();
  for (const cell of near) {
    if (walledIn.has(cell.index)) continue;
    const flood = floodFrom(problem, 'goals', [cell]);
    flood.advance(LARGEST_POCKET);
    if (flood.status === 'unreachable')
      for (const index of statesIn(flood.tree)) walledIn.add(index);
    // The cells around a goal in a large region of its own are out of reach too.
    else if (goals.includes(cell.index)) return [];
    else
      return near
        .filter((it) => it.distance === cell.distance && !walledIn.has(it.index))
        .map(({ row, col }) => ({ row, col }));
  }
  return [];
}

function cellsAround({ row, col }: Cell): Cell[] {
  const side = 2 * REACH + 1;
  return Array.from({ length: side ** 2 }, (_, at) => ({
    row: row - REACH + Math.floor(at / side),
    col: col - REACH + (at % side),
  }));
}

import { BreadthFirst } from '../../algorithms/breadth-first.js';
import { storageOf } from '../../grid/grid.js';
import { PathBuilder } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Engine } from '../../search/engine.js';
import type { Problem } from '../../search/problem.js';
import { BulkWork, type Work } from '../../search/work.js';
import type { GridSpace } from '../../space/grid-space.js';
import { indexOf } from '../../topology/cell.js';
import { firstHeading } from '../../topology/square.js';
import { holdsCosts, StripedFlood } from './striped-flood.js';

const VISITS_IN_A_PIECE = 4096;
/** Each is looked at after every piece. */
const MOST_GOALS = 256;

/** For weights of a byte of which some are 0: a flood finds the least cost, and a second search the fewest moves at that cost. */
export const freeGround: Engine = {
  name: 'free-ground',
  features: ['thinWalls', 'weights', 'freeGround', 'severalEnds', 'heuristic'],
  fits: ({ grid, goals }) => grid.weighted && goals.length <= MOST_GOALS && holdsCosts(grid),
  bytesPerCell: () => 7,
  estimate: (problem, { cells, blindVisits }) =>
    problem.has('freeGround') ? 20_000 + 2 * cells + 30 * blindVisits : Infinity,
  begin: (problem) => new BulkWork(problem, findPath(problem)),
};

function* findPath(problem: Problem): Work<CompactPath | null> {
  const { grid, space } = problem;
  const starts = new Set(problem.starts.map((start) => indexOf(grid, start)));
  const goals = problem.goals.map((goal) => indexOf(grid, goal));
  const flood = new StripedFlood(problem);
  let least = Infinity;
  while (flood.status === 'running' && flood.key <= least) {
    yield flood.advance(VISITS_IN_A_PIECE);
    least = Math.min(...goals.map((goal) => flood.costOf(goal)));
  }
  if (least === Infinity) return null;

  const search = new BreadthFirst({
    space: backAlongCheapestWays(space, flood),
    starts: goals.filter((goal) => flood.costOf(goal) === least).map((goal) => [goal, 0]),
    isGoal: (cell) => starts.has(cell),
  });
  while (search.status === 'running') yield search.advance(VISITS_IN_A_PIECE / 4);
  const path = new PathBuilder();
  const goal = path.traceBack(search.tree, search.current);
  return path.take(space.topology, search.current, goal);
}

/** Only the moves that undo the last move of a cheapest path. */
function backAlongCheapestWays(space: GridSpace, flood: StripedFlood): GridSpace {
  const weights = storageOf(space.grid).weights?.values as Uint8Array;
  return {
    ...space,
    exitsOf(cell) {
      const costBefore = flood.costOf(cell) - weights[cell];
      let exits = 0;
      for (let open = space.exitsOf(cell); open !== 0; open &= open - 1)
        if (flood.costOf(space.topology.next(cell, firstHeading(open))) === costBefore)
          exits |= open & -open;
      return exits;
    },
  };
}

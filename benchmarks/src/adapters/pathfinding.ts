import PF from 'pathfinding';
import { type Adapter, FROM_MATRIX } from './adapter.js';

type PathFinding = Adapter<number[][], { matrix: number[][]; grid: PF.Grid }, number[][]>;

function pathfinding(finder: PF.Finder, diagonals = false): PathFinding {
  return {
    ...FROM_MATRIX,
    diagonals,
    setup: (matrix) => ({ matrix, grid: new PF.Grid(matrix) }),
    // A search spoils its grid. Making the next one is left off the clock, in the rival's favour.
    reset(state) {
      state.grid = new PF.Grid(state.matrix);
    },
    find: ({ grid }, { start, goal }) =>
      finder.findPath(start.col, start.row, goal.col, goal.row, grid),
    toCells: (points) => PF.Util.expandPath(points).map(([col, row]) => ({ row, col })),
  };
}

export const pathfindingBfs = pathfinding(new PF.BreadthFirstFinder());
export const pathfindingAstar = pathfinding(new PF.AStarFinder());
export const pathfindingDijkstra = pathfinding(new PF.DijkstraFinder());
export const pathfindingJps = pathfinding(
  PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  }),
  true,
);

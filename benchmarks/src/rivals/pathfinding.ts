import PF from 'pathfinding';
import type { Contender } from '../contender.js';
import { toMatrix } from '../mazes.js';
import { timed } from '../measure.js';

function pathfinding(name: string, finder: PF.Finder): Contender {
  return {
    name: `PathFinding.js ${name}`,
    enter(maze) {
      const matrix = toMatrix(maze);
      const [start, goal] = [maze.starts[0], maze.goals[0]];
      return () => {
        // A search spoils its grid, so each needs a new one.
        const setup = timed(() => new PF.Grid(matrix));
        const search = timed(() =>
          finder.findPath(start.col, start.row, goal.col, goal.row, setup.value),
        );
        const path = PF.Util.expandPath(search.value).map(([col, row]) => ({ row, col }));
        return { searchMs: search.ms, setupMs: setup.ms, path };
      };
    },
  };
}

export const pathfindingBfs = pathfinding('BFS', new PF.BreadthFirstFinder());
export const pathfindingAstar = pathfinding('A*', new PF.AStarFinder());
export const pathfindingDijkstra = pathfinding('Dijkstra', new PF.DijkstraFinder());
export const pathfindingJps = pathfinding(
  'JPS',
  PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  }),
);

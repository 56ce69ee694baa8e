import { JumpPointSearch } from '../engines/jump-points/jump-point-search.js';
import { bytesUnlessUnitCosts } from '../engines/weighted/best-first.js';
import { MazeError } from '../errors/maze-error.js';
import type { Solver } from '../search/solver.js';

/**
 * Jump point search (Harabor and Grastien): A* that leaps across open ground and queues only the tiles
 * where a shortest path may have to turn. A step visits one such jump point. Best on room and game
 * maps. Two bits a tile, plus its jump points.
 */
export const jps: Solver = {
  name: 'jps',
  summary: 'A* that leaps across open tiles and stops only where a path may turn.',
  shortest: true,
  complete: true,
  diagonals: true,
  tilesOnly: true,
  bytesPerCell: /* @__PURE__ */ bytesUnlessUnitCosts(1),
  begin(query) {
    if (JumpPointSearch.takes(query)) return new JumpPointSearch(query);
    throw new MazeError(
      'unsupported',
      `jps does not follow the rule ${String(query.diagonal)}: use astar`,
    );
  },
};

import { JUMP_POINT_BYTES, JumpPointSearch } from '../engines/jump-points/jump-point-search.js';
import { MazeError } from '../errors/maze-error.js';
import type { Solver } from '../search/solver.js';

/**
 * Jump point search (Harabor and Grastien): A* that leaps across open ground and queues only the tiles
 * where a shortest path may have to turn. A step visits one such jump point. Best on room and game
 * maps. Up to 12 bytes a tile, of which open ground touches few.
 */
export const jps: Solver = {
  name: 'jps',
  summary: 'A* that leaps across open tiles and stops only where a path may turn.',
  shortest: true,
  complete: true,
  diagonals: true,
  tilesOnly: true,
  bytesPerCell: () => JUMP_POINT_BYTES,
  begin(query) {
    if (JumpPointSearch.takes(query)) return new JumpPointSearch(query);
    throw new MazeError(
      'unsupported',
      `jps does not follow the rule ${String(query.diagonal)}: use astar`,
    );
  },
};

import { BestFirst } from '../../algorithms/best-first.js';
import { statesTo } from '../../algorithms/search-tree.js';
import type { CostTree } from '../../search/engine.js';
import type { Problem } from '../../search/problem.js';
import type { Space } from '../../space/space.js';
import { indexOf } from '../../topology/cell.js';

/**
 * A unit may stand on blocked or barred cells, which a derived grid has as walls. For such a place, a flow field
 * searches the few moves to a vacant one.
 */
export function withWaysOut(field: CostTree, { grid, space, starts }: Problem): CostTree {
  const goals = new Set(starts.map((goal) => indexOf(grid, goal)));
  const untilVacant: Space = {
    ...space,
    movesFrom(cell, moves, arrival) {
      if (space.isVacant(cell)) moves.count = 0;
      else space.movesFrom(cell, moves, arrival);
    },
  };
  const wayOut = (from: number): { cost: number; next: number } => {
    let best = { cost: Infinity, next: -1 };
    if (!space.fits(from) || space.isVacant(from)) return best;
    const search = new BestFirst({ space: untilVacant, starts: [[from, 0]] });
    while (search.status === 'running') {
      search.advance(1);
      const cost = search.cost + (goals.has(search.current) ? 0 : field.costOf(search.current));
      if (cost < best.cost)
        best = { cost, next: statesTo(search.tree, search.current).at(1) ?? -1 };
    }
    return best;
  };
  return {
    costOf(cell) {
      const cost = field.costOf(cell);
      return cost < Infinity ? cost : wayOut(cell).cost;
    },
    parentOf(cell) {
      const parent = field.parentOf(cell);
      return parent >= 0 ? parent : wayOut(cell).next;
    },
    pathTo: (cell) => field.pathTo(cell),
    cells: () => field.cells(),
  };
}

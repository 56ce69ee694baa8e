// The lattice's estimate, for the repairing search. It holds through any edit that leaves the lattice as it is.
import { createBoard } from '../engines/best-first/board.js';
import { createCoarse, latticeFor } from '../engines/best-first/coarse-grid.js';
import type { Lattice } from '../engines/best-first/kernel-search.js';
import type { Problem } from '../search/problem.js';
import type { Work } from '../search/work.js';

export interface TerrainEstimate {
  readonly work: Work<((cell: number) => number) | undefined>;
  holds(): boolean;
}

/** Undefined unless the engines have made a lattice, and no rule makes a way cheaper than it knows. */
export function terrainEstimateOf(problem: Problem): TerrainEstimate | undefined {
  const { scratch, rules, grid, starts, goals, reuse } = problem;
  const keptLattice = (): { revision: number } | undefined =>
    scratch?.peek(createCoarse)?.board?.grid;
  const coarse = keptLattice();
  if (!coarse || (rules.costs ?? rules.wrap ?? rules.portals)) return undefined;
  const { revision } = coarse;
  function* work(): TerrainEstimate['work'] {
    const lattice = yield* latticeFor(problem, reuse(createBoard), starts[0], goals);
    return lattice && ((cell) => interpolate(lattice, (cell / grid.cols) | 0, cell % grid.cols));
  }
  return { work: work(), holds: () => keptLattice() === coarse && coarse.revision === revision };
}

/** As in assembly/estimates.ts: over two triangles, along whichever of the block's diagonals gives less. */
function interpolate({ costs, cols }: Lattice, row: number, col: number): number {
  const corner = (row >> 2) * cols + (col >> 2);
  const [down, across] = [(row & 3) / 4, (col & 3) / 4];
  const twist = costs[corner] - costs[corner + 1] - costs[corner + cols] + costs[corner + cols + 1];
  return (
    costs[corner] +
    across * (costs[corner + 1] - costs[corner]) +
    down * (costs[corner + cols] - costs[corner]) +
    twist * (twist < 0 ? Math.min(down, across) : Math.max(0, down + across - 1))
  );
}

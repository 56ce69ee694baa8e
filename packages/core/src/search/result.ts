import type { Path } from '../paths/path.js';

interface Effort {
  /** The name of the solver. */
  readonly solver: string;
  /** The name of the engine that gave the answer. A solver that needs none gives its own. */
  readonly engine: string;
  /** How many cells the search examined. */
  readonly visited: number;
}

/** `found` ends on a goal. `partial` ends on the reachable cell nearest to one. */
export interface PathResult extends Effort, Route {
  readonly status: 'found' | 'partial';
}

/** A path with its measures. */
export interface Route {
  /** Steps between cells: a path of 7 cells is 6 moves. */
  readonly moves: number;
  /** Equals `moves` without weights, diagonals, turn costs and portals. */
  readonly cost: number;
  readonly path: Path;
}

/** `unreachable` proves that there is no path, or none within `maxCost`. `gave-up` proves nothing. */
export interface NoPathResult extends Effort {
  readonly status: 'unreachable' | 'gave-up';
  readonly moves: null;
  readonly cost: null;
  readonly path: null;
}

export type SolveResult = PathResult | NoPathResult;

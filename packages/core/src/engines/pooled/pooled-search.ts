import type { EngineState } from '../../search/engine.js';
import type { PathBuilder, Trail } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { cellAt } from '../../topology/cell.js';
import { Topology } from '../../topology/topology.js';
import { Workspace } from './workspace.js';

/** A search in a borrowed workspace. It makes its path as it ends, so that it can give that back. */
export abstract class PooledSearch implements EngineState, Trail {
  status: EngineState['status'] = 'running';
  visited = 0;
  protected cell = 0;
  protected readonly problem: Problem;
  protected readonly topology: Topology;
  protected readonly workspace: Workspace;
  #path: CompactPath | undefined;
  /** `explain` reads the workspace after the search too, so then it is never given back. */
  #isBorrowed: boolean;

  constructor(problem: Problem) {
    this.problem = problem;
    this.topology = new Topology(problem.grid);
    this.workspace = Workspace.borrow(problem);
    this.#isBorrowed = !problem.has('explain');
  }

  abstract advance(budget: number): number;

  abstract stepBack(cell: number, path: PathBuilder): number;

  lastStep(): ReturnType<EngineState['lastStep']> {
    return { action: 'visit', cell: cellAt(this.topology, this.cell) };
  }

  path(): CompactPath {
    return this.#path as CompactPath;
  }

  release(): void {
    if (this.#isBorrowed) this.workspace.release(this.problem);
    this.#isBorrowed = false;
  }

  protected conclude(path: CompactPath | undefined): void {
    this.#path = path;
    this.status = path ? 'found' : 'unreachable';
    this.release();
  }
}

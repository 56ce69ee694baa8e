import { MazeError } from '../errors.js';
import type { Cell } from '../grid/cell.js';
import { COL_STEP, firstHeading, Heading, ROW_STEP } from '../grid/directions.js';
import { Estimate } from '../search/estimate.js';
import { CompactPath, Trail } from '../search/path.js';
import type { Query, Solver, SolverState } from '../search/solver.js';
import { Jumper } from './support/jumper.js';
import { MinHeap } from './support/min-heap.js';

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
  begin: (query) => new JumpPointSearch(query),
};

interface JumpPoint extends Cell {
  readonly cost: number;
  readonly parent: JumpPoint | undefined;
  /** The heading from the parent, or -1 at a start. */
  readonly heading: number;
  /** It has been visited, or a cheaper one has taken its place. */
  closed: boolean;
}

class JumpPointSearch implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #cols: number;
  readonly #jumper: Jumper;
  readonly #estimate: Estimate;
  readonly #points: JumpPoint[] = [];
  readonly #bestAt = new Map<number, JumpPoint>();
  /** Positions in `points`. */
  readonly #heap = new MinHeap();
  #current: JumpPoint;
  #next: JumpPoint | undefined;

  constructor(query: Query) {
    if (query.diagonal && query.diagonal !== 'no-cutting') {
      throw new MazeError(
        'unsupported',
        `jps does not follow the rule ${query.diagonal}: use astar`,
      );
    }
    this.#cols = query.grid.cols;
    this.#jumper = new Jumper(query);
    this.#estimate = new Estimate(query.goals, query.heuristic);
    for (const { row, col } of query.starts) this.#offer(row, col, 0, undefined, -1);
    this.#current = this.#points[0];
    this.#next = this.#cheapest();
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.#next; taken++) {
      const point = (this.#current = this.#next);
      point.closed = true;
      if (this.#jumper.isGoal(point.row, point.col)) {
        this.status = 'found';
        this.#next = undefined;
      } else {
        this.#jumpFrom(point);
        this.#next = this.#cheapest();
        if (!this.#next) this.status = 'unreachable';
      }
    }
    this.visited += taken;
    return taken;
  }

  lastStep(): ReturnType<SolverState['lastStep']> {
    return { action: 'visit', cell: toCell(this.#current) };
  }

  path(): CompactPath {
    const trail = new Trail();
    let point = this.#current;
    for (; point.parent; point = point.parent) {
      const moves = Math.max(
        Math.abs(point.row - point.parent.row),
        Math.abs(point.col - point.parent.col),
      );
      for (let move = 0; move < moves; move++) trail.push(point.heading);
    }
    return new CompactPath(toCell(point), toCell(this.#current), trail.backwards());
  }

  #jumpFrom(point: JumpPoint): void {
    const { row, col } = point;
    for (let open = this.#jumper.headings(row, col, point.heading); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const moves = this.#jumper.jump(row, col, heading);
      if (moves === 0) continue;
      const cost = point.cost + moves * (heading > Heading.West ? Math.SQRT2 : 1);
      this.#offer(
        row + moves * ROW_STEP[heading],
        col + moves * COL_STEP[heading],
        cost,
        point,
        heading,
      );
    }
  }

  #offer(
    row: number,
    col: number,
    cost: number,
    parent: JumpPoint | undefined,
    heading: number,
  ): void {
    const cell = row * this.#cols + col;
    const rival = this.#bestAt.get(cell);
    if (rival && (rival.closed || rival.cost <= cost)) return;
    if (rival) rival.closed = true;
    const point = { row, col, cost, parent, heading, closed: false };
    this.#bestAt.set(cell, point);
    this.#heap.push(this.#points.push(point) - 1, cost + this.#estimate.from(row, col));
  }

  #cheapest(): JumpPoint | undefined {
    while (this.#heap.size > 0) {
      const point = this.#points[this.#heap.pop()];
      if (!point.closed) return point;
    }
    return undefined;
  }
}

function toCell({ row, col }: Cell): Cell {
  return { row, col };
}

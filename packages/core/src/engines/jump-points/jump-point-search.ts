import { MinHeap } from '../../collections/min-heap.js';
import { CompactPath, PathBuilder } from '../../search/path.js';
import type { Query, SolverState } from '../../search/solver.js';
import { GoalDistance } from '../../space/heuristics.js';
import type { Cell } from '../../topology/cell.js';
import { COL_STEP, firstHeading, Heading, ROW_STEP } from '../../topology/square.js';
import { JumpRules } from './jump-rules.js';

interface JumpPoint extends Cell {
  readonly cost: number;
  readonly parent: JumpPoint | undefined;
  /** The heading from the parent, or -1 at a start. */
  readonly heading: number;
  /** It has been visited, or a cheaper one has taken its place. */
  closed: boolean;
}

/** A* over jump points. `JumpRules` finds each point's successors. */
export class JumpPointSearch implements SolverState {
  status: SolverState['status'] = 'running';
  visited = 0;
  readonly #cols: number;
  readonly #rules: JumpRules;
  readonly #estimate: GoalDistance;
  readonly #points: JumpPoint[] = [];
  readonly #bestAt = new Map<number, JumpPoint>();
  /** Positions in `points`. */
  readonly #heap = new MinHeap();
  #current: JumpPoint;
  #next: JumpPoint | undefined;

  static takes({ grid, diagonal }: Query): boolean {
    return grid.kind === 'tiles' && !grid.weighted && (!diagonal || diagonal === 'no-cutting');
  }

  constructor(query: Query) {
    this.#cols = query.grid.cols;
    this.#rules = new JumpRules(query);
    this.#estimate = new GoalDistance(query.goals, query.heuristic);
    for (const { row, col } of query.starts) this.#offer(row, col, 0, undefined, -1);
    this.#current = this.#points[0];
    this.#next = this.#cheapest();
  }

  advance(budget: number): number {
    let taken = 0;
    for (; taken < budget && this.#next; taken++) {
      const point = (this.#current = this.#next);
      point.closed = true;
      if (this.#rules.isGoal(point.row, point.col)) {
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
    const builder = new PathBuilder();
    let point = this.#current;
    for (; point.parent; point = point.parent) {
      const moves = Math.max(
        Math.abs(point.row - point.parent.row),
        Math.abs(point.col - point.parent.col),
      );
      for (let move = 0; move < moves; move++) builder.push(point.heading);
    }
    return new CompactPath(toCell(point), toCell(this.#current), builder.backwards());
  }

  #jumpFrom(point: JumpPoint): void {
    const { row, col } = point;
    for (let open = this.#rules.headings(row, col, point.heading); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const moves = this.#rules.jump(row, col, heading);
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

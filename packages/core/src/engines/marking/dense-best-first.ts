import { OpenList } from '../../collections/open-list.js';
import type { Grid } from '../../grid/grid.js';
import type { CostTree, Engine } from '../../search/engine.js';
import type { Feature, Problem } from '../../search/problem.js';
import { UPDATE, type Updatable } from '../../search/scratch.js';
import { indexOf } from '../../topology/cell.js';
import { firstHeading } from '../../topology/square.js';
import type { Order } from '../general/general-search.js';
import { SquareMoves } from './square-moves.js';
import { Mark, MarkingSearch } from './marking-search.js';

const FEATURES: readonly Feature[] = [
  'shape',
  'thinWalls',
  'weights',
  'wideWeights',
  'diagonal',
  'cut-corners',
  'squeeze',
  'wrap',
  'unitSize',
  'severalEnds',
  'noGoal',
  'heuristic',
];

export const denseDijkstra: Engine = {
  name: 'dense-dijkstra',
  features: [...FEATURES, 'distanceField', 'flowField'],
  solvers: ['dijkstra'],
  bytesPerCell: () => 9,
  estimate: (_, forecast) =>
    forecast.setUp(createCosts, 2000 + forecast.cells / 4) + forecast.blindTime(130),
  visitTime: 130,
  begin: (problem) => new DenseBestFirst(problem, 'cost'),
};

export const denseAStar: Engine = {
  name: 'dense-a-star',
  features: [...FEATURES, 'blocked', 'costs', 'oneWay'],
  solvers: ['auto', 'astar'],
  bytesPerCell: () => 9,
  estimate: (_, forecast) =>
    forecast.setUp(createCosts, 2000 + forecast.cells / 4) + forecast.guidedTime(160),
  visitTime: 160,
  begin: (problem) => new DenseBestFirst(problem, 'total'),
};

export const denseGreedy: Engine = {
  name: 'dense-greedy',
  features: FEATURES.filter((feature) => feature !== 'weights' && feature !== 'wideWeights'),
  solvers: ['greedy'],
  bytesPerCell: () => 9,
  begin: (problem) => new DenseBestFirst(problem, 'estimate'),
};

const enum Flag {
  /** The cell has been visited, and its cost is final. */
  Closed = Mark.FlagA,
}

/**
 * The steps of algorithms/best-first.ts, for where a state is a cell and every move has a heading. It reads the moves
 * as bits, and keeps arrays as large as the grid. Backwards, a move costs what the cell that it leaves weighs.
 */
class DenseBestFirst extends MarkingSearch implements CostTree {
  /** Meaningful only for cells that were reached, so it never needs erasing. */
  readonly #costs: Float64Array;
  readonly #openList = new OpenList();
  readonly #estimate: ((cell: number) => number) | undefined;
  readonly #diagonalMoves: SquareMoves | undefined;
  readonly #isGreedy: boolean;
  readonly #isBackward: boolean;
  /** The cell that the next step visits, or -1. */
  #next: number;

  constructor(problem: Problem, order: Order) {
    super(problem);
    const goals = problem.goals.map((goal) => indexOf(this.grid, goal));
    this.#costs = problem.reuse(createCosts).costs;
    this.#estimate = order === 'cost' ? undefined : problem.estimateTo(goals);
    this.#isGreedy = order === 'estimate';
    const isOnlyRule = problem.diagonal && Object.keys(problem.rules).length === 1;
    this.#diagonalMoves = isOnlyRule ? new SquareMoves(problem) : undefined;
    this.#isBackward = problem.has('flowField');
    for (const start of this.starts) {
      this.mark(start, Mark.Start);
      this.#costs[start] = 0;
      this.#openList.push(start, this.#estimate?.(start) ?? 0);
    }
    this.#next = this.#openList.pop();
    if (this.#next < 0) this.status = 'unreachable';
  }

  advance(budget: number): number {
    const { marks, topology, log } = this;
    const { exitsOf, costs: costModel } = this.space;
    const costs = this.#costs;
    const openList = this.#openList;
    const estimate = this.#estimate;
    const diagonalMoves = this.#diagonalMoves;
    const isGreedy = this.#isGreedy;
    const isBackward = this.#isBackward;
    let next = this.#next;
    let cell: number;
    let taken = 0;
    do {
      cell = next;
      taken++;
      const mark = (marks[cell] |= Flag.Closed);
      if (mark & Mark.Goal) break;
      const back = 1 << (((mark & Mark.Arrival) - 1) ^ 2);
      const exits = diagonalMoves ? diagonalMoves.exitsOf(cell) : exitsOf(cell);
      for (let open = exits & ~back; open !== 0; open &= open - 1) {
        const heading = firstHeading(open);
        const neighbor = topology.next(cell, heading);
        const known = marks[neighbor];
        if (known & Flag.Closed) continue;
        const cost = costs[cell] + costModel.into(isBackward ? cell : neighbor, heading);
        if (known === 0) log?.add(neighbor);
        else if (known & Mark.Arrival && cost >= costs[neighbor]) continue;
        costs[neighbor] = cost;
        marks[neighbor] = (known & Mark.Goal) | (heading + 1);
        openList.push(neighbor, estimate ? (isGreedy ? 0 : cost) + estimate(neighbor) : cost);
      }
      do next = openList.pop();
      while (next >= 0 && marks[next] & Flag.Closed);
    } while (taken < budget && next >= 0);

    this.cell = cell;
    this.#next = next;
    this.visited += taken;
    if (marks[cell] & Mark.Goal) this.status = 'found';
    else if (next < 0) this.status = 'unreachable';
    return taken;
  }

  costTree(): CostTree {
    return this;
  }

  costOf(cell: number): number {
    return this.marks[cell] ? this.#costs[cell] : Infinity;
  }
}

function createCosts({ rows, cols }: Grid): Updatable & { costs: Float64Array } {
  return { costs: new Float64Array(rows * cols), [UPDATE]: null };
}

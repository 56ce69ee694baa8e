import { doubled, MinHeap } from '@mazeworks/core/internal/collections';
import { orient2d } from 'robust-predicates';
import type { FloorPlan } from './floor-plan.js';
import type { Place, Point } from './place.js';
import { Regions } from './regions.js';
import type { Reach, Search } from './search.js';
import { Sight } from './sight.js';
import { Edge, Node, VisibilityGraph } from './visibility-graph.js';

/** What a search knows of a node. A field that names a search holds only while that is the current one. */
const enum State {
  Cost,
  LeastTurn,
  Parent,
  ReachedIn,
  ClosedIn,
  SeesGoalIn,
  Size,
}

/** Tautness only saves work, since a slack path is legal too. So a doubtful turn is let through. */
const SLACK = 1e-9;
const START = -1;

/** A* along the taut paths of the visibility graph, for a body without a size. */
export class PointSearch implements Search {
  visited = 0;
  readonly #plan: FloorPlan;
  readonly #sight: Sight;
  readonly #regions: Regions;
  readonly #graph: VisibilityGraph;
  readonly #open = new MinHeap();
  #states = new Float64Array(64 * State.Size);
  #search = 0;

  constructor(plan: FloorPlan) {
    this.#plan = plan;
    this.#sight = new Sight(plan);
    this.#regions = new Regions(plan);
    this.#graph = new VisibilityGraph(plan, this.#sight);
  }

  find(start: Place, goal: Place): Point[] | undefined {
    this.#search++;
    this.visited = this.#open.size = 0;
    if (this.#sight.joins(start, goal)) return [start, goal];
    const end = this.#linesFrom(goal);
    if (end === 0) return undefined;
    // A corner that is on one hand as seen from the goal is on the other on the way there.
    for (let line = 0, { lines } = this.#graph; line < end; line += Edge.Size)
      this.#states[(lines[line + Edge.Target] ^ 1) * State.Size + State.SeesGoalIn] = this.#search;
    const last = this.#run(start, goal);
    return last === START ? undefined : this.#trace(start, last, goal);
  }

  reachOf(start: Place): Reach {
    const region = this.#regions.of(start);
    return { mayHold: (col, row) => this.#regions.ofCell(col, row) === region, holds: () => true };
  }

  #linesFrom({ x, y, sectors }: Place): number {
    const end = this.#graph.linesFrom(x, y, sectors);
    this.#makeRoom();
    return end;
  }

  #makeRoom(): void {
    while (this.#states.length < this.#graph.nodeCount * State.Size)
      this.#states = doubled(this.#states);
  }

  /** Returns the first node that sees the goal. The estimate is exact there, so no path is shorter. */
  #run(start: Place, goal: Place): number {
    const [graph, open, search, regions] = [this.#graph, this.#open, this.#search, this.#regions];
    const [{ version }, { patience }] = [this.#plan, regions];
    const end = this.#linesFrom(start);
    for (let line = 0; line < end; line += Edge.Size)
      this.#relax(START, 0, graph.lines, line, goal);
    for (let node = open.pop(); node >= 0; node = open.pop()) {
      const state = node * State.Size;
      if (this.#states[state + State.ClosedIn] === search) continue;
      this.#states[state + State.ClosedIn] = search;
      this.visited++;
      if (this.#states[state + State.SeesGoalIn] === search) return node;
      if (this.visited === patience && regions.of(start) !== regions.of(goal)) break;
      if (graph.nodes[node * Node.Size + Node.Version] !== version) {
        graph.refresh(node);
        this.#makeRoom();
      }
      const { nodes, edges } = graph;
      const cost = this.#states[state + State.Cost];
      const leastTurn = this.#states[state + State.LeastTurn];
      const endEdge = nodes[node * Node.Size + Node.EndEdge];
      let edge = nodes[node * Node.Size + Node.FirstEdge];
      for (; edge < endEdge && edges[edge + Edge.TurnOut] >= leastTurn; edge += Edge.Size)
        this.#relax(node, cost, edges, edge, goal);
    }
    return START;
  }

  /** A corner with one taut way on, or none, is not worth a place in the queue, so the edge is followed past it. */
  #relax(from: number, cost: number, edges: Float64Array, edge: number, goal: Point): void {
    const states = this.#states;
    const search = this.#search;
    const { nodes, edges: known } = this.#graph;
    for (;;) {
      const node = edges[edge + Edge.Target] | 0;
      const state = node * State.Size;
      const twin = (node ^ 1) * State.Size;
      cost += edges[edge + Edge.Length];
      if (states[state + State.ReachedIn] === search && states[state + State.Cost] <= cost) return;
      if (states[twin + State.ReachedIn] === search && states[twin + State.Cost] < cost - SLACK)
        return;
      const leastTurn = edges[edge + Edge.TurnIn] - SLACK;
      states[state + State.ReachedIn] = search;
      states[state + State.Cost] = cost;
      states[state + State.LeastTurn] = leastTurn;
      states[state + State.Parent] = from;
      const at = node * Node.Size;
      const first = nodes[at + Node.FirstEdge];
      const second = first + Edge.Size;
      const end = nodes[at + Node.EndEdge];
      if (
        nodes[at + Node.Version] !== this.#plan.version ||
        states[state + State.SeesGoalIn] === search ||
        (second < end && known[second + Edge.TurnOut] >= leastTurn)
      ) {
        const across = nodes[at + Node.X] - goal.x;
        const down = nodes[at + Node.Y] - goal.y;
        this.#open.push(node, cost + Math.sqrt(across * across + down * down));
        return;
      }
      if (first === end || known[first + Edge.TurnOut] < leastTurn) return;
      from = node;
      edges = known;
      edge = first;
    }
  }

  #trace(start: Point, last: number, goal: Point): Point[] {
    const points = [goal];
    for (let node = last, corner = this.#graph.pointOf(last); node !== START;) {
      node = this.#states[node * State.Size + State.Parent];
      const before = node === START ? start : this.#graph.pointOf(node);
      if (!isStraight(before, corner, points[points.length - 1])) points.push(corner);
      corner = before;
    }
    points.push(start);
    return points.reverse();
  }
}

/** A path can also turn right back, round the tip of a thin wall. */
function isStraight(a: Point, b: Point, c: Point): boolean {
  const goesOn = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
  return goesOn && orient2d(a.x, a.y, b.x, b.y, c.x, c.y) === 0;
}

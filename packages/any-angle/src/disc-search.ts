import { MinHeap } from '@mazeworks/core/internal/collections';
import { isClear } from './clearance.js';
import type { FloorPlan } from './floor-plan.js';
import type { Place, Point } from './place.js';
import { Regions } from './regions.js';
import type { Reach, Search } from './search.js';
import { Sight } from './sight.js';
import { type Circle, type Tangent, TangentGraph, TURN_ROUNDING } from './tangent-graph.js';

/** One way to a circle. Several may be worth keeping, since the body goes round it from where it arrives. */
interface Arrival {
  readonly by: Tangent;
  readonly cost: number;
  readonly before: Arrival | undefined;
}

/** An arc is replaced by tangents to it, which turn by at most this. They are up to 1.3% longer. */
const WIDEST_TURN = Math.PI / 8;
/** After so many halvings, the tangents lie on the arc to within rounding. */
const MOST_HALVINGS = 20;
const SLACK = 1e-9;

/** A* along the taut paths of the tangent graph, for a round body. */
export class DiscSearch implements Search {
  visited = 0;
  readonly #plan: FloorPlan;
  readonly #radius: number;
  readonly #sight: Sight;
  readonly #regions: Regions;
  readonly #graph: TangentGraph;

  constructor(plan: FloorPlan, radius: number) {
    this.#plan = plan;
    this.#radius = radius;
    this.#sight = new Sight(plan);
    this.#regions = new Regions(plan);
    this.#graph = new TangentGraph(plan, this.#sight, radius);
  }

  find(start: Place, goal: Place): Point[] | undefined {
    this.visited = 0;
    if (isClear(this.#plan, this.#radius, start, goal)) return [start, goal];
    const lastLegs = this.#lastLegsTo(goal);
    const regions = this.#regions;
    const { patience } = regions;
    let best: { cost: number; arrival: Arrival; leg: Tangent } | undefined;
    for (const [arrival, bound] of lastLegs.size > 0 ? this.#arrivals(start, goal) : []) {
      if (best && best.cost <= bound) break;
      if (this.visited === patience && regions.of(start) !== regions.of(goal)) break;
      const leg = lastLegs.get(arrival.by.target.node);
      const cost = leg ? this.#costAfter(arrival, leg) : Infinity;
      if (leg && cost < (best?.cost ?? Infinity)) best = { cost, arrival, leg };
    }
    return best && this.#trace(start, best.arrival, best.leg, goal);
  }

  /** The body gets only to what it sees from the start, or from a circle that it has reached. */
  reachOf(start: Place): Reach {
    const [reached, region] = [new Map<number, Arrival[]>(), this.#regions.of(start)];
    this.#sight.look(start.x, start.y, start.sectors);
    let { left, top, right, bottom } = this.#sight.box;
    for (const [{ by }] of this.#arrivals(start, start, reached)) {
      const { box } = this.#graph.exitsOf(by.target);
      [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
      [right, bottom] = [Math.max(right, box.right), Math.max(bottom, box.bottom)];
    }
    return {
      mayHold: (col, row) =>
        col >= left &&
        col <= right &&
        row >= top &&
        row <= bottom &&
        this.#regions.ofCell(col, row) === region,
      holds: (place) =>
        isClear(this.#plan, this.#radius, start, place) ||
        [...this.#lastLegsTo(place)].some(([node, leg]) =>
          reached.get(node)?.some((arrival) => this.#costAfter(arrival, leg) < Infinity),
        ),
    };
  }

  /** The goal's own lines in reverse, by the node that they leave. */
  #lastLegsTo(goal: Place): Map<number, Tangent> {
    const lines = this.#graph.linesFrom(goal);
    return new Map(
      lines.map((it) => [it.target.node ^ 1, { ...it, turnOut: -Math.PI - it.turnIn }]),
    );
  }

  /** Each arrival that may be on a shortest path, with a bound on that path's length, in the order of those bounds. */
  *#arrivals(
    start: Place,
    goal: Point,
    reached = new Map<number, Arrival[]>(),
  ): Generator<[Arrival, number]> {
    const [open, queued] = [new MinHeap(), new Array<Arrival>()];
    const offer = (by: Tangent, cost: number, before?: Arrival): void => {
      const arrival = { by, cost, before };
      if (cost === Infinity || this.#isBeaten(arrival, reached.get(by.target.node))) return;
      const { x, y } = this.#graph.pointAt(by.target, by.turnIn);
      open.push(queued.push(arrival) - 1, cost + Math.hypot(goal.x - x, goal.y - y));
    };
    for (const line of this.#graph.linesFrom(start)) offer(line, line.length);
    while (open.size > 0) {
      const [bound, arrival] = [open.keys[0], queued[open.pop()]];
      const { target } = arrival.by;
      const earlier = reached.get(target.node) ?? [];
      if (this.#isBeaten(arrival, earlier)) continue;
      reached.set(target.node, [...earlier, arrival]);
      this.visited++;
      yield [arrival, bound];
      const { tangents, pinches } = this.#graph.exitsOf(target);
      for (const next of tangents) offer(next, this.#costAfter(arrival, next, pinches), arrival);
    }
  }

  /** Whether an earlier arrival gets to the same point more cheaply along the circle. */
  #isBeaten({ by, cost }: Arrival, earlier: readonly Arrival[] = []): boolean {
    return earlier.some((other) => {
      const angle = by.turnIn - other.by.turnIn;
      const saving = cost - other.cost - this.#radius * Math.abs(angle);
      // To go backwards round the circle is no taut path, so there a tie keeps both.
      if (saving < (angle >= 0 ? -SLACK : SLACK)) return false;
      return !isPinched(this.#graph.exitsOf(by.target).pinches, by.turnIn, other.by.turnIn);
    });
  }

  /** The cost at the end of a tangent, or Infinity if no taut and clear arc leads to it. */
  #costAfter(
    { by, cost }: Arrival,
    { turnOut, length }: Tangent,
    pinches = this.#graph.exitsOf(by.target).pinches,
  ): number {
    if (turnOut < by.turnIn - TURN_ROUNDING || isPinched(pinches, by.turnIn, turnOut))
      return Infinity;
    return cost + this.#radius * Math.abs(turnOut - by.turnIn) + length;
  }

  #trace(start: Point, last: Arrival, leg: Tangent, goal: Point): Point[] {
    const arcs: Point[][] = [];
    for (
      let [at, next]: [Arrival | undefined, Tangent] = [last, leg];
      at;
      [at, next] = [at.before, at.by]
    ) {
      const { target, turnIn } = at.by;
      const isStraight = Math.abs(next.turnOut - turnIn) < 1e-13;
      if (!isStraight) arcs.push(this.#around(target, turnIn, next.turnOut, MOST_HALVINGS));
    }
    const isAt = (point: Point, end: Point): boolean =>
      Math.hypot(point.x - end.x, point.y - end.y) < this.#radius * TURN_ROUNDING;
    const turns = arcs.reverse().flat();
    return [start, ...turns.filter((point) => !isAt(point, start) && !isAt(point, goal)), goal];
  }

  /** The points where some tangents to an arc meet. They lie outside it, so near another wall it takes more of them. */
  #around(circle: Circle, from: number, to: number, halvings: number): Point[] {
    const [graph, middle] = [this.#graph, (from + to) / 2];
    const apex = graph.pointAt(circle, middle, 1 / Math.cos(middle - from));
    const fits = (turn: number): boolean =>
      isClear(this.#plan, this.#radius, graph.pointAt(circle, turn), apex);
    if (to - from <= WIDEST_TURN + SLACK && (halvings <= 0 || (fits(from) && fits(to))))
      return [apex];
    return [
      ...this.#around(circle, from, middle, halvings - 1),
      ...this.#around(circle, middle, to, halvings - 1),
    ];
  }
}

function isPinched(pinches: readonly number[], from: number, to: number): boolean {
  return pinches.some((pinch) => (pinch - from) * (pinch - to) < 0);
}

import { BestFirst } from '../../algorithms/best-first.js';
import { type SearchTree, statesTo } from '../../algorithms/search-tree.js';
import type { Stops } from '../../rules/via.js';
import type { EngineState } from '../../search/engine.js';
import type { Entry } from '../../search/explainable.js';
import { PathBuilder } from '../../paths/path-builder.js';
import type { CompactPath } from '../../paths/path.js';
import type { Problem } from '../../search/problem.js';
import { statesAt } from '../../space/grid-space.js';
import { NO_HEADING } from '../../space/space.js';
import { indexOf } from '../../topology/cell.js';
import { GeneralSearch, type Leg, type Order, startsOf } from './general-search.js';

/** Yields the searches that it needs run. */
type Searches<Result> = Generator<GeneralSearch, Result, void>;
/** States with their costs. */
type Arrivals = Map<number, number>;

/** The general search through `via` cells: one leg to each, and a last to a goal. */
export class Tour implements EngineState {
  status: EngineState['status'] = 'running';
  visited = 0;
  cost = 0;
  readonly #problem: Problem;
  readonly #searches: Searches<CompactPath | undefined>;
  #upcoming: IteratorResult<GeneralSearch, CompactPath | undefined>;
  /** The search that took the last step, or that will take the first. */
  #latest: GeneralSearch | undefined;

  constructor(problem: Problem, stops: Stops, order: Order, lastLeg: Leg = {}) {
    this.#problem = problem;
    this.#searches = this.#route(stops, order, lastLeg);
    this.#upcoming = this.#moveOn();
  }

  advance(budget: number): number {
    const search = (this.#latest = this.#upcoming.value as GeneralSearch);
    const taken = search.advance(budget);
    this.visited += taken;
    if (search.status !== 'running') this.#upcoming = this.#moveOn();
    return taken;
  }

  lastStep(): ReturnType<EngineState['lastStep']> {
    return (this.#latest as GeneralSearch).lastStep();
  }

  path(): CompactPath {
    return this.#upcoming.value as CompactPath;
  }

  entryOf(cell: number): Entry | undefined {
    return this.#latest?.entryOf(cell);
  }

  waiting(): Iterable<Entry> {
    return this.#latest?.waiting() ?? [];
  }

  #moveOn(): IteratorResult<GeneralSearch, CompactPath | undefined> {
    const upcoming = this.#searches.next();
    if (upcoming.done) this.status = upcoming.value ? 'found' : 'unreachable';
    else this.#latest ??= upcoming.value;
    return upcoming;
  }

  *#route(
    { cells, inBestOrder }: Stops,
    order: Order,
    lastLeg: Leg,
  ): Searches<CompactPath | undefined> {
    const { grid, space, goals } = this.#problem;
    const ends = goals.map((goal) => indexOf(grid, goal));
    let arrivals: Arrivals = new Map(startsOf(this.#problem));
    const stops = inBestOrder ? yield* this.#bestOrder(cells, arrivals, ends) : cells;

    // Of each leg only the ways to its arrivals are kept, so memory does not grow with their number.
    const legs: Map<number, { path: PathBuilder; start: number }>[] = [];
    for (const targets of [...stops.map((cell) => [cell]), ends]) {
      const leg = yield* this.#reach(arrivals, [targets], order, targets === ends && lastLeg);
      ({ arrivals } = leg);
      if (arrivals.size === 0) return undefined;
      const ways = Array.from(arrivals.keys(), (state) => {
        const path = new PathBuilder();
        return [state, { path, start: path.traceBack(leg.tree, state) }] as const;
      });
      legs.push(new Map(ways));
    }

    const [[end, cost]] = arrivals;
    const whole = new PathBuilder();
    const start = legs.reduceRight((state, ways) => {
      const way = ways.get(state) as { path: PathBuilder; start: number };
      for (const heading of way.path.headings.subarray(0, way.path.length)) whole.write(heading);
      for (const state of way.path.landings) whole.landings.push(state);
      return way.start;
    }, end);
    this.cost = cost;
    return whole
      .turnAround()
      .take(space.topology, start, end, (state) => state >> space.facingBits);
  }

  /**
   * Searches until a cell of each group is reached. Before the last leg it then goes on for the cost of
   * turning about, since a dearer arrival on a better heading may be cheaper in the end.
   */
  *#reach(
    starts: Arrivals,
    groups: readonly (readonly number[])[],
    order: Order,
    lastLeg: Leg | false,
  ): Searches<{ tree: SearchTree; arrivals: Arrivals }> {
    const { space, rules } = this.#problem;
    const slack = lastLeg ? 0 : 2 * (rules.turnCost?.cost ?? 0);
    const arrivals: Arrivals = new Map();
    const wanted = new Set(groups.flat());
    let missing = groups;
    let limit = Infinity;
    const isGoal = (state: number): boolean => {
      const { cost } = search.search;
      const cell = state >> space.facingBits;
      if (wanted.has(cell)) {
        arrivals.set(state, cost);
        missing = missing.filter((group) => !group.includes(cell));
        if (missing.length === 0) limit = Math.min(limit, cost + slack);
      }
      return missing.length === 0 && (!slack || cost + (search.estimate?.(state) ?? 0) >= limit);
    };
    const leg = { starts, goals: [...wanted], isGoal, ...lastLeg };
    const search: GeneralSearch = new GeneralSearch(this.#problem, order, leg);
    if (search.status === 'running') yield search;
    return { tree: search.search.tree, arrivals };
  }

  /**
   * Held and Karp's method: a search whose state is the set of the stops passed, and the last arrival.
   * Any order will do if there is no path.
   */
  *#bestOrder(
    cells: readonly number[],
    starts: Arrivals,
    goals: readonly number[],
  ): Searches<readonly number[]> {
    const { space } = this.#problem;
    const via = [...new Set(cells)];
    const stops = via.flatMap((cell) => statesAt(space, cell));
    const groups = [...via.map((cell) => [cell]), goals];
    const legs: Arrivals[] = [];
    for (const from of [...stops.map((stop) => new Map([[stop, 0]])), starts])
      legs.push((yield* this.#reach(from, groups, 'cost', false)).arrivals);
    const toGoal = legs.map((leg) =>
      [...leg].find(([to]) => goals.includes(to >> space.facingBits)),
    );

    const width = legs.length;
    const all = 2 ** via.length - 1;
    const end = (all + 1) * width;
    const search = new BestFirst({
      starts: [[stops.length, 0]],
      isGoal: (state) => state === end,
      space: {
        stateCount: end + 1,
        movesFrom(state, moves) {
          const [passed, last] = [Math.floor(state / width), state % width];
          moves.count = 0;
          if (passed === all && toGoal[last]) moves.add(end, toGoal[last][1], NO_HEADING);
          stops.forEach((stop, next) => {
            const [bit, cost] = [1 << (next >> space.facingBits), legs[last].get(stop)];
            if (cost !== undefined && !(passed & bit))
              moves.add((passed | bit) * width + next, cost, NO_HEADING);
          });
        },
      },
    });
    search.advance(Infinity);
    if (search.status !== 'found') return via;
    const order = statesTo(search.tree, end).slice(1, -1);
    return order.map((state) => via[(state % width) >> space.facingBits]);
  }
}

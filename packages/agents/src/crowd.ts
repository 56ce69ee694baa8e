import { type Cell, type FlowField, type Grid, MazeError, Searcher } from '@mazeworks/core';
import { cellAt, describeCell, indexOf } from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, checkOptions, is } from '@mazeworks/core/internal/checks';
import { Graph, type Guide } from './graph.js';
import { placeOf } from './instance.js';
import { nextOrder, Pibt } from './pibt.js';
import { Random } from './random.js';
import { Route } from './route.js';

export interface Unit {
  /** Each `step` of its crowd moves it by at most one straight move. */
  readonly cell: Cell;
  /** Set it at any time. Units that share a goal do best with one flow field of it, made without diagonals. */
  goal: Cell | FlowField;
}

interface Member {
  readonly unit: Unit;
  at: number;
  cell: Cell;
  goal: Cell | FlowField;
  /** Only with a cell for a goal. */
  route?: Route;
  /** Of the grid, when the route was planned. */
  revision: number;
  isCutOff: boolean;
}

/** After edits, old routes are planned again at this rate, so that they find the ways that have opened. */
const VISITS_A_STEP = 2000;
/** What a search costs besides the cells that it visits. */
const VISITS_A_SEARCH = 1000;
/** A move that gains nothing is a little worse than to wait. */
const LEVEL = 1e-9;

/** Units that move a step at a time without collisions, while goals, units and walls change. */
export class Crowd {
  readonly grid: Grid;
  readonly #searcher: Searcher;
  readonly #pibt: Pibt;
  readonly #guide: Guide;
  #graph: Graph;
  #revision: number;
  /** The highest priority first. */
  #members: Member[] = [];
  readonly #byUnit = new Map<Unit, Member>();
  readonly #byCell = new Map<number, Member>();
  #visitsLeft = 0;

  constructor(grid: Grid, options: { readonly seed?: number } = {}) {
    this.#graph = new Graph(grid);
    checkOptions('a Crowd', options, { seed: is.whole(0, Number.MAX_SAFE_INTEGER) });
    this.grid = grid;
    this.#revision = grid.revision;
    this.#searcher = new Searcher(grid);
    this.#guide = {
      slope: (agent, from, to) => {
        const { route, goal } = this.#members[agent];
        return route
          ? route.slope(from, to)
          : this.#costOf(goal, to) - this.#costOf(goal, from) || LEVEL;
      },
      isGoal: (agent, cell) => {
        const { route, goal } = this.#members[agent];
        return route ? route.goal === cell : this.#costOf(goal, cell) === 0;
      },
    };
    this.#pibt = new Pibt(this.#graph, this.#guide, new Random(options.seed ?? 1));
  }

  /** In the order in which they were added. */
  get units(): Unit[] {
    return [...this.#byUnit.keys()];
  }

  unitAt(cell: Cell): Unit | undefined {
    return this.#byCell.get(checkedIndexOf(this.grid, cell))?.unit;
  }

  /** A unit without a goal stays near its start, and makes way for others. */
  add(agent: { readonly start: Cell; readonly goal?: Cell | FlowField }): Unit {
    checkOptions('a unit', agent, { start: is.anything, goal: is.anything });
    const at = placeOf(this.grid, agent.start, 'start', 'a unit');
    const cell = cellAt(this.grid, at);
    if (this.#byCell.has(at))
      throw new MazeError(
        'invalid-start',
        `another unit stands on the start ${describeCell(cell)}`,
      );
    const aim = (goal: Unit['goal']): void => {
      member.goal = isField(goal)
        ? goal
        : cellAt(this.grid, checkedIndexOf(this.grid, goal, 'goal'));
      this.#plan(member);
    };
    const unit = {
      get cell() {
        return member.cell;
      },
      get goal() {
        return member.goal;
      },
      set goal(goal) {
        aim(goal);
      },
    };
    const member: Member = { unit, at, cell, goal: cell, revision: 0, isCutOff: false };
    aim(agent.goal ?? cell);
    this.#members.push(member);
    this.#byUnit.set(unit, member);
    this.#byCell.set(at, member);
    return unit;
  }

  /** Returns whether it was in the crowd. */
  remove(unit: Unit): boolean {
    checkArgument('unit', unit, is.object);
    const member = this.#byUnit.get(unit);
    if (!member) return false;
    this.#members.splice(this.#members.indexOf(member), 1);
    this.#byCell.delete(member.at);
    return this.#byUnit.delete(unit);
  }

  /** Moves all units at once, and returns how many of them are still on their way. */
  step(): number {
    this.#followEdits();
    const members = this.#members;
    const [from, order, next] = [0, 1, 2].map(() => new Int32Array(members.length));
    members.forEach((member, agent) => {
      from[(order[agent] = agent)] = member.at;
    });
    this.#pibt.step(this.#graph, from, order);
    const { to } = this.#pibt;
    members.forEach((member, agent) => {
      if (to[agent] === member.at) return;
      if (this.#byCell.get(member.at) === member) this.#byCell.delete(member.at);
      this.#byCell.set((member.at = to[agent]), member);
      member.cell = cellAt(this.grid, member.at);
      member.route?.moveTo(this.#graph, member.at);
    });
    const onTheirWay = nextOrder(this.#guide, order, to, next);
    this.#members = Array.from(next, (agent) => members[agent]);
    return onTheirWay;
  }

  #followEdits(): void {
    const { grid } = this;
    const { revision } = grid;
    if (revision !== this.#revision) [this.#graph, this.#revision] = [new Graph(grid), revision];
    const fields = new Set<FlowField>();
    let oldest: Member | undefined;
    for (const member of this.#members) {
      const { goal } = member;
      if (isField(goal)) fields.add(goal);
      else if (member.revision === revision) continue;
      else if (member.isCutOff || !member.route?.leadOn(this.#graph)) this.#plan(member);
      else if (member.revision < (oldest?.revision ?? Infinity)) oldest = member;
    }
    for (const field of fields) field.update();
    this.#visitsLeft = Math.min(this.#visitsLeft + VISITS_A_STEP, VISITS_A_STEP);
    if (oldest && this.#visitsLeft > 0) this.#visitsLeft -= this.#plan(oldest) + VISITS_A_SEARCH;
  }

  /** A unit that cannot reach its goal waits where it is. Returns how many cells the search visited. */
  #plan(member: Member): number {
    const { cell: start, goal } = member;
    member.route = undefined;
    if (isField(goal)) return 0;
    const result = this.#searcher.connected(start, goal) && this.#searcher.solve({ start, goal });
    const path = result ? result.path : null;
    member.route = new Route(Array.from(path ?? [start], (cell) => indexOf(this.grid, cell)));
    member.isCutOff = !path;
    member.revision = this.grid.revision;
    return result ? result.visited : 0;
  }

  /** By a unit's field. Where that has no way, the unit counts as there already. */
  #costOf(goal: Unit['goal'], index: number): number {
    const cell = cellAt(this.grid, index);
    const cost = (goal as FlowField).costAt(cell);
    // With the cell's own weight, the least of a cell's neighbours is the one that the field leads to.
    return cost === 0 || cost === Infinity ? 0 : cost + this.grid.weightAt(cell);
  }
}

function isField(goal: unknown): goal is FlowField {
  const { costAt, update } = Object(goal) as Partial<Record<string, unknown>>;
  return typeof costAt === 'function' && typeof update === 'function';
}

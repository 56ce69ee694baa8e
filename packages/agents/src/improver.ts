// Large neighbourhood search (Li and others, 2021): plan a part of the plan again, and keep the result unless it is worse.
import type { Distances } from './distances.js';
import { type Graph, NONE } from './graph.js';
import { costOf, type Lacam, type Paths } from './lacam.js';
import type { Random } from './random.js';
import { Sipp } from './sipp.js';
import { Stay, Timetable } from './timetable.js';

/** A way to improve a plan, with what it has lately gained and the work that this took. */
interface Method {
  readonly attempt: () => Generator<number, void>;
  gain: number;
  work: number;
  /** All of its work, each part divided by the share that it had then. The method with the least goes next. */
  debt: number;
}

const GROUP_SIZES = [1, 2, 4, 8, 16];
/** The work after which a method's record has faded to 1/e. */
const MEMORY = 1e6;
const LEAST_SHARE = 0.02;

export class Improver {
  paths: Paths;
  cost: number;
  readonly #graph: Graph;
  readonly #distances: Distances;
  readonly #lacam: Lacam;
  readonly #random: Random;
  readonly #sipp: Sipp;
  #timetable: Timetable | undefined;

  constructor(graph: Graph, distances: Distances, lacam: Lacam, random: Random, paths: Paths) {
    this.#graph = graph;
    this.#distances = distances;
    this.#lacam = lacam;
    this.#random = random;
    this.#sipp = new Sipp(graph, distances);
    this.paths = paths;
    this.cost = costOf(paths);
  }

  /** It yields how many steps of work it has done, and `paths` is a plan whenever it does. Each method's share of the work follows its gains. */
  *improve(lowerBound: number): Generator<number, void> {
    const methods = [
      ...GROUP_SIZES.map((size) => () => this.#replanGroup(size)),
      () => this.#replanEnding(),
    ].map((attempt): Method => ({ attempt, gain: 1, work: 1, debt: 0 }));
    const rateOf = ({ gain, work }: Method): number => gain / work;
    while (this.cost > lowerBound) {
      const method = methods.reduce((best, it) => (it.debt < best.debt ? it : best));
      const before = this.cost;
      let work = 0;
      for (const steps of method.attempt()) {
        work += steps;
        yield steps;
      }
      const fade = Math.exp(-work / MEMORY);
      method.gain = fade * method.gain + before - this.cost;
      method.work = fade * method.work + work;
      const share = (rateOf(method) / Math.max(...methods.map(rateOf))) ** 2;
      method.debt += work / (share > LEAST_SHARE ? share : LEAST_SHARE);
    }
  }

  /** Plans a few agents one after another, among the paths of the rest. */
  *#replanGroup(size: number): Generator<number, void> {
    const { paths } = this;
    const { shortest } = this.#distances;
    const timetable = (this.#timetable ??= yield* this.#makeTimetable());
    const group = this.#groupOf(timetable, size);
    for (const agent of group) timetable.remove(paths[agent]);
    let slack = group.reduce((sum, agent) => sum + this.#delayOf(agent), 0);
    const found: Paths = [];
    for (const agent of group) {
      const old = paths[agent];
      const path = this.#sipp.find(
        timetable,
        agent,
        old[0],
        old[old.length - 1],
        shortest[agent] + slack,
      );
      yield this.#sipp.effort + old.length;
      if (!path) break;
      timetable.add(agent, path);
      slack -= path.length - 1 - shortest[agent];
      found.push(path);
    }
    if (found.length === group.length) {
      group.forEach((agent, at) => (paths[agent] = found[at]));
      this.cost -= slack;
      return;
    }
    for (const path of found) timetable.remove(path);
    for (const agent of group) timetable.add(agent, paths[agent]);
    yield costOf(group.map((agent) => paths[agent]));
  }

  *#makeTimetable(): Generator<number, Timetable> {
    const timetable = new Timetable(this.#graph.size);
    for (const [agent, path] of this.paths.entries()) {
      timetable.add(agent, path);
      yield path.length;
    }
    return timetable;
  }

  /** A late agent and some that are in its way, in a random order. */
  #groupOf(timetable: Timetable, size: number): number[] {
    const [random, count] = [this.#random, this.paths.length];
    const [one, other] = [random.below(count), random.below(count)];
    const group = new Set([this.#delayOf(one) > this.#delayOf(other) ? one : other]);
    for (let tries = 0; tries < 2 * size && group.size < size; tries++)
      for (const blocker of this.#blockersOf(timetable, [...group][random.below(group.size)]))
        if (group.size < size) group.add(blocker);
    while (group.size < Math.min(size, count)) group.add(random.below(count));
    return Array.from(group, (agent) => ({ agent, key: random.bits() }))
      .sort((a, b) => a.key - b.key)
      .map(({ agent }) => agent);
  }

  /** The last to cross the agent's goal, and those that it would meet on a shortest way from a point of its path. */
  *#blockersOf(timetable: Timetable, agent: number): Generator<number> {
    const [graph, path] = [this.#graph, this.paths[agent]];
    const goal = path[path.length - 1];
    const onGoal = timetable.staysOn(goal);
    const last = onGoal.length - 2 * Stay.Size;
    if (last >= 0 && onGoal[last + Stay.To] + 2 >= path.length) yield onGoal[last + Stay.Agent];
    for (let time = this.#random.below(path.length), cell = path[time]; cell !== goal;) {
      let [next, ways] = [NONE, 0];
      for (let exits = graph.exitsOf(cell); exits !== 0; exits &= exits - 1) {
        const way = graph.next(cell, exits);
        if (this.#distances.slope(agent, cell, way) < 0 && this.#random.below(++ways) === 0)
          next = way;
      }
      const [leaving, arriving] = [
        timetable.holderOf(next, time),
        timetable.holderOf(next, ++time),
      ];
      if (arriving !== NONE) yield arriving;
      if (leaving !== NONE && leaving === timetable.holderOf(cell, time)) yield leaving;
      cell = next;
    }
  }

  /** Plans all agents afresh from some step on. In a jam this gains more than to move a few. */
  *#replanEnding(): Generator<number, void> {
    const { paths } = this;
    const makespan = paths.reduce((most, path) => Math.max(most, path.length), 0);
    const time = this.#random.below(paths[this.#random.below(paths.length)].length);
    const cellOf = (path: Int32Array, at: number): number => path[Math.min(at, path.length - 1)];
    const order = Int32Array.from(paths.keys()).sort((a, b) => paths[b].length - paths[a].length);
    const search = this.#lacam.search(
      Int32Array.from(paths, (path) => cellOf(path, time)),
      order,
    );
    let piece = search.next();
    for (let tries = 2 * (makespan - time); !piece.done && tries > 0; tries--) {
      yield piece.value;
      piece = search.next();
    }
    yield paths.length;
    if (!piece.done || typeof piece.value === 'string') return;
    const joined = piece.value.map((ending, agent) => {
      const path = new Int32Array(time + ending.length);
      for (let at = 0; at < time; at++) path[at] = cellOf(paths[agent], at);
      path.set(ending, time);
      let end = path.length;
      while (end > 1 && path[end - 2] === path[end - 1]) end--;
      return path.subarray(0, end);
    });
    if (costOf(joined) < this.cost)
      [this.paths, this.cost, this.#timetable] = [joined, costOf(joined), undefined];
  }

  #delayOf(agent: number): number {
    return this.paths[agent].length - 1 - this.#distances.shortest[agent];
  }
}

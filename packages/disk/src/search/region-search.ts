// A label-correcting search over units, each of which is a reduced region or a tile with too many loops.
// Only the ends and the cells on lines have labels. A unit is searched from those that improved since its
// last visit, in order of their least cost. When no label that could beat the best goal's is left, that is exact.
// A greedy dive comes first, whose path bounds the cost, so that the Manhattan distance can prune the rest.
import type { Cell } from '@mazeworks/core';
import { cellAt, type Size } from '@mazeworks/core/internal';
import { MinHeap } from '@mazeworks/core/internal/collections';
import { LRUCache } from 'lru-cache';
import { GraphSearch, SEARCH_BYTES_AN_EDGE } from '../graphs/graph-search.js';
import { release } from '../budget.js';
import type { Watch, Work } from '../progress.js';
import { isOnRim, type Quadtree, type Region } from '../tiles/quadtree.js';
import type { Threads } from '../tiles/threads.js';
import { Arrival } from '../tiles/tile-tasks.js';
import type { Labels } from './labels.js';
import type { Reduction } from './reduction.js';

/** Cells by their numbers. */
export interface Question {
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  readonly isWeighted: boolean;
}

/** A stretch of the path that lies within one region. */
export interface Leg {
  readonly from: number;
  readonly to: number;
  readonly region: number;
}

/** The seeds that a unit has yet to be searched from, and its place in the queue. */
interface Waiting {
  key: number;
  readonly cells: number[];
}

/** The dive gives up after this many visits for each tile on the straight way. */
const DIVE_VISITS_A_TILE = 2;
/** A graph's search pauses once this share of its nodes lies beyond another unit's key, since that may improve them. */
const SHARE_AHEAD = 1 / 16;
const MOST_BUILDS = 4;

export class RegionSearch {
  /** The cheapest goal so far, or -1. */
  goal = -1;
  cost = Infinity;
  readonly #tree: Quadtree;
  readonly #reduction: Reduction;
  readonly #threads: Threads;
  readonly #labels: Labels;
  readonly #start: Cell;
  readonly #goals: Set<number>;
  readonly #graphs: LRUCache<number, GraphSearch>;
  /** By tile: its unit plus one, once that is looked up, and whether its cells were searched. */
  readonly #units: Int32Array;
  readonly #wasSearched: Uint8Array;
  readonly #waiting = new Map<number, Waiting>();
  /** How often each unit's graph was read into memory. */
  readonly #builds = new Map<number, number>();
  readonly #estimate: (cell: number) => number;
  #queue = new MinHeap();
  #divesLeft: number;

  constructor(
    reduction: Reduction,
    threads: Threads,
    labels: Labels,
    graphBytes: number,
    { starts, goals, isWeighted }: Question,
  ) {
    const tree = (this.#tree = reduction.tree);
    this.#reduction = reduction;
    this.#threads = threads;
    this.#labels = labels;
    this.#start = cellAt(tree.size, starts[0]);
    this.#goals = new Set(goals);
    this.#graphs = new LRUCache<number, GraphSearch>({
      maxSize: Math.ceil(graphBytes),
      sizeCalculation: ({ graph }) => 2048 + (SEARCH_BYTES_AN_EDGE * graph.tails.length) / 2,
      memoMethod: (id) => {
        this.#builds.set(id, (this.#builds.get(id) ?? 0) + 1);
        return new GraphSearch([reduction.edgesOf(tree.regionOf(id))]);
      },
      dispose: release,
    });
    this.#units = new Int32Array(tree.tiles.count);
    this.#wasSearched = new Uint8Array(tree.tiles.count);
    // The least weight is not known before every tile is read.
    this.#estimate = isWeighted ? () => 0 : distanceToBox(tree.size, goals);
    this.#divesLeft = DIVE_VISITS_A_TILE * Math.ceil(this.#estimate(starts[0]) / tree.side);
    for (const start of starts) this.#offer(start, 0, -1, -1);
  }

  /** False if it stopped because `isInVain` said so. */
  async run(watch: Watch, isInVain: () => boolean): Promise<boolean> {
    const total = this.#tree.size.rows * this.#tree.size.cols;
    const running: [Region, Promise<Float64Array>][] = [];
    while (!isInVain()) {
      const next = running.length < this.#threads.count ? this.#takeNext() : undefined;
      if (next && this.#usesGraph(next.unit)) this.#searchGraph(next.unit, next.cells);
      else if (next) running.push([next.unit, this.#searchCells(next.unit, next.cells)]);
      else if (running.length === 0) return true;
      else {
        const [[tile, answer]] = running.splice(0, 1);
        const arrivals = await answer;
        watch.assertLive();
        for (let at = 0; at < arrivals.length; at += Arrival.Length) {
          const from = arrivals[at + Arrival.From];
          this.#offer(arrivals[at + Arrival.Cell], arrivals[at + Arrival.Cost], tile.id, from);
        }
      }
      await watch.report({ stage: 'searching', done: this.#reduction.cellsRead, total });
    }
    return false;
  }

  /** From a start to the goal. */
  *legs(): Work<Leg[]> {
    const legs: Leg[] = [];
    for (let to = this.goal; ; to = legs[legs.length - 1].from) {
      const { cost, region, from } = this.#labels.get(to);
      if (region < 0) return legs.reverse();
      legs.push({ from: from < 0 ? this.#seedOf(to, cost, region) : from, to, region });
      yield { stage: 'tracing', done: 0, total: this.cost };
    }
  }

  #takeNext(): { unit: Region; cells: number[] } | undefined {
    if (this.#divesLeft > 0 && (this.goal >= 0 || this.#divesLeft-- === 1)) this.#endDive();
    while (this.#queue.size > 0) {
      const key = this.#queue.keys[0];
      const id = this.#queue.pop();
      const waiting = this.#waiting.get(id);
      if (waiting?.key !== key) continue;
      this.#waiting.delete(id);
      const cells = waiting.cells.filter((cell) => this.#mayWin(cell, this.#labels.costOf(cell)));
      if (cells.length > 0) return { unit: this.#tree.regionOf(id), cells };
    }
    return undefined;
  }

  #endDive(): void {
    this.#divesLeft = 0;
    this.#queue = new MinHeap();
    this.#wasSearched.fill(0);
    for (const [unit, waiting] of this.#waiting) {
      const costs = waiting.cells.map((cell) => this.#labels.costOf(cell));
      this.#queue.push(unit, (waiting.key = costs.reduce((a, b) => Math.min(a, b))));
    }
  }

  /** A tile with many loops whose graph does not stay in memory is quicker to search by its cells. */
  #usesGraph(unit: Region): boolean {
    if (!this.#reduction.hasGraph(unit)) return false;
    const hasManyLoops = this.#reduction.countOf(unit) > this.#tree.mostTreeEdges(0);
    return !(unit.level === 0 && hasManyLoops && (this.#builds.get(unit.id) ?? 0) >= MOST_BUILDS);
  }

  #searchGraph(unit: Region, seeds: readonly number[]): void {
    // A search that was evicted begins again, and runs to its end, since it may well be evicted again.
    const mayPause = this.#graphs.has(unit.id) || !this.#builds.has(unit.id);
    const search = this.#graphs.memo(unit.id);
    for (const cell of seeds) search.seed(cell, this.#labels.costOf(cell));
    let ahead = mayPause && this.#divesLeft === 0 ? SHARE_AHEAD * search.graph.nodeCount : Infinity;
    const queue = this.#queue;
    while (search.next(this.cost)) {
      const { cell, cost, origin } = search;
      const hasLabel = isOnRim(unit, this.#tree.size, cell) || this.#goals.has(cell);
      if (hasLabel) this.#offer(cell, cost, unit.id, origin);
      if (!hasLabel || cost <= this.#labels.costOf(cell)) search.expand();
      if (queue.size > 0 && cost > queue.keys[0] && --ahead < 0) {
        for (const seed of seeds) this.#wait(unit.id, seed, cost);
        return;
      }
    }
  }

  #searchCells(tile: Region, improved: readonly number[]): Promise<Float64Array> {
    // The first visit also takes the labels in the overlap, which spares most tiles a second.
    const ends = this.#reduction.endsIn(tile);
    const cells = this.#wasSearched[tile.id]
      ? improved
      : this.#tree.linesIn(this.#threads.here.windowOf(tile)).concat(ends);
    this.#wasSearched[tile.id] = 1;
    this.#reduction.noteRead(tile);
    const seeds = new Float64Array(cells.filter((cell) => this.#labels.costOf(cell) < Infinity));
    return this.#threads.run('search', {
      region: tile,
      ends,
      seeds,
      costs: seeds.map((cell) => this.#labels.costOf(cell)),
      toward: this.#wayTo(tile),
    });
  }

  #mayWin(cell: number, cost: number): boolean {
    return cost < this.cost && (this.goal < 0 || cost + this.#estimate(cell) < this.cost);
  }

  #offer(cell: number, cost: number, region: number, from: number): void {
    if (!this.#mayWin(cell, cost) || !this.#labels.improve(cell, cost, region, from)) return;
    if (this.#goals.has(cell)) [this.goal, this.cost] = [cell, cost];
    for (const tile of this.#tree.tilesAt(cell)) {
      const unit = (this.#units[tile] ||= this.#reduction.unitOf(tile).id + 1) - 1;
      if (unit !== region)
        this.#wait(unit, cell, this.#divesLeft > 0 ? this.#estimate(cell) : cost);
    }
  }

  #wait(unit: number, cell: number, key: number): void {
    const waiting = this.#waiting.get(unit) ?? { key: Infinity, cells: [] };
    waiting.cells.push(cell);
    if (key >= waiting.key) return;
    waiting.key = key;
    this.#waiting.set(unit, waiting);
    this.#queue.push(unit, key);
  }

  /** The block flood keeps no origins. Its moves cost the same both ways, so a flood back finds a seed whose cost adds up. */
  #seedOf(cell: number, cost: number, id: number): number {
    const region = this.#tree.regionOf(id);
    const { row, col } = this.#wayTo(region);
    const arrivals = this.#threads.here.search({
      region,
      ends: this.#reduction.endsIn(region),
      seeds: Float64Array.of(cell),
      costs: Float64Array.of(0),
      toward: { row: -row, col: -col },
    });
    // The farthest makes the fewest legs.
    let [seed, farthest] = [-1, 0];
    for (let at = 0; at < arrivals.length; at += Arrival.Length) {
      const [other, moves] = [arrivals[at + Arrival.Cell], arrivals[at + Arrival.Cost]];
      if (moves > farthest && this.#labels.costOf(other) + moves === cost)
        [seed, farthest] = [other, moves];
    }
    if (seed < 0) throw new Error('the labels of the search were lost');
    return seed;
  }

  #wayTo({ row, col, rows, cols }: Region): Cell {
    return { row: row + rows / 2 - this.#start.row, col: col + cols / 2 - this.#start.col };
  }
}

/** The Manhattan distance to the box around some cells. */
function distanceToBox(size: Size, cells: readonly number[]): (cell: number) => number {
  let [top, left, bottom, right] = [size.rows, size.cols, 0, 0];
  for (const { row, col } of cells.map((cell) => cellAt(size, cell))) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return (cell) => {
    const { row, col } = cellAt(size, cell);
    return Math.max(0, top - row, row - bottom) + Math.max(0, left - col, col - right);
  };
}

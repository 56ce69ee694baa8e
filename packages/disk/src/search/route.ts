// Fills in a path from its legs, down the levels. Each region is opened once, for all the legs that cross it.
import type { Cell } from '@mazeworks/core';
import { cellAt, COL_STEP, ROW_STEP, type Size } from '@mazeworks/core/internal';
import { concatenate } from '@mazeworks/core/internal/collections';
import type { ScratchFile } from '@mazeworks/io/internal';
import { GraphSearch } from '../graphs/graph-search.js';
import type { Work } from '../progress.js';
import type { Region } from '../tiles/quadtree.js';
import { FREE, type TileTasks } from '../tiles/tile-tasks.js';
import { withoutLoops } from './loop-erasure.js';
import type { Reduction } from './reduction.js';
import type { Leg } from './region-search.js';

/** The legs are a linked list, so that one can be split where it stands. */
interface Link {
  readonly from: number;
  to: number;
  region: number;
  next: Link | undefined;
  /** Where its headings lie in the scratch file, once its tile is traced. */
  position: number;
  moves: number;
}

export class Route {
  moves = 0;
  cost = 0;
  readonly #reduction: Reduction;
  readonly #tasks: TileTasks;
  readonly #scratch: ScratchFile;
  #first: Link | undefined;
  #hasFreeMoves = false;

  constructor(reduction: Reduction, tasks: TileTasks, scratch: ScratchFile) {
    this.#reduction = reduction;
    this.#tasks = tasks;
    this.#scratch = scratch;
  }

  *fill(legs: readonly Leg[], total: number): Work<this> {
    const links = legs.toReversed().map((leg) => (this.#first = linkOf(leg, this.#first)));
    const groups = byRegion(links);
    for (let group; (group = groups.pop());) {
      const region = this.#reduction.tree.regionOf(group[0].region);
      if (region.level > 0) groups.push(...byRegion(this.#split(region, group)));
      else this.#trace(region, group);
      yield { stage: 'tracing', done: this.cost, total };
    }
    if (!this.#hasFreeMoves) return this;
    this.moves = 0;
    for (const { length } of this.#headings(() => undefined)) {
      this.moves += length;
      yield { stage: 'tracing', done: total, total };
    }
    return this;
  }

  /** `assertLive` is asked before each read of the scratch file. */
  *cellsFrom(size: Size, start: number, assertLive: () => void): Iterable<Cell> {
    let { row, col } = cellAt(size, start);
    yield { row, col };
    for (const headings of this.#headings(assertLive)) {
      for (let move = 0; move < headings.length; move++)
        yield { row: (row += ROW_STEP[headings[move]]), col: (col += COL_STEP[headings[move]]) };
    }
  }

  #headings(assertLive: () => void): Iterable<Uint8Array> {
    const pieces = this.#pieces(assertLive);
    return this.#hasFreeMoves ? withoutLoops(pieces, this.#reduction.tree.size.cols) : pieces;
  }

  *#pieces(assertLive: () => void): Iterable<Uint8Array> {
    for (let link = this.#first; link; link = link.next) {
      assertLive();
      const headings = Buffer.allocUnsafe(link.moves);
      this.#scratch.read(headings, link.position);
      yield headings;
    }
  }

  /** Cuts each leg where it passes from one of the region's children into another. */
  #split(region: Region, links: readonly Link[]): Link[] {
    const children = this.#reduction.tree.childrenOf(region);
    const parts = children.map((child) => this.#reduction.edgesOf(child));
    let arcs = 0;
    const arcsUpTo = children.map((child) => (arcs += 2 * this.#reduction.countOf(child)));
    const childOf = (arc: number): number => children[arcsUpTo.findIndex((end) => arc < end)].id;
    const search = new GraphSearch(parts);
    const { cells, tails } = search.graph;
    const pieces = [...links];
    for (const link of links) {
      const way = search.arcsBetween(link.from, link.to);
      way.forEach((arc, index) => {
        link.region = childOf(arc);
        if (index === way.length - 1 || childOf(way[index + 1]) === link.region) return;
        const from = cells[tails[arc]];
        pieces.push((link.next = linkOf({ from, to: link.to, region: link.region }, link.next)));
        link.to = from;
      });
    }
    return pieces;
  }

  #trace(region: Region, links: readonly Link[]): void {
    const pieces = this.#tasks.trace({ region, ends: links.flatMap(({ from, to }) => [from, to]) });
    this.#scratch.write(concatenate(pieces.map(({ headings }) => headings)), this.moves);
    pieces.forEach(({ headings, cost }, index) => {
      links[index].position = this.moves;
      this.moves += links[index].moves = headings.length;
      this.cost += cost;
      this.#hasFreeMoves ||= headings.some((move) => move >= FREE);
    });
  }
}

function linkOf({ from, to, region }: Leg, next: Link | undefined): Link {
  return { from, to, region, next, position: 0, moves: 0 };
}

function byRegion(links: readonly Link[]): Link[][] {
  const groups = new Map<number, Link[]>();
  for (const link of links)
    if (!groups.get(link.region)?.push(link)) groups.set(link.region, [link]);
  return [...groups.values()];
}

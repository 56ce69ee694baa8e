// Lee's algorithm with Akers's coding: a breadth-first search that keeps only each cell's distance
// modulo 3, which is enough to tell the way back. It runs from the goals, so that the way back
// from a start is the path in order, and need not be stored.
import type { Cell } from '@mazeworks/core';
import { BLOCK_SIDE } from '@mazeworks/io/internal';
import { Address, type BlockCache, Flag } from './block-cache.js';
import { type Frontier, WORDS_A_VISIT } from './frontier.js';
import {
  COL_STEPS,
  CROSSINGS,
  LONGEST_RUN,
  markOf,
  ROW_STEPS,
  RUN,
  Run,
  visitRun,
} from './visit.js';

export class Wavefront {
  visited = 0;
  /** The distance of the cells that are being visited. */
  level = 0;
  /** The start that was reached. */
  found: Cell | undefined;
  readonly goals: readonly Cell[];
  readonly #cache: BlockCache;
  #current: Frontier;
  #next: Frontier;

  constructor(
    cache: BlockCache,
    frontiers: readonly Frontier[],
    starts: readonly Cell[],
    goals: readonly Cell[],
  ) {
    this.#cache = cache;
    this.goals = goals;
    [this.#current, this.#next] = frontiers;
    for (const frontier of frontiers) frontier.clear();
    const targets = new Map<number, number[]>();
    for (const { row, col } of starts) {
      const inBlock = targets.get(cache.blockOf(row, col)) ?? [];
      inBlock.push(((row & 63) << Address.RowShift) | (col & 63));
      targets.set(cache.blockOf(row, col), inBlock);
    }
    cache.reset(targets);
    for (const { row, col } of goals) {
      const address = cache.addressOf(row, col);
      if (cache.cells[address] & Flag.Blocked) continue;
      cache.cells[address] |= markOf(0);
      this.#current.push(cache.blockOf(row, col), address);
    }
  }

  /** Visits about `budget` more cells. False once the search is over. */
  advance(budget: number): boolean {
    const stop = this.visited + budget;
    while (this.visited < stop) {
      const current = this.#current;
      if (this.#visit(current.entries, current.length)) return false;
      current.refill();
      if (current.length > 0) continue;
      if (this.#next.isEmpty) return false;
      this.#current = this.#next;
      this.#next = current;
      this.level++;
    }
    return true;
  }

  /** True on reaching a start. */
  #visit(entries: Int32Array, length: number): boolean {
    const cache = this.#cache;
    const next = this.#next;
    const mark = markOf(this.level + 1);
    for (let at = 0; at < length;) {
      const block = entries[at];
      if (cache.blocks[entries[at + 1] >> Address.SlotShift] !== block)
        entries[at + 1] = cache.baseOf(block) | (entries[at + 1] & Address.InBlock);
      if (cache.cells[entries[at + 1]] & Flag.Target)
        return this.#finishAt(block, entries[at + 1], at);
      if (next.room < WORDS_A_VISIT) next.spill();
      const count = Math.min(Math.floor(next.room / WORDS_A_VISIT), LONGEST_RUN);
      RUN[Run.Tail] = next.length;
      at = visitRun(
        cache.cells,
        cache.blocks,
        entries,
        at,
        Math.min(length, at + 2 * count),
        next.entries,
        mark,
      );
      let tail = RUN[Run.Tail];
      for (let crossing = 0, end = RUN[Run.Crossings]; crossing < end; crossing += 2)
        tail = this.#leaveBlock(
          CROSSINGS[crossing],
          CROSSINGS[crossing + 1],
          CROSSINGS[crossing + 1] >> Address.SlotShift,
          mark,
          tail,
        );
      next.length = tail;
    }
    this.visited += length >> 1;
    return false;
  }

  #leaveBlock(block: number, address: number, exits: number, mark: number, tail: number): number {
    const cache = this.#cache;
    const queue = this.#next.entries;
    for (; exits !== 0; exits &= exits - 1) {
      const heading = 31 - Math.clz32(exits & -exits);
      const other = block + ROW_STEPS[heading] * cache.layout.across + COL_STEPS[heading];
      // The cell beyond is on the opposite edge of its block.
      const beyond =
        cache.baseOf(other) |
        ((address & Address.InBlock) ^ (heading & 1 ? 63 : 63 << Address.RowShift));
      const back = 1 << (heading ^ 2);
      if ((cache.cells[beyond] & (Flag.Blocked | back)) !== back) continue;
      cache.cells[beyond] |= mark;
      queue[tail++] = other;
      queue[tail++] = beyond;
    }
    return tail;
  }

  #finishAt(block: number, address: number, at: number): true {
    const { across } = this.#cache.layout;
    this.visited += (at >> 1) + 1;
    this.found = {
      row: Math.floor(block / across) * BLOCK_SIDE + ((address >> Address.RowShift) & 63),
      col: (block % across) * BLOCK_SIDE + (address & 63),
    };
    return true;
  }
}

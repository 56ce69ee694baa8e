import type { Cell } from '@mazeworks/core';
import { BLOCK_SIDE } from '@mazeworks/io/internal';
import { Address, type BlockCache, Flag } from './block-cache.js';
import { COL_STEPS, markOf, ROW_STEPS, SIDES_ON_EDGE } from './visit.js';

/** A place on the way from the start that was found to a goal. */
export class Descent {
  row: number;
  col: number;
  /** The moves to the goal. */
  left: number;
  readonly #cache: BlockCache;

  constructor(cache: BlockCache, { row, col }: Cell, moves: number) {
    this.#cache = cache;
    this.row = row;
    this.col = col;
    this.left = moves;
  }

  /** Moves on by up to `count` cells, each time to a neighbour that is one nearer. */
  advance(count: number): void {
    const cache = this.#cache;
    const { cells } = cache;
    let { row, col, left } = this;
    let address = cache.addressOf(row, col);
    for (const stop = Math.max(0, left - count); left > stop; left--) {
      const wanted = markOf(left - 1);
      const cell = cells[address];
      let heading = 0;
      if (SIDES_ON_EDGE[address & Address.InBlock] === 0) {
        const isWay = (step: number): number =>
          (((cells[address + step] & Flag.Mark) ^ wanted) - 1) >>> 31;
        const ways =
          cell &
          (isWay(-BLOCK_SIDE) | (isWay(1) << 1) | (isWay(BLOCK_SIDE) << 2) | (isWay(-1) << 3));
        heading = 31 - Math.clz32(ways & -ways);
        address += ROW_STEPS[heading] * BLOCK_SIDE + COL_STEPS[heading];
      } else {
        for (; heading < 4; heading++) {
          if (!(cell & (1 << heading))) continue;
          address = cache.addressOf(row + ROW_STEPS[heading], col + COL_STEPS[heading]);
          const back = 1 << (heading ^ 2);
          if ((cells[address] & (Flag.Mark | back)) === (wanted | back)) break;
        }
      }
      if (heading < 0 || heading > 3) throw new Error('the marks of the search were lost');
      row += ROW_STEPS[heading];
      col += COL_STEPS[heading];
    }
    this.row = row;
    this.col = col;
    this.left = left;
  }
}

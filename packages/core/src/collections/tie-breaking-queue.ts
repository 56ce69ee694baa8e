import { MinHeap } from './min-heap.js';
import { type PriorityQueue, TIE } from './open-list.js';

/** A priority queue in which, of the items whose keys tie, that with the least second key leaves first. */
export class TieBreakingQueue implements PriorityQueue {
  /** The items that tie for the least key, by their second keys. */
  #tied = new MinHeap();
  /** All others, by their keys. */
  #later = new MinHeap();
  #level = -1;
  readonly #tieKeyOf: (item: number) => number;

  constructor(tieKeyOf: (item: number) => number) {
    this.#tieKeyOf = tieKeyOf;
  }

  push(item: number, key: number): void {
    if (key <= this.#level) this.#tied.push(item, this.#tieKeyOf(item));
    else this.#later.push(item, key);
  }

  pop(): number {
    const later = this.#later;
    if (this.#tied.size === 0) {
      this.#level = later.keys[0] * TIE;
      while (later.size > 0 && later.keys[0] <= this.#level) this.push(later.pop(), 0);
    }
    return this.#tied.pop();
  }

  copy(): TieBreakingQueue {
    const copy = new TieBreakingQueue(this.#tieKeyOf);
    copy.#tied = this.#tied.copy();
    copy.#later = this.#later.copy();
    return copy;
  }
}

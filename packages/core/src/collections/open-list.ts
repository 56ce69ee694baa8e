import { MinHeap } from './min-heap.js';
import { doubled } from './typed-arrays.js';

/** Sums of the same moves in another order differ by rounding, and should still tie. */
export const TIE = 1 + 1e-13;

export interface PriorityQueue {
  push(item: number, key: number): void;
  /** The item with the least key, or -1 if none is left. */
  pop(): number;
  /** A queue to empty in its place, which shows the order of leaving. */
  copy(): PriorityQueue;
}

/**
 * A priority queue that spares most cells of a grid the heap.
 *
 * On a grid a new key is nearly always as small as any waiting, or as large. So a sorted deque takes
 * those at its two ends, and only the keys in between go to the heap. Among equal least keys the
 * newest leaves first, which sends A* straight down one of many equal routes.
 */
export class OpenList implements PriorityQueue {
  #keys = new Float64Array(8);
  #items = new Int32Array(8);
  #head = 0;
  #count = 0;
  /** The key that left last. */
  #level = -1.5;
  #heap = new MinHeap();

  push(item: number, key: number): void {
    if (this.#count === this.#items.length) this.#grow();
    const keys = this.#keys;
    const mask = keys.length - 1;
    const head = this.#head;
    const count = this.#count;
    let at = (head + count) & mask;
    if (count > 0 && key <= this.#level * TIE && key <= keys[head] * TIE) {
      at = this.#head = (head - 1) & mask;
      if (key > keys[head]) key = keys[head];
    } else if (count > 0 && key < keys[(at - 1) & mask]) {
      this.#heap.push(item, key);
      return;
    }
    keys[at] = key;
    this.#items[at] = item;
    this.#count = count + 1;
  }

  pop(): number {
    const heap = this.#heap;
    const head = this.#head;
    if (this.#count > 0 && this.#keys[head] <= heap.keys[0] * TIE) {
      this.#level = this.#keys[head];
      this.#head = (head + 1) & (this.#items.length - 1);
      this.#count--;
      return this.#items[head];
    }
    this.#level = heap.keys[0];
    return heap.pop();
  }

  /** It shares the deque, which `pop` only reads. */
  copy(): OpenList {
    const copy = new OpenList();
    copy.#keys = this.#keys;
    copy.#items = this.#items;
    copy.#head = this.#head;
    copy.#count = this.#count;
    copy.#heap = this.#heap.copy();
    return copy;
  }

  /** Lays the full ring out twice over, which leaves it in order from the same head. */
  #grow(): void {
    this.#keys = doubled(this.#keys).copyWithin(this.#count, 0);
    this.#items = doubled(this.#items).copyWithin(this.#count, 0);
  }
}

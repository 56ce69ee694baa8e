import { doubled } from './typed-arrays.js';

/** A binary heap of whole numbers, least key first. */
export class MinHeap {
  size = 0;
  /** `keys[0]` is the least key, or Infinity while the heap is empty. */
  keys = new Float64Array(8).fill(Infinity);
  #items = new Int32Array(8);

  push(item: number, key: number): void {
    if (this.size === this.#items.length) {
      this.keys = doubled(this.keys);
      this.#items = doubled(this.#items);
    }
    const { keys } = this;
    const items = this.#items;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  copy(): MinHeap {
    const copy = new MinHeap();
    copy.size = this.size;
    copy.keys = this.keys.slice();
    copy.#items = this.#items.slice();
    return copy;
  }

  /** The item with the least key, or -1 if none is left. */
  pop(): number {
    if (this.size === 0) return -1;
    const { keys } = this;
    const items = this.#items;
    const least = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    // The last entry still lies just past the end, so the right child is always safe to read.
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += Number(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = size === 0 ? Infinity : key;
    items[at] = items[size];
    return least;
  }
}

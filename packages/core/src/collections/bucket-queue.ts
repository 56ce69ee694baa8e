import { doubled } from './typed-arrays.js';

/**
 * Dial's bucket queue: a priority queue for whole keys that never fall, nor lead the least by more
 * than `spread`. Both operations take constant time, apart from stepping over empty buckets.
 * Among equal keys the newest comes first, which takes A* straight across open ground.
 */
export class BucketQueue {
  size = 0;
  /** The key of the last item taken. */
  key = 0;
  /** A ring of linked lists. 0 ends a list. */
  readonly #heads: Int32Array;
  /** Pairs of an item and a link. */
  #entries = new Int32Array(1024);
  #used = 2;

  constructor(spread: number) {
    this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(spread + 1)));
  }

  reset(key: number): void {
    while (this.size > 0) this.pop();
    this.key = key;
    this.#used = 2;
  }

  push(item: number, key: number): void {
    const entry = this.#used;
    const bucket = key & (this.#heads.length - 1);
    if (entry === this.#entries.length) this.#entries = doubled(this.#entries);
    this.#entries[entry] = item;
    this.#entries[entry + 1] = this.#heads[bucket];
    this.#heads[bucket] = entry;
    this.#used = entry + 2;
    this.size++;
  }

  pop(): number {
    const heads = this.#heads;
    const mask = heads.length - 1;
    let { key } = this;
    while (heads[key & mask] === 0) key++;
    const entry = heads[key & mask];
    heads[key & mask] = this.#entries[entry + 1];
    this.key = key;
    this.size--;
    return this.#entries[entry];
  }
}

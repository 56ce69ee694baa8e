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
  /** A list of the entries that were taken, which keeps memory to the most that ever waited. */
  #free = 0;

  constructor(spread: number) {
    this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(spread + 1)));
  }

  reset(key: number): void {
    if (this.size > 0) this.#heads.fill(0);
    this.key = key;
    this.size = this.#free = 0;
    this.#used = 2;
  }

  push(item: number, key: number): void {
    const entry = this.#free || this.#newEntry();
    const heads = this.#heads;
    const entries = this.#entries;
    const bucket = key & (heads.length - 1);
    this.#free = entries[entry + 1];
    entries[entry] = item;
    entries[entry + 1] = heads[bucket];
    heads[bucket] = entry;
    this.size++;
  }

  pop(): number {
    const heads = this.#heads;
    const mask = heads.length - 1;
    let { key } = this;
    while (heads[key & mask] === 0) key++;
    const entry = heads[key & mask];
    const entries = this.#entries;
    heads[key & mask] = entries[entry + 1];
    entries[entry + 1] = this.#free;
    this.#free = entry;
    this.key = key;
    this.size--;
    return entries[entry];
  }

  #newEntry(): number {
    if (this.#used === this.#entries.length) this.#entries = doubled(this.#entries);
    this.#entries[this.#used + 1] = 0;
    return (this.#used += 2) - 2;
  }
}

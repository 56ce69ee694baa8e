import { doubled } from './typed-arrays.js';

/** A first-in, first-out queue of whole numbers, in a ring buffer that grows. */
export class Queue {
  size = 0;
  /** Its length is a power of two, so a mask wraps an index. */
  protected items = new Int32Array(16);
  protected head = 0;

  push(item: number): void {
    if (this.size === this.items.length) this.grow();
    this.items[(this.head + this.size++) & (this.items.length - 1)] = item;
  }

  /** Removes the oldest item. */
  shift(): number {
    const item = this.items[this.head];
    this.head = (this.head + 1) & (this.items.length - 1);
    this.size--;
    return item;
  }

  /** Oldest first. */
  *[Symbol.iterator](): IterableIterator<number> {
    for (let at = 0; at < this.size; at++)
      yield this.items[(this.head + at) & (this.items.length - 1)];
  }

  /** Lays the ring out twice over, which leaves it in order from the same head. */
  protected grow(): void {
    this.items = doubled(this.items).copyWithin(this.items.length, 0);
  }
}

/** A queue that also takes and gives many items at once. */
export class BatchQueue extends Queue {
  pushAll(batch: Int32Array): void {
    while (this.size + batch.length > this.items.length) this.grow();
    const { items } = this;
    const tail = (this.head + this.size) & (items.length - 1);
    const room = items.length - tail;
    items.set(batch.length > room ? batch.subarray(0, room) : batch, tail);
    if (batch.length > room) items.set(batch.subarray(room));
    this.size += batch.length;
  }

  /** Copies the `count` oldest items, which stay in the queue. */
  peekInto(target: Int32Array, count: number): void {
    const first = this.items.subarray(this.head, this.head + count);
    target.set(first);
    if (first.length < count)
      target.set(this.items.subarray(0, count - first.length), first.length);
  }

  /** Removes the `count` oldest items. */
  drop(count: number): void {
    this.head = (this.head + count) & (this.items.length - 1);
    this.size -= count;
  }
}

/** A queue of slots that is read and written a batch at a time. It grows with the front. */
export class BatchQueue {
  #items = new Int32Array(16);
  #head = 0;
  #tail = 0;

  get size(): number {
    return this.#tail - this.#head;
  }

  /** The oldest items, up to `count` of them, which stay in the queue. */
  peek(count: number): Int32Array {
    return this.#items.subarray(this.#head, Math.min(this.#head + count, this.#tail));
  }

  drop(count: number): void {
    this.#head += count;
  }

  append(batch: ArrayLike<number>): void {
    if (this.#tail + batch.length > this.#items.length) {
      const waiting = this.peek(this.size);
      const needed = waiting.length + batch.length;
      if (needed > this.#items.length / 2) this.#items = new Int32Array(needed * 3);
      this.#items.set(waiting);
      this.#head = 0;
      this.#tail = waiting.length;
    }
    this.#items.set(batch, this.#tail);
    this.#tail += batch.length;
  }
}

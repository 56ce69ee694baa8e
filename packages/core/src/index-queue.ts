/** A growing ring of cell numbers, for use as a queue or a stack. */
export class IndexQueue {
  size = 0;
  #items = new Int32Array(16);
  #head = 0;

  push(index: number): void {
    if (this.size === this.#items.length) this.#grow();
    this.#items[(this.#head + this.size++) & (this.#items.length - 1)] = index;
  }

  /** Removes the oldest item. */
  shift(): number {
    const index = this.#items[this.#head];
    this.#head = (this.#head + 1) & (this.#items.length - 1);
    this.size--;
    return index;
  }

  /** Removes the newest item. */
  pop(): number {
    return this.at(--this.size);
  }

  /** Counts from the oldest item. */
  at(position: number): number {
    return this.#items[(this.#head + position) & (this.#items.length - 1)];
  }

  #grow(): void {
    const larger = new Int32Array(this.#items.length * 2);
    larger.set(this.#items.subarray(this.#head));
    larger.set(this.#items.subarray(0, this.#head), this.#items.length - this.#head);
    this.#items = larger;
    this.#head = 0;
  }
}

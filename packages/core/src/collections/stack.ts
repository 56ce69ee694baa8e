/** A stack of 32-bit integers. Its fields are open, so that a hot loop can write to it without a branch. */
export class Stack {
  entries = new Int32Array(16);
  size = 0;

  /** Makes room for a square cell's neighbours. */
  reserve(): void {
    if (this.size + 4 > this.entries.length) this.#grow();
  }

  pushAll(source: Int32Array, from: number, to: number): void {
    while (this.size + to - from > this.entries.length) this.#grow();
    const { entries } = this;
    let { size } = this;
    for (let at = from; at < to; at++) entries[size++] = source[at];
    this.size = size;
  }

  push(entry: number): void {
    this.reserve();
    this.entries[this.size++] = entry;
  }

  /** V8 keeps the first array in its heap. Each later one takes a microsecond to make, so small sizes are skipped. */
  #grow(): void {
    const larger = new Int32Array(Math.max(512, 2 * this.entries.length));
    larger.set(this.entries);
    this.entries = larger;
  }
}

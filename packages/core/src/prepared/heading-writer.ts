import { doubled } from '../collections/typed-arrays.js';
import { allocateHeadings } from '../search/path-memory.js';

/** Collects a path from pieces, some of which are easier to write from their far end. It keeps its room. */
export class HeadingWriter {
  length = 0;
  #headings = new Uint8Array(1024);

  write(heading: number, moves = 1): void {
    while (this.length + moves > this.#headings.length) this.#headings = doubled(this.#headings);
    const headings = this.#headings;
    const end = this.length + moves;
    for (let move = this.length; move < end; move++) headings[move] = heading;
    this.length = end;
  }

  /** Makes all that was written since `first` lead the other way. */
  turnAround(first: number): void {
    const headings = this.#headings;
    for (let last = this.length - 1; first <= last; first++, last--) {
      const heading = headings[first];
      headings[first] = headings[last] ^ 2;
      headings[last] = heading ^ 2;
    }
  }

  /** Cuts out each stretch that comes back to a cell, which cells of weight 0 make free. */
  eraseLoops(steps: Int32Array): void {
    const headings = this.#headings;
    const movesAt = new Map([[0, 0]]);
    const cells = [0];
    for (let move = 0; move < this.length; move++) {
      const cell = cells[cells.length - 1] + steps[headings[move]];
      const earlier = movesAt.get(cell);
      if (earlier === undefined) {
        headings[cells.length - 1] = headings[move];
        movesAt.set(cell, cells.push(cell) - 1);
      } else for (const dropped of cells.splice(earlier + 1)) movesAt.delete(dropped);
    }
    this.length = cells.length - 1;
  }

  take(): Uint8Array {
    const headings = allocateHeadings(this.length);
    headings.set(this.#headings.subarray(0, this.length));
    this.length = 0;
    return headings;
  }
}

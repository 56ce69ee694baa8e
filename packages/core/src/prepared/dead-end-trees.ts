import { Bit, countExits, firstHeading, indexSteps } from '../topology/square.js';
import type { GridStorage } from '../grid/grid.js';
import { PathBuilder } from '../search/path.js';

/**
 * Peels dead ends until only loops and the ways between them are left: the 2-core. Each peeled cell
 * hangs in a tree from one cell of the core. A perfect maze is one such tree.
 */
export class DeadEndTrees {
  /** A core cell's exits to the core. A peeled cell's one exit towards its root. */
  readonly exits: Uint8Array;
  readonly roots: Int32Array;
  readonly depths: Int32Array;
  /** Jump pointers: an ancestor, spaced as in a skew binary number, so that any is a logarithm of hops away. */
  readonly #jumps: Int32Array;
  readonly #steps: Int32Array;

  constructor({ cells, cols }: GridStorage) {
    const steps = (this.#steps = indexSteps(cols));
    const exits = (this.exits = cells.slice());
    const roots = (this.roots = new Int32Array(cells.length));
    const depths = (this.depths = new Int32Array(cells.length));
    const jumps = (this.#jumps = new Int32Array(cells.length));
    const peeled = new Int32Array(cells.length);
    let count = 0;
    for (let first = 0; first < cells.length; first++) {
      roots[first] = jumps[first] = first;
      // Until the depths are known, 1 says that a cell is peeled.
      for (let cell = first; depths[cell] === 0 && countExits(exits[cell]) === 1;) {
        const heading = firstHeading(exits[cell]);
        depths[cell] = 1;
        peeled[count++] = cell;
        cell += steps[heading];
        exits[cell] &= ~(1 << (heading ^ 2));
      }
    }
    // A parent is peeled after its children, so backwards it comes before them.
    while (count > 0) {
      const cell = peeled[--count];
      const parent = this.#parentOf(cell);
      const jump = jumps[parent];
      const isEven = depths[parent] - depths[jump] === depths[jump] - depths[jumps[jump]];
      jumps[cell] = isEven ? jumps[jump] : parent;
      roots[cell] = roots[parent];
      depths[cell] = depths[parent] + 1;
    }
  }

  isCore(cell: number): boolean {
    return this.depths[cell] === 0 && !(this.exits[cell] & Bit.Solid);
  }

  /** The lowest common ancestor of two cells of one tree. */
  commonAncestor(a: number, b: number): number {
    const { depths } = this;
    const jumps = this.#jumps;
    if (depths[a] < depths[b]) return this.commonAncestor(b, a);
    while (depths[a] > depths[b]) a = depths[jumps[a]] >= depths[b] ? jumps[a] : this.#parentOf(a);
    while (a !== b) {
      const isSafe = jumps[a] !== jumps[b];
      a = isSafe ? jumps[a] : this.#parentOf(a);
      b = isSafe ? jumps[b] : this.#parentOf(b);
    }
    return a;
  }

  /** The headings from a cell up to one of its ancestors. */
  climb(cell: number, ancestor: number): Uint8Array {
    const builder = new PathBuilder();
    for (; cell !== ancestor; cell = this.#parentOf(cell))
      builder.push(firstHeading(this.exits[cell]));
    return builder.forwards();
  }

  #parentOf(cell: number): number {
    return cell + this.#steps[firstHeading(this.exits[cell])];
  }
}

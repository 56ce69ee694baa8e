/** Union-find over the numbers below `size`, with union by size and path halving. Four bytes each. */
export class DisjointSets {
  /** A member's parent, or for a root minus the size of its set. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).fill(-1);
  }

  find(member: number): number {
    const parents = this.#parents;
    for (let parent = parents[member]; parent >= 0; parent = parents[member]) {
      const grandparent = parents[parent];
      if (grandparent < 0) return parent;
      member = parents[member] = grandparent;
    }
    return member;
  }

  /** Joins two sets. False if they were one already. */
  union(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA !== rootB) this.merge(rootA, rootB);
    return rootA !== rootB;
  }

  /** Hangs the smaller of two different roots under the larger, which it returns. */
  merge(rootA: number, rootB: number): number {
    const parents = this.#parents;
    const larger = rootB ^ ((rootA ^ rootB) & ((parents[rootA] - parents[rootB]) >> 31));
    const smaller = rootA ^ rootB ^ larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return larger;
  }
}

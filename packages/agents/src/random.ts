/** Murmur3's finaliser: each bit of the result depends on every bit given. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A scrambled Weyl sequence. Any change here changes the plan that a seed gives. */
export class Random {
  #state = 0;

  constructor(seed: number) {
    this.#state = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  }

  bits(): number {
    return scramble((this.#state = (this.#state + 0x9e3779b9) | 0));
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }
}

/** Remembers where an array was written, so that erasing it costs what was written and not its length. */
export class WriteLog {
  /** A ring, so that a write needs no test for room. */
  readonly #places: Int32Array;
  #count = 0;

  /** Past about `room` writes, erasing the whole array is as quick. */
  constructor(room: number) {
    this.#places = new Int32Array(2 ** (31 - Math.clz32(16 + room)));
  }

  add(place: number): void {
    this.#places[this.#count++ & (this.#places.length - 1)] = place;
  }

  addAll(places: Int32Array, from: number, to: number): void {
    if (this.#count + to - from > this.#places.length) this.#count += to - from;
    else for (let at = from; at < to; at++) this.add(places[at]);
  }

  /** Keeps only the bits of `mask` at each place, and starts again. False, and nothing is erased, if there were too many. */
  erase(array: Uint8Array | Uint16Array, mask = 0): boolean {
    const isWhole = this.#count <= this.#places.length;
    const places = this.#places;
    for (let at = isWhole ? this.#count : 0; at-- > 0;) array[places[at]] &= mask;
    this.#count = 0;
    return isWhole;
  }
}

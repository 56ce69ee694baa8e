const NO_ROOM = /* @__PURE__ */ new Int32Array(0);

/** Remembers where an array was written, so that erasing it costs what was written and not its length. */
export class WriteLog {
  readonly #room: number;
  #places = NO_ROOM;
  /** One more than there are places, once a write has found no room. */
  #count = 0;

  /** Past about `room` writes, erasing the whole array is as quick. */
  constructor(room: number) {
    this.#room = 16 + Math.floor(room);
  }

  /** Begins the log of one use of the array. If it is not wanted, it takes no memory and counts as overflowed. */
  open(isWanted: boolean): this | undefined {
    if (!isWanted) this.#count = this.#places.length + 1;
    else if (this.#places === NO_ROOM) this.#places = new Int32Array(this.#room);
    return isWanted ? this : undefined;
  }

  add(place: number): void {
    if (this.#count < this.#places.length) this.#places[this.#count++] = place;
    else this.#count = this.#places.length + 1;
  }

  addAll(places: Int32Array, from: number, to: number): void {
    if (this.#count + to - from > this.#places.length) this.#count = this.#places.length + 1;
    else for (let at = from; at < to; at++) this.#places[this.#count++] = places[at];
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

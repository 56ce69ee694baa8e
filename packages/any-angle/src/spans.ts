import { doubled } from '@mazeworks/core/internal/collections';

/** Every span begins with its two ends. */
export const enum Span {
  Left,
  Right,
}

/** Rows of intervals, each from left to right, in one array. A span is named by its offset in that. */
export class Spans {
  data = new Int32Array(1024);
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly #size: number;
  readonly #rooms: Int32Array;
  #used = 0;

  /** `size` is how many numbers a span has. */
  constructor(rows: number, size: number) {
    [this.starts, this.ends, this.#rooms] = [0, 1, 2].map(() => new Int32Array(rows));
    this.#size = size;
  }

  /** A row that outgrows its room moves to one of twice the size, which bounds the waste. */
  set(row: number, spans: Int32Array): void {
    if (spans.length > this.#rooms[row]) {
      this.#rooms[row] = Math.max(spans.length, 2 * this.#rooms[row]);
      this.starts[row] = this.#used;
      this.#used += this.#rooms[row];
      while (this.data.length < this.#used) this.data = doubled(this.data);
    }
    this.data.set(spans, this.starts[row]);
    this.ends[row] = this.starts[row] + spans.length;
  }

  /** Binary search for the first span of a row whose right end is past `x`. */
  firstAfter(row: number, x: number): number {
    const { data } = this;
    const first = this.starts[row];
    const size = this.#size;
    let low = 0;
    for (let high = ((this.ends[row] - first) / size) | 0; low < high;) {
      const middle = (low + high) >> 1;
      if (data[first + middle * size + Span.Right] > x) high = middle;
      else low = middle + 1;
    }
    return first + low * size;
  }

  /** Whether one span of a row holds all of an interval. */
  holds(row: number, left: number, right: number): boolean {
    const at = this.firstAfter(row, left);
    return (
      at < this.ends[row] &&
      this.data[at + Span.Left] <= left &&
      this.data[at + Span.Right] >= right
    );
  }
}

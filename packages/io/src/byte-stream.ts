import { checkArgument } from '@mazeworks/core/internal/checks';
import { concatenate } from '@mazeworks/core/internal/collections';

/** Cuts chunks of any size into the sizes that a reader asks for. */
export class ByteStream {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #pending: Uint8Array = new Uint8Array(0);

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next bytes, which stay in the stream. Fewer come only at its end. */
  async peek(count: number, onLength?: (length: number) => void): Promise<Uint8Array> {
    const parts = [this.#pending];
    for (
      let length = this.#pending.length;
      length < count;
      length += parts[parts.length - 1].length
    ) {
      const next = await this.#chunks.next();
      if (next.done) break;
      checkArgument('each chunk of a stream', next.value, [
        'bytes',
        (chunk) => ArrayBuffer.isView(chunk),
      ]);
      onLength?.(length + next.value.length);
      parts.push(next.value);
    }
    const filled = parts.filter((part) => part.length > 0);
    if (parts.length > 1) this.#pending = filled.length === 1 ? filled[0] : concatenate(filled);
    return this.#pending.subarray(0, Math.min(count, this.#pending.length));
  }

  /** Only bytes that span two chunks are copied. */
  async take(count: number): Promise<Uint8Array> {
    const head = this.#pending;
    if (head.length > 0 && head.length < count) {
      this.#pending = new Uint8Array(0);
      return concatenate([head, await this.take(count - head.length)]);
    }
    const bytes = await this.peek(count);
    this.#pending = this.#pending.subarray(bytes.length);
    return bytes;
  }

  /** All that is left. With its length known, it is held in memory once and not twice. `onLength` may throw to stop it. */
  async rest(
    expected: number | undefined = 0,
    onLength: (length: number) => void,
  ): Promise<Uint8Array> {
    onLength(expected);
    const known = new Uint8Array(expected);
    let filled = 0;
    while (filled < expected) {
      const bytes = await this.take(Math.min(expected - filled, Math.max(1, this.#pending.length)));
      if (bytes.length === 0) return known.subarray(0, filled);
      known.set(bytes, filled);
      filled += bytes.length;
    }
    const more = await this.peek(Infinity, (length) => {
      onLength(expected + length);
    });
    return expected === 0 ? more : more.length === 0 ? known : concatenate([known, more]);
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}

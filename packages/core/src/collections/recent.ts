/** Keeps the values of the few keys that were used last. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  has(key: string): boolean {
    return this.#values.has(key);
  }

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    const [oldest] = this.#values.keys();
    if (this.#values.size === this.#most) this.#values.delete(oldest);
    this.#values.set(key, value);
    return value;
  }
}

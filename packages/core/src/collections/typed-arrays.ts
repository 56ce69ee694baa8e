type Growable = Uint8Array | Int32Array | Uint32Array | Float64Array;

/** A copy with twice the room. */
export function doubled<Items extends Growable>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(items.length * 2);
  larger.set(items);
  return larger;
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

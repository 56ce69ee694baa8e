type Growable = Uint8Array | Int32Array | Uint32Array | Float64Array;

/** A copy with twice the room. */
export function doubled<Items extends Growable>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(items.length * 2);
  larger.set(items);
  return larger;
}

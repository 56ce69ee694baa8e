// The weights of a derived grid.
import type { GridStorage } from '../../grid/storage.js';
import type { Weights } from '../../grid/weights.js';
import type { Size } from '../../topology/cell.js';

/** The weights of the last grid that was dropped, which spare the next its page faults until the collector takes them. */
let idle: WeakRef<Float64Array> | undefined;

export function recycle({ values }: Weights): void {
  if (values instanceof Float64Array) idle = new WeakRef(values);
}

/** They need not be blank. */
function roomFor(length: number, areBytes: boolean): Weights['values'] {
  if (areBytes) return new Uint8Array(length);
  const used = idle?.deref();
  idle = undefined;
  return used?.length === length ? used : new Float64Array(length);
}

/** What each cell costs a unit. `bar` hears of those that cost Infinity. Undefined where all others cost 1. */
export function weightsUnder(
  { cells, weights }: GridStorage,
  costs: ReadonlyMap<number, number>,
  bar: (cell: number) => void,
): Weights | undefined {
  const stored = weights?.values ?? new Uint8Array(cells.length).fill(1);
  const areBytes =
    stored instanceof Uint8Array &&
    [...costs.values()].every((it) => it === (it & 255) || it === Infinity);
  const values = roomFor(cells.length, areBytes);
  const [named, theirs] = [Float64Array.from(costs.keys()), Float64Array.from(costs.values())];
  let [least, most] = [Number.MAX_VALUE, 0];
  // Terrain comes in runs, so a cost is looked up only where the weight changes.
  for (let cell = 0, weight = -1, cost = 0; cell < cells.length; cell++) {
    if (stored[cell] !== weight) {
      cost = weight = stored[cell];
      if (named.length > 8) cost = costs.get(weight) ?? weight;
      else for (let at = 0; at < named.length; at++) if (named[at] === weight) cost = theirs[at];
      if (cost < least) least = cost;
      if (cost > most && cost < Infinity) most = cost;
    }
    if (cost < Infinity) values[cell] = cost;
    else {
      values[cell] = 0;
      bar(cell);
    }
  }
  return (least === 1 && most === 1) || least > most ? undefined : { values, least, most };
}

/** The greatest weight under a unit at each place. Each pass doubles the span that a value stands for. */
export function greatestUnder(
  weights: Weights,
  cols: number,
  unit: Size,
  mayOverwrite: boolean,
): Weights {
  let source = weights.values;
  const values = mayOverwrite ? source : roomFor(source.length, source instanceof Uint8Array);
  for (const [side, step] of [
    [unit.cols, 1],
    [unit.rows, cols],
  ]) {
    for (let span = 1; span < side; span *= 2) {
      raise(source, values, step * Math.min(span, side - span));
      source = values;
    }
  }
  return { ...weights, values };
}

function raise(source: Weights['values'], values: Weights['values'], offset: number): void {
  const end = Math.max(0, values.length - offset);
  for (let cell = 0; cell < end; cell++) {
    const own = source[cell];
    const other = source[cell + offset];
    values[cell] = other > own ? other : own;
  }
  values.set(source.subarray(end), end);
}

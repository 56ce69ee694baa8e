/** A part of the index would pass its budget, so a lighter form takes its place. */
export class OverBudget extends Error {}

export type Table = Uint8Array | Uint16Array | Int32Array | Float64Array;

interface TableType<Made> {
  new (length: number): Made;
  readonly BYTES_PER_ELEMENT: number;
}

/** Hands out typed arrays until their bytes would pass a limit. Working arrays count as much as kept ones. */
export class Budget {
  left: number;

  constructor(bytes: number) {
    this.left = bytes;
  }

  allocate<Made extends Table>(Type: TableType<Made>, length: number): Made {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    // An index into any table must stay a 32-bit integer.
    if (bytes > this.left || length >= 2 ** 31) throw new OverBudget();
    this.left -= bytes;
    return new Type(length);
  }

  /** A longer or shorter copy, which takes the table's place. */
  resize<Made extends Table>(table: Made, length: number): Made {
    const copy = this.allocate(table.constructor as TableType<Made>, length);
    copy.set(table.subarray(0, length));
    this.release(table);
    return copy;
  }

  release(...tables: Table[]): void {
    for (const table of new Set(tables)) this.left += table.byteLength;
  }
}

/** Preparation in pieces of a few milliseconds. Each yields the share of its stage that is done. */
export type Building<Result> = Generator<number, Result>;

import { MazeError } from '@mazeworks/core';

export interface PartFault {
  /** The shard, counted from 1. */
  readonly index: number;
  /** Such as `is missing`. */
  readonly reason: string;
}

const MOST_NAMED = 3;

/** Some parts cannot be used. Making their shards again mends that. */
export class PartError extends MazeError {
  /** How many shards there are in all. */
  readonly count: number;
  readonly faults: readonly PartFault[];

  constructor(folder: string, count: number, faults: readonly PartFault[]) {
    const named = faults
      .slice(0, MOST_NAMED)
      .map(({ index, reason }) => `the part of shard ${index}/${count} ${reason}`);
    const more = faults.length > MOST_NAMED ? [`${faults.length - MOST_NAMED} more are unfit`] : [];
    super('malformed-input', `in ${folder}, ${[...named, ...more].join(', and ')}`);
    this.count = count;
    this.faults = faults;
  }
}

// Reads the workload's maze back from bytes in memory, beside a loop that only counts their lines.
import { isDeepStrictEqual } from 'node:util';
import type { Grid } from '@mazeworks/core';
import { formatChunks, parse } from '@mazeworks/io';
import type { Adapter } from '../adapters/adapter.js';

interface Written {
  readonly grid: Grid;
  readonly bytes: Uint8Array;
}

const NEWLINE = 10;

function write(grid: Grid): Written {
  const chunks = formatChunks({ grid, starts: [], goals: [] }, { format: grid.kind });
  return { grid, bytes: Buffer.concat([...chunks]) };
}

export const parsing: Adapter<Written, Written, Grid> = {
  convert: write,
  find: ({ bytes }) => parse(bytes).grid,
  verify: (read, { grid }) => isDeepStrictEqual(read.toExits(), grid.toExits()),
};

export const loop: Adapter<Written, Written, number> = {
  convert: write,
  find({ bytes }) {
    let lines = 0;
    for (let at = 0; at < bytes.length; at++) if (bytes[at] === NEWLINE) lines++;
    return lines;
  },
  verify: (lines, { grid }) => lines === (grid.kind === 'tiles' ? grid.rows : 2 * grid.rows + 1),
};

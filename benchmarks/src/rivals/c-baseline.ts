import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Cell } from '@mazeworks/core';
import type { Contender } from '../contender.js';

const BUILD_FOLDER = new URL('../../node_modules/.cache/', import.meta.url);

/** Builds the C baseline. Undefined where there is no compiler. */
export function cBaseline(): Contender | undefined {
  const source = fileURLToPath(new URL('../../c/bfs.c', import.meta.url));
  const program = fileURLToPath(new URL('bfs', BUILD_FOLDER));
  mkdirSync(BUILD_FOLDER, { recursive: true });
  try {
    execFileSync('cc', ['-O3', '-o', program, source]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
  return {
    name: 'C',
    enter({ grid }) {
      const input = grid.toExits();
      const size = [grid.rows, grid.cols].map(String);
      return () => {
        const output = execFileSync(program, size, {
          input,
          maxBuffer: Infinity,
          encoding: 'latin1',
        });
        const [ms, headings] = output.split('\n');
        return { searchMs: Number(ms), setupMs: 0, path: followBackwards(headings) };
      };
    },
  };
}

function* followBackwards(headings: string): Iterable<Cell> {
  let cell = { row: 0, col: 0 };
  yield cell;
  for (let at = headings.length - 1; at >= 0; at--) {
    const heading = Number(headings[at]);
    yield (cell = {
      row: cell.row + [-1, 0, 1, 0][heading],
      col: cell.col + [0, 1, 0, -1][heading],
    });
  }
}

import { Grid } from '@mazeworks/core';
import { format } from '@mazeworks/io';
import { afterEach, expect, test, vi } from 'vitest';
import { fitsOutput } from '../dist/drawing.js';

afterEach(() => vi.unstubAllGlobals());

const size = { rows: 3, cols: 20 };
const tiles = Grid.fromTiles({ ...size, open: new Uint8Array(60).fill(1) });

test.each(['walls', 'box', 'micromouse', 'underscore', 'matrix', 'stars', 'tiles'])(
  'a %s drawing fits a terminal just as wide as it is',
  (name) => {
    for (const grid of [tiles, Grid.walled(size)]) {
      const maze = { grid, starts: [], goals: [] };
      const text = format(maze, { format: name, path: [{ row: 1, col: 1 }] });
      const width = Math.max(...text.split('\n').map((line) => line.length));
      const fits = (columns) => {
        vi.stubGlobal('process', { ...process, stdout: { isTTY: true, columns } });
        return fitsOutput(grid, name);
      };
      expect([fits(width), fits(width - 1)]).toEqual([true, false]);
    }
  },
);

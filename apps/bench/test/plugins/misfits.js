import console from 'node:console';
import process from 'node:process';
import { bfs } from '@mazeworks/core';
import { storageOf } from '@mazeworks/core/internal';

const finished = (status, path) => ({ status, visited: 1, path: () => path });
let searches = 0;

const beginnings = {
  throws() {
    console.log('this must not reach the JSON');
    throw new Error('no');
  },
  exits: () => process.exit(3),
  hoards() {
    for (const hoard = []; ;) hoard.push(new Uint8Array(1e6).fill(1));
  },
  aborts: () => process.kill(process.pid, 'SIGKILL'),
  'cuts-through': ({ grid }) =>
    finished(
      'found',
      Array.from({ length: grid.rows }, (_, at) => ({ row: at, col: at })),
    ),
  'denies-a-path': () => finished('unreachable'),
  'gives-up': () => finished('gave-up'),
  'lapses-later': (query) => (++searches === 3 ? finished('unreachable') : bfs.begin(query)),
  'edits-the-grid'({ grid, starts }) {
    grid.setOpen({ row: 5, col: 5 }, false);
    return finished('found', starts);
  },
  'edits-and-throws'({ grid, starts }) {
    grid.setOpen(starts[0], false);
    throw new Error('no');
  },

  'needs-shared-cells': (query) =>
    storageOf(query.grid).cells.buffer instanceof SharedArrayBuffer ? bfs.begin(query) : undefined,
};

export default Object.entries(beginnings).map(([name, begin]) => ({ ...bfs, name, begin }));

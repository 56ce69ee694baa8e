import { bfs } from '@mazeworks/core';

export default [
  {
    ...bfs,
    name: 'hangs',
    begin() {
      for (;;);
    },
  },
  { ...bfs, name: 'comes-after' },
];

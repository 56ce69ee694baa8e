// The two short forms of a plug-in: maze-bench run --plugin examples/functions.js --pairs 20 --baseline bfs
// Both know only straight moves of equal cost, so the harness fails them on other workloads.

/** A function gets one query, and returns the cells of a path or null. */
export function plain({ grid, start, goal }) {
  return search(tablesOf(grid), start, goal);
}

/** What `setup` returns is kept for every `find`, and its time is reported apart. */
export const reusing = {
  setup: tablesOf,
  find: (tables, { start, goal }) => search(tables, start, goal),
};

function tablesOf(grid) {
  const exits = grid.toExits(); // 1 north, 2 east, 4 south, 8 west
  const [toward, queue] = [new Int32Array(exits.length), new Int32Array(exits.length)];
  return { cols: grid.cols, exits, toward, queue };
}

/** Breadth-first from the goal, so that the path can be read off forwards. */
function search({ cols, exits, toward, queue }, start, goal) {
  const steps = [-cols, 1, cols, -1];
  const [from, to] = [start, goal].map(({ row, col }) => row * cols + col);
  toward.fill(-1);
  toward[to] = queue[0] = to;
  for (let head = 0, tail = 1; head < tail && toward[from] < 0; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (exits[cell] & (1 << side) && toward[next] < 0) toward[(queue[tail++] = next)] = cell;
    }
  }
  if (toward[from] < 0) return null;
  const path = [from];
  while (path.at(-1) !== to) path.push(toward[path.at(-1)]);
  return path.map((cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
}

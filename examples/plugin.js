// A textbook breadth-first search, to time beside ours: maze-bench run --plugin examples/plugin.js
const EXITS = [1, 2, 4, 8]; // north, east, south, west

export default {
  name: 'my-bfs',
  summary: 'Breadth-first search with a plain queue.',
  shortest: true,
  complete: true,

  begin({ grid, starts, goals }) {
    const { cols } = grid;
    const exits = grid.toExits();
    const steps = [-cols, 1, cols, -1];
    const toIndex = ({ row, col }) => row * cols + col;
    const toCell = (index) => ({ row: Math.floor(index / cols), col: index % cols });
    const targets = new Set(goals.map(toIndex));
    const cameFrom = new Int32Array(exits.length).fill(-1);
    const queue = new Int32Array(exits.length);
    let tail = 0;
    for (const start of starts.map(toIndex)) cameFrom[start] = queue[tail++] = start;

    return {
      status: 'running',
      visited: 0,
      advance(budget) {
        let taken = 0;
        for (; taken < budget && this.status === 'running'; taken++) {
          const cell = queue[this.visited++];
          for (let side = 0; side < 4; side++) {
            const next = cell + steps[side];
            if (exits[cell] & EXITS[side] && cameFrom[next] < 0) {
              cameFrom[next] = cell;
              queue[tail++] = next;
            }
          }
          if (targets.has(cell)) this.status = 'found';
          else if (this.visited === tail) this.status = 'unreachable';
        }
        return taken;
      },
      lastStep() {
        return { action: 'visit', cell: toCell(queue[this.visited - 1]) };
      },
      path() {
        const trail = [queue[this.visited - 1]];
        while (cameFrom[trail.at(-1)] !== trail.at(-1)) trail.push(cameFrom[trail.at(-1)]);
        return trail.reverse().map(toCell);
      },
    };
  },
};

/* global crossOriginIsolated, document, requestAnimationFrame, URL, Worker */
// Twenty requests in a worker, with an edit in every frame. Each result is compared with a search here as it comes.
import { dijkstra, Grid, solve, WorkerPlanner } from '@mazeworks/core';

const side = 120;
const grid = Grid.fromTiles({ rows: side, cols: side, open: new Uint8Array(side * side).fill(1) });
const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
const rules = { goal: { row: 60, col: side - 1 }, diagonal: true };
const planner = new WorkerPlanner(grid, worker, rules);

let frames = 0;
function frame() {
  const door = { row: 60 + (frames % 2 ? 1 : -1) * (((frames++ + 1) >> 1) % 50), col: 100 };
  grid.setOpen(door, !grid.isOpen(door));
  requestAnimationFrame(frame);
}
frame();

let answers = 0;
worker.addEventListener('message', () => answers++);

async function isCheapest(row) {
  const start = { row, col: 0 };
  const { cost } = await planner.request({ start }).done;
  return Math.abs(cost - solve(grid, { ...rules, start, solver: dijkstra }).cost) < 1e-9;
}

Promise.all(Array.from({ length: 20 }, (_, row) => isCheapest(50 + row))).then((checks) => {
  const right = checks.filter(Boolean).length;
  document.body.textContent = JSON.stringify({ right, answers, crossOriginIsolated });
});

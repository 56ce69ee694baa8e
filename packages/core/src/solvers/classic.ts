// The textbook searches. `algorithms` has each as plain code, and the rows of the table that name it take the same steps.
import { enginesOf } from '../engines/table.js';
import type { Solver } from '../search/solver.js';
import { type Description, solverWith } from '../search/strategy.js';
import { ASTAR, BFS } from './descriptions.js';

function onTable(description: Description, checksEnds = false): Solver {
  return solverWith(description, { engines: enginesOf(description.name), checksEnds });
}

/**
 * Breadth-first search: visits cells in order of their distance from the start, so the first goal
 * it meets is a nearest one. Linear time; one byte a cell, and four for each cell of the frontier.
 */
export const bfs = /* @__PURE__ */ onTable(BFS);

/**
 * Dijkstra's algorithm: visits cells in order of their cost from the start, so the first goal it
 * meets is a cheapest one. O(n log n) at worst; nine bytes a cell. Where all moves cost the same,
 * that order is breadth-first, and a plain queue serves.
 */
export const dijkstra = /* @__PURE__ */ onTable({
  name: 'dijkstra',
  summary: 'Visits cells in order of their cost from the start.',
  shortest: true,
});

/**
 * A*: visits cells in order of their cost so far plus an estimate of the cost to come. The estimate
 * is scaled by the grid's least weight and so is never too high, which makes the path a cheapest one.
 * O(n log n) at worst; nine bytes a cell.
 */
export const astar = /* @__PURE__ */ onTable(ASTAR, true);

/**
 * Greedy best-first search: visits whichever waiting cell looks closest to a goal. Quick on open
 * ground, but its path may be long. O(n log n) at worst; nine bytes a cell.
 */
export const greedy = /* @__PURE__ */ onTable({
  name: 'greedy',
  summary: 'Visits whichever waiting cell looks closest to the goal.',
  shortest: false,
});

/**
 * Jump point search (Harabor and Grastien): A* that leaps across open ground and queues only the tiles
 * where a shortest path may have to turn. A step visits one such jump point. Best on room and game
 * maps. Up to 12 bytes a tile, of which open ground touches few.
 */
export const jps = /* @__PURE__ */ onTable({
  name: 'jps',
  summary: 'A* that leaps across open tiles and stops only where a path may turn.',
  shortest: true,
});

import type { Graph } from './graph.js';

/** A way round a new wall is looked for among this many cells, before the whole route is planned again. */
const MOST_DETOUR_CELLS = 256;
/** How far ahead a detour may meet the route again, and a unit that was pushed aside may step back onto it. */
const [DETOUR_REACH, SHORTCUT_REACH] = [64, 4];

/**
 * One unit's way to its goal, which grows by the way back wherever it is pushed. A table of all cells
 * would take too long to make for each new goal, and too much memory for a thousand units.
 */
export class Route {
  /** A stack, with the goal at the bottom and the unit's cell on top. */
  readonly #cells: number[];

  /** `cells` lead from the unit to the goal. */
  constructor(cells: readonly number[]) {
    this.#cells = cells.toReversed();
  }

  get goal(): number {
    return this.#cells[0];
  }

  slope(from: number, to: number): number {
    const cells = this.#cells;
    let at = cells.length - 1;
    while (at >= 0 && cells[at] !== from) at--;
    return at < 0 ? NaN : at > 0 && cells[at - 1] === to ? -1 : 1;
  }

  moveTo(graph: Graph, cell: number): void {
    const cells = this.#cells;
    const top = cells.length - 1;
    if (top > 0 && cells[top - 1] === cell) {
      cells.pop();
      return;
    }
    let at = Math.max(0, top - SHORTCUT_REACH);
    while (cells[at] !== cell && !graph.joins(cell, cells[at])) at++;
    cells.length = at + 1;
    if (cells[at] !== cell) cells.push(cell);
  }

  /** Makes sure that the next move is open, by a short detour if need be. Returns false if there is none. */
  leadOn(graph: Graph): boolean {
    const cells = this.#cells;
    const top = cells.length - 1;
    if (top === 0 || graph.joins(cells[top], cells[top - 1])) return true;
    const ahead = new Set(cells.slice(Math.max(0, top - DETOUR_REACH), top));
    const parents = new Map([[cells[top], cells[top]]]);
    for (let [cell] of parents) {
      if (ahead.has(cell)) {
        const start = cells[top];
        cells.length = cells.lastIndexOf(cell) + 1;
        while (cell !== start) cells.push((cell = parents.get(cell) as number));
        return true;
      }
      if (parents.size > MOST_DETOUR_CELLS) break;
      for (let exits = graph.exitsOf(cell); exits !== 0; exits &= exits - 1)
        if (!parents.has(graph.next(cell, exits))) parents.set(graph.next(cell, exits), cell);
    }
    return false;
  }
}

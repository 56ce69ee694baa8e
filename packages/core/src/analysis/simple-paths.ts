import { BreadthFirst } from '../algorithms/breadth-first.js';
import { Node, SearchTree } from '../algorithms/search-tree.js';
import type { Grid } from '../grid/grid.js';
import { whileUnchanged } from '../grid/watch.js';
import { runToEnd } from '../search/answer.js';
import type { Problem } from '../search/problem.js';
import type { RouteOptions } from '../search/request.js';
import type { Route } from '../search/result.js';
import type { GridSpace } from '../space/grid-space.js';
import { indexOf } from '../topology/cell.js';
import { firstHeading } from '../topology/square.js';
import { checkListing, routeOf, WHILE_LISTING } from './routes.js';

/**
 * Every path that enters no cell twice and ends at the first goal it meets. There may be
 * astronomically many, but each next one takes at most linear time: no branch is tried in vain.
 */
export function simplePaths(grid: Grid, options: RouteOptions): IterableIterator<Route> {
  const lister = new PathLister(checkListing('simplePaths', grid, options));
  return whileUnchanged(grid, WHILE_LISTING, lister.routes());
}

/** The node of a cell of the path, which keeps the search out of it. */
const ON_PATH = Node.Visited;

class PathLister {
  readonly #space: GridSpace;
  readonly #starts: readonly number[];
  readonly #goals: readonly number[];
  /** A search from the goals: for each cell off the path, a way to a goal that avoids the path. */
  #guides: SearchTree;
  // The path: its cells, the heading taken from each, and all the headings tried from each.
  readonly #cells: number[] = [];
  readonly #taken: number[] = [];
  readonly #tried: number[] = [];

  constructor({ grid, space, starts, goals }: Problem) {
    this.#space = space;
    this.#starts = starts.map((start) => indexOf(grid, start));
    this.#goals = goals.map((goal) => indexOf(grid, goal));
    this.#guides = new SearchTree(space, {});
  }

  *routes(): IterableIterator<Route> {
    for (const start of this.#starts) {
      this.#redrawGuides();
      if (!this.#guides.nodeOf(start)) continue;
      for (let branch = start; branch >= 0; branch = this.#backUpToBranch()) {
        const goal = this.#followGuides(branch);
        yield routeOf(this.#space, start, goal, Uint8Array.from(this.#taken));
      }
    }
  }

  /** Extends the path from a cell to a goal, which it returns and leaves off the path. */
  #followGuides(cell: number): number {
    for (let arrival; (arrival = this.#guides.nodeOf(cell) & Node.Arrival) !== Node.Start;) {
      this.#cells.push(cell);
      this.#taken.push(arrival ^ 2);
      this.#tried.push(1 << (arrival ^ 2));
      cell = this.#space.topology.next(cell, arrival ^ 2);
    }
    return cell;
  }

  /** Shortens the path until an untried move leads to a goal, and returns where that move leads. */
  #backUpToBranch(): number {
    this.#redrawGuides();
    for (let last = this.#cells.length - 1; last >= 0; last--) {
      const cell = this.#cells[last];
      const heading = this.#guidedHeading(cell, this.#tried[last]);
      if (heading >= 0) {
        this.#taken[last] = heading;
        this.#tried[last] |= 1 << heading;
        return this.#space.topology.next(cell, heading);
      }
      // The freed cell leads on to the goal as it did before, and may reconnect others.
      this.#setNode(cell, 0);
      this.#spreadFrom([cell]);
      this.#setNode(cell, Node.Reached | (this.#taken[last] ^ 2));
      this.#cells.length = this.#taken.length = this.#tried.length = last;
    }
    return -1;
  }

  #guidedHeading(cell: number, tried: number): number {
    for (let open = this.#space.exitsOf(cell) & ~tried; open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      if (this.#guides.nodeOf(this.#space.topology.next(cell, heading)) & Node.Reached)
        return heading;
    }
    return -1;
  }

  #redrawGuides(): void {
    this.#guides = new SearchTree(this.#space, {});
    for (const cell of this.#cells) this.#setNode(cell, ON_PATH);
    this.#spreadFrom(this.#goals);
  }

  #spreadFrom(cells: readonly number[]): void {
    const starts = cells.map((cell) => [cell, 0] as const);
    runToEnd(new BreadthFirst({ space: this.#space, starts }, this.#guides));
  }

  #setNode(cell: number, node: number): void {
    this.#guides.makeRoom(1);
    this.#guides.nodes[this.#guides.claim(cell)] = node;
  }
}

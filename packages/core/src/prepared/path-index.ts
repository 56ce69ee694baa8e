import { concatenate } from '../concatenate.js';
import { MazeError } from '../errors.js';
import { type Cell, cellAt } from '../grid/cell.js';
import { type Grid, type GridStorage, storageOf } from '../grid/grid.js';
import { CompactPath, type Path, turnAbout } from '../search/path.js';
import { openIndexOf } from '../search/query.js';
import { DeadEndTrees } from './dead-end-trees.js';
import { Junctions, type Place } from './junctions.js';
import { Router } from './router.js';

/** Shortest paths between any two cells of one grid, as it was when it was prepared. */
export class PathIndex {
  readonly #storage: GridStorage;
  readonly #revision: number;
  readonly #trees: DeadEndTrees;
  readonly #junctions: Junctions;
  readonly #router: Router;

  /** @internal */
  constructor(grid: Grid) {
    const storage = (this.#storage = storageOf(grid));
    if (grid.weighted) {
      throw new MazeError(
        'unsupported',
        'prepare counts moves, and this grid has weights: use a Searcher',
      );
    }
    this.#revision = storage.revision;
    this.#trees = new DeadEndTrees(storage);
    this.#junctions = new Junctions(this.#trees, grid.cols);
    this.#router = new Router(this.#junctions);
  }

  /** The fewest moves, or Infinity where there is no path. */
  distance(from: Cell, to: Cell): number {
    const [start, goal] = this.#check(from, to);
    const { roots, depths } = this.#trees;
    const climbs = depths[start] + depths[goal];
    if (roots[start] === roots[goal]) return climbs - 2 * depths[this.#trees.fork(start, goal)];
    const [a, b] = [this.#junctions.placeOf(roots[start]), this.#junctions.placeOf(roots[goal])];
    return climbs + this.#router.search(a, b, alongOneArc(a, b));
  }

  /** A shortest path, or null where there is none. */
  path(from: Cell, to: Cell): Path | null {
    const [start, goal] = this.#check(from, to);
    const trees = this.#trees;
    let [top, bottom] = [trees.roots[start], trees.roots[goal]];
    if (top === bottom) top = bottom = trees.fork(start, goal);
    const middle = top === bottom ? [] : this.#throughCore(top, bottom);
    if (!middle) return null;
    const pieces = [trees.climb(start, top), ...middle, turnAbout(trees.climb(goal, bottom))];
    return new CompactPath(
      cellAt(this.#storage, start),
      cellAt(this.#storage, goal),
      concatenate(pieces),
    );
  }

  #throughCore(from: number, to: number): Uint8Array[] | undefined {
    const junctions = this.#junctions;
    const [a, b] = [junctions.placeOf(from), junctions.placeOf(to)];
    const direct = alongOneArc(a, b);
    if (this.#router.search(a, b, direct) < direct) {
      const { first, arcs, last } = this.#router.route();
      const places = [...arcs.map((arc) => ({ arc, offset: junctions.lengths[arc] })), last];
      return [
        turnAbout(junctions.headingsTo(first)),
        ...places.map((place) => junctions.headingsTo(place)),
      ];
    }
    if (direct === Infinity) return undefined;
    if (a.offset < b.offset) return [junctions.headingsTo(b).subarray(a.offset)];
    return [turnAbout(junctions.headingsTo(a).subarray(b.offset))];
  }

  #check(from: Cell, to: Cell): [number, number] {
    if (this.#storage.revision !== this.#revision) {
      throw new MazeError(
        'grid-changed',
        'the grid was edited after it was prepared: prepare it again',
      );
    }
    return [openIndexOf(this.#storage, from, 'start'), openIndexOf(this.#storage, to, 'goal')];
  }
}

function alongOneArc(a: Place, b: Place): number {
  return a.arc === b.arc ? Math.abs(a.offset - b.offset) : Infinity;
}

/** Indexes a grid for many queries, in straight moves without weights. */
export function prepare(grid: Grid): PathIndex {
  return new PathIndex(grid);
}

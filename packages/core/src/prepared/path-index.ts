import { concatenate } from '../collections/typed-arrays.js';
import { MazeError } from '../errors/maze-error.js';
import { openIndexOf } from '../grid/checks.js';
import { type Grid, type GridStorage, storageOf } from '../grid/grid.js';
import { watchGrid } from '../grid/watch.js';
import { CompactPath, type Path, reverseHeadings } from '../search/path.js';
import { type Cell, cellAt } from '../topology/cell.js';
import { AltSearch } from './alt-search.js';
import { DeadEndTrees } from './dead-end-trees.js';
import { Junctions, type Place } from './junctions.js';

/** Shortest paths between any two cells of one grid, as it was when it was prepared. */
export class PathIndex {
  readonly #storage: GridStorage;
  readonly #assertUnchanged: () => void;
  readonly #trees: DeadEndTrees;
  readonly #junctions: Junctions;
  readonly #alt: AltSearch;

  /** @internal */
  constructor(grid: Grid) {
    const storage = (this.#storage = storageOf(grid));
    if (grid.weighted) {
      throw new MazeError(
        'unsupported',
        'prepare counts moves, and this grid has weights: use a Searcher',
      );
    }
    this.#assertUnchanged = watchGrid(grid, 'after it was prepared: prepare it again');
    this.#trees = new DeadEndTrees(storage);
    this.#junctions = new Junctions(this.#trees, grid.cols);
    this.#alt = new AltSearch(this.#junctions);
  }

  /** The fewest moves, or Infinity where there is no path. */
  distance(from: Cell, to: Cell): number {
    const [start, goal] = this.#check(from, to);
    const { roots, depths } = this.#trees;
    const climbs = depths[start] + depths[goal];
    if (roots[start] === roots[goal])
      return climbs - 2 * depths[this.#trees.commonAncestor(start, goal)];
    const [a, b] = [this.#junctions.placeOf(roots[start]), this.#junctions.placeOf(roots[goal])];
    return climbs + this.#alt.search(a, b, alongOneArc(a, b));
  }

  /** A shortest path, or null where there is none. */
  path(from: Cell, to: Cell): Path | null {
    const [start, goal] = this.#check(from, to);
    const trees = this.#trees;
    let [top, bottom] = [trees.roots[start], trees.roots[goal]];
    if (top === bottom) top = bottom = trees.commonAncestor(start, goal);
    const middle = top === bottom ? [] : this.#throughCore(top, bottom);
    if (!middle) return null;
    const pieces = [trees.climb(start, top), ...middle, reverseHeadings(trees.climb(goal, bottom))];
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
    if (this.#alt.search(a, b, direct) < direct) {
      const { first, arcs, last } = this.#alt.route();
      const places = [...arcs.map((arc) => ({ arc, offset: junctions.lengths[arc] })), last];
      return [
        reverseHeadings(junctions.headingsTo(first)),
        ...places.map((place) => junctions.headingsTo(place)),
      ];
    }
    if (direct === Infinity) return undefined;
    if (a.offset < b.offset) return [junctions.headingsTo(b).subarray(a.offset)];
    return [reverseHeadings(junctions.headingsTo(a).subarray(b.offset))];
  }

  #check(from: Cell, to: Cell): [number, number] {
    this.#assertUnchanged();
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

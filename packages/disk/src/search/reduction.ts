import { Count, type GraphStore } from '../graphs/graph-store.js';
import type { Edges } from '../graphs/edges.js';
import type { Watch } from '../progress.js';
import type { Quadtree, Region } from '../tiles/quadtree.js';
import type { Threads } from '../tiles/threads.js';

export interface Stores {
  /** The graphs that hold for any question. */
  readonly shared: GraphStore;
  /** Those of the regions that hold one of this question's ends, which must stay a node. */
  readonly own: GraphStore;
}

/** The graphs of a maze's regions for one question. Each is made once, when it is first needed. */
export class Reduction {
  readonly tree: Quadtree;
  /** Of the tiles that were read for this question. */
  cellsRead = 0;
  /** How many of those became graphs. */
  tilesReduced = 0;
  readonly #stores: Stores;
  readonly #threads: Threads;
  readonly #mostEdges: number;
  readonly #endsIn = new Map<number, number[]>();
  readonly #wasRead: Uint8Array;

  constructor(stores: Stores, threads: Threads, mostEdges: number, ends: readonly number[]) {
    const tree = (this.tree = threads.here.tree);
    this.#stores = stores;
    this.#threads = threads;
    this.#mostEdges = mostEdges;
    this.#wasRead = new Uint8Array(tree.tiles.count);
    for (const end of new Set(ends)) {
      const regions = tree.tilesAt(end).flatMap((tile) => tree.ancestorsOf(tile));
      for (const id of new Set(regions.map((region) => region.id))) {
        if (!this.#endsIn.get(id)?.push(end)) this.#endsIn.set(id, [end]);
      }
    }
  }

  endsIn({ id }: Region): readonly number[] {
    return this.#endsIn.get(id) ?? [];
  }

  countOf(region: Region): number {
    return this.#storeOf(region).countOf(region.id);
  }

  edgesOf(region: Region): Edges {
    return this.#storeOf(region).edgesOf(region.id);
  }

  /** The largest region around a tile that has a graph which fits in memory, or else the tile. */
  unitOf(tile: number): Region {
    const fits = (count: number): boolean => count >= 0 && count <= this.#mostEdges;
    const regions = this.tree.ancestorsOf(tile);
    return regions.find((region) => fits(this.countOf(region))) ?? regions[regions.length - 1];
  }

  /** Whether a unit has a graph. A tile that was not tried yet is reduced now. */
  hasGraph(unit: Region): boolean {
    if (this.countOf(unit) === Count.Unknown)
      this.#keep(unit, this.#threads.here.reduce({ region: unit, ends: this.endsIn(unit) }));
    return this.countOf(unit) >= 0;
  }

  /** True the first time. */
  noteRead({ id, rows, cols }: Region): boolean {
    if (this.#wasRead[id]) return false;
    this.#wasRead[id] = 1;
    this.cellsRead += rows * cols;
    return true;
  }

  /** Reduces all of some regions, a level at a time. The answers are taken in order, so threads change no byte. */
  async complete(
    roots: readonly Region[],
    watch: Watch,
    onTile?: (tile: Region) => void,
  ): Promise<void> {
    const total = roots.reduce((sum, { rows, cols }) => sum + rows * cols, 0);
    const isKnown = (region: Region): boolean => this.countOf(region) !== Count.Unknown;
    const running: [Region, Promise<Edges | undefined>][] = [];
    const waitUntil = async (left: number): Promise<void> => {
      for (const [region, answer] of running.splice(0, running.length - left)) {
        const edges = await answer;
        await watch.report({ stage: 'searching', done: this.cellsRead, total });
        this.#keep(region, edges);
        if (region.level === 0) onTile?.(region);
      }
    };
    for (let level = 0; level <= this.tree.root.level; level++) {
      // Tiles are small enough to queue ahead, so that no thread waits for this one.
      const ahead = level === 0 ? 4 * (this.#threads.count - 1) : this.#threads.count - 1;
      for (const region of this.tree.descendants(roots, level, isKnown)) {
        running.push([region, this.#begin(region)]);
        await waitUntil(ahead);
      }
      await waitUntil(0);
    }
  }

  #begin(region: Region): Promise<Edges | undefined> {
    const ends = this.endsIn(region);
    if (region.level === 0) return this.#threads.run('reduce', { region, ends });
    const children = this.tree.childrenOf(region);
    const counts = children.map((child) => this.countOf(child));
    // A join only takes out the lines between the children, which gains little where most edges come from loops.
    const worthwhile = 2 * this.tree.mostTreeEdges(region.level) + 2 * ends.length;
    const total = counts.reduce((a, b) => a + b);
    if (counts.includes(Count.TooMany) || total > Math.min(worthwhile, this.#mostEdges))
      return Promise.resolve(undefined);
    const graphs = children.map((child) => this.edgesOf(child));
    return this.#threads.run('join', { region, ends, children: graphs });
  }

  #keep(region: Region, edges: Edges | undefined): void {
    this.#storeOf(region).put(region.id, edges);
    if (region.level > 0) return;
    this.noteRead(region);
    if (edges) this.tilesReduced++;
  }

  #storeOf({ id }: Region): GraphStore {
    return this.#endsIn.has(id) ? this.#stores.own : this.#stores.shared;
  }
}

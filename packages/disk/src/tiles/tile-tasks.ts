// All that is done to one region by itself. A task and its answer survive `postMessage`, so any thread can take it.
import { astar, type Cell, Searcher } from '@mazeworks/core';
import {
  cellAt,
  gridFrom,
  headingBetween,
  indexOf,
  type Tile,
  withMargin,
} from '@mazeworks/core/internal';
import { fillTile, floodTile } from '@mazeworks/core/internal/tiles';
import type { TileReader } from '../file/tile-reader.js';
import type { Edges } from '../graphs/edges.js';
import { joinGraphs } from '../graphs/join.js';
import { TileDijkstra } from './dijkstra.js';
import { isOnRim, Quadtree, type Region } from './quadtree.js';
import { leastLoops, reduceTile } from './reduce-tile.js';

/** Cells are numbered as in the maze. `ends` are those of the question that lie in the region. */
interface RegionTask {
  readonly region: Region;
  readonly ends: readonly number[];
}

export interface JoinTask extends RegionTask {
  readonly children: readonly Edges[];
}

export interface SearchTask extends RegionTask {
  readonly seeds: Float64Array;
  readonly costs: Float64Array;
  /** The way that most paths lead. */
  readonly toward: Cell;
}

/** A search's answer has these for each end and each cell of a line that it reached. */
export const enum Arrival {
  Cell,
  Cost,
  /** The seed that it came from, or -1 where the search cannot tell. */
  From,
  Length,
}

/** Added to the heading of a move that costs nothing. */
export const FREE = 4;

/** A path within a tile, as one heading a move. */
export interface Piece {
  readonly headings: Uint8Array;
  readonly cost: number;
}

/** A tile is sampled in a band of this share of its rows, before it is read whole. */
const SAMPLED_SHARE = 1 / 16;
/** With fewer cells to an edge than this, a graph is slower to search than the cells. */
const CELLS_AN_EDGE = 48;

export class TileTasks {
  readonly tree: Quadtree;
  readonly #reader: TileReader;
  readonly #dijkstra = new TileDijkstra();
  readonly #lines = new Map<string, Cell[]>();

  constructor(reader: TileReader, side: number) {
    this.tree = new Quadtree(reader.header, side);
    this.#reader = reader;
  }

  /** Undefined where loops leave too much. */
  reduce({ region, ends }: RegionTask): Edges | undefined {
    const { side, size } = this.tree;
    const mostEdges =
      Math.max(this.tree.mostTreeEdges(0), Math.floor(side ** 2 / CELLS_AN_EDGE)) + 2 * ends.length;
    const rows = Math.min(region.rows, Math.ceil(side * SAMPLED_SHARE));
    // Most loops add three edges.
    if (3 * leastLoops(this.#reader.read({ ...region, rows })) > mostEdges * SAMPLED_SHARE)
      return undefined;
    const loaded = this.#reader.read(withMargin(region, 1, size));
    return reduceTile(loaded, region, size, this.#within(loaded, ends), mostEdges);
  }

  join({ region, ends, children }: JoinTask): Edges {
    const kept = new Set(ends);
    return joinGraphs(children, (cell) => isOnRim(region, this.tree.size, cell) || kept.has(cell));
  }

  /**
   * The cells that a search of a tile covers. A shortest path often strays over a line and back,
   * and without the overlap each such stray would need another visit.
   */
  windowOf(tile: Region): Tile {
    return withMargin(tile, Math.max(8, this.tree.side / 16), this.tree.size);
  }

  search({ region, ends, seeds, costs, toward }: SearchTask): Float64Array {
    const loaded = this.#reader.read(this.windowOf(region));
    const { size } = this.tree;
    const request = {
      seeds: Int32Array.from(seeds, (seed) => indexOf(loaded, this.#placeIn(loaded, seed))),
      costs,
      watched: this.#linesOf(loaded).concat(this.#within(loaded, ends)),
      toward,
    };
    const inMaze = (cell: number): number => {
      const { row, col } = cellAt(loaded, cell);
      return (loaded.row + row) * size.cols + loaded.col + col;
    };
    // Each parity of the flood may come to a cell.
    const arrivals = new Float64Array(2 * Arrival.Length * request.watched.length);
    let end = 0;
    const onReach = (cell: number, cost: number, seed = -1): void => {
      arrivals[end + Arrival.Cell] = inMaze(cell);
      arrivals[end + Arrival.Cost] = cost;
      arrivals[end + Arrival.From] = seed < 0 ? seed : inMaze(seed);
      end += Arrival.Length;
    };
    if (loaded.weights ?? !floodTile(loaded, { ...request, onReach }))
      this.#dijkstra.run(loaded, request, onReach);
    return arrivals.slice(0, end);
  }

  /** A cheapest path for each pair of cells. */
  trace({ region, ends }: RegionTask): Piece[] {
    const loaded = this.#reader.read(this.windowOf(region));
    const cells = this.#within(loaded, ends);
    fillTile(loaded, cells);
    const searcher = new Searcher(gridFrom({ ...loaded, kind: 'walls' }));
    return Array.from({ length: cells.length / 2 }, (_, pair) => {
      const [start, goal] = cells.slice(2 * pair, 2 * pair + 2);
      const { path, cost } = searcher.solve({ start, goal, solver: astar });
      if (!path) throw new Error('a tile has no path where its search found one');
      const headings = new Uint8Array(path.length);
      let [last, length] = [start, 0];
      for (const cell of path) {
        const isFree = loaded.weights?.values[indexOf(loaded, cell)] === 0;
        headings[length++] = headingBetween(last, (last = cell)) + (isFree ? FREE : 0);
      }
      return { headings: headings.subarray(1), cost };
    });
  }

  /** Counted from the window's corner, so that all the tiles within the maze have the same ones. */
  #linesOf(window: Tile): Cell[] {
    const { side } = this.tree;
    const { row, col, rows, cols } = window;
    const shape = [row && side + (row % side), col && side + (col % side), rows, cols].join();
    const lines = this.#lines.get(shape) ?? this.#within(window, this.tree.linesIn(window));
    this.#lines.set(shape, lines);
    return lines;
  }

  #within(window: Tile, cells: Iterable<number>): Cell[] {
    return Array.from(cells, (cell) => this.#placeIn(window, cell));
  }

  #placeIn(window: Tile, cell: number): Cell {
    const { row, col } = cellAt(this.tree.size, cell);
    return { row: row - window.row, col: col - window.col };
  }
}

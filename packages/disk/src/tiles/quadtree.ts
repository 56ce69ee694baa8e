// Tiles, and squares of 2×2, 4×4, … of them. A passage belongs to the tile of its upper or left cell. So a
// region reaches one cell into its neighbours to the south and east, and they meet in the cells of a line.
import { cellAt, type Size, type Tile, Tiling } from '@mazeworks/core/internal';

/** A tile at level 0, and otherwise up to four regions of the level below. */
export interface Region extends Tile {
  readonly level: number;
  /** The tiles come first, in reading order, and then each level in turn. */
  readonly id: number;
}

export class Quadtree {
  readonly size: Size;
  readonly side: number;
  readonly tiles: Tiling;
  readonly root: Region;
  readonly #levels: { readonly tiling: Tiling; readonly firstId: number }[] = [];

  constructor({ rows, cols }: Size, side: number) {
    this.size = { rows, cols };
    this.side = side;
    this.tiles = new Tiling(this.size, side);
    for (let firstId = 0; this.#levels.at(-1)?.tiling.count !== 1;) {
      const tiling = new Tiling(this.size, side * 2 ** this.#levels.length);
      this.#levels.push({ tiling, firstId });
      firstId += tiling.count;
    }
    this.root = this.regionAt(this.#levels.length - 1, 0, 0);
  }

  regionAt(level: number, row: number, col: number): Region {
    const { tiling, firstId } = this.#levels[level];
    const index = tiling.indexAt(row, col);
    return { ...tiling.tileOf(index), level, id: firstId + index };
  }

  regionOf(id: number): Region {
    const level = this.#levels.findLastIndex(({ firstId }) => firstId <= id);
    const { tiling, firstId } = this.#levels[level];
    return { ...tiling.tileOf(id - firstId), level, id };
  }

  childrenOf({ row, col, rows, cols, level }: Region): Region[] {
    const half = this.side * 2 ** (level - 1);
    const children = [];
    for (let down = 0; level > 0 && down < rows; down += half) {
      for (let across = 0; across < cols; across += half)
        children.push(this.regionAt(level - 1, row + down, col + across));
    }
    return children;
  }

  /** A region without loops reduces to under two edges for each cell of its rim. */
  mostTreeEdges(level: number): number {
    return 8 * this.side * 2 ** level;
  }

  /** From the root down to a tile. */
  ancestorsOf(tile: number): Region[] {
    const { row, col } = this.tiles.tileOf(tile);
    return this.#levels.map((_, level) => this.regionAt(level, row, col)).reverse();
  }

  /** The tiles that a cell's passages belong to: its own, and any beyond a line that it lies on. */
  tilesAt(cell: number): number[] {
    const { row, col } = cellAt(this.size, cell);
    const tiles = [this.tiles.indexAt(row, col)];
    if (row > 0 && row % this.side === 0) tiles.push(tiles[0] - this.tiles.across);
    if (col > 0 && col % this.side === 0) tiles.push(tiles[0] - 1);
    return tiles;
  }

  /** The cells of the lines that run through a window. */
  linesIn({ row: top, col: left, rows, cols }: Tile): number[] {
    const { side, size } = this;
    const firstFrom = (start: number): number => side * Math.max(1, Math.ceil(start / side));
    const cells = [];
    for (let row = firstFrom(top); row < top + rows; row += side)
      for (let col = left; col < left + cols; col++) cells.push(row * size.cols + col);
    for (let col = firstFrom(left); col < left + cols; col += side)
      for (let row = top; row < top + rows; row++) cells.push(row * size.cols + col);
    return cells;
  }

  /** The largest regions that make up the tiles `from` up to `to` in Z-order, which keeps a shard compact. */
  regionsBetween(from: number, to: number, region = this.root): Region[] {
    if (Math.max(from, 0) >= Math.min(to, this.#tilesIn(region))) return [];
    if (from <= 0 && to >= this.#tilesIn(region)) return [region];
    let before = 0;
    return this.childrenOf(region).flatMap((child) => {
      const regions = this.regionsBetween(from - before, to - before, child);
      before += this.#tilesIn(child);
      return regions;
    });
  }

  /** The regions of one level below some others, in Z-order. It leaves out all of a region that `skips` picks. */
  *descendants(
    regions: readonly Region[],
    level: number,
    skips?: (region: Region) => boolean,
  ): Iterable<Region> {
    for (const region of regions) {
      if (region.level < level || skips?.(region)) continue;
      if (region.level === level) yield region;
      else yield* this.descendants(this.childrenOf(region), level, skips);
    }
  }

  #tilesIn(region: Region): number {
    return new Tiling(region, this.side).count;
  }
}

/** Whether a cell of a region lies on a line that it shares with a neighbour. */
export function isOnRim(region: Tile, maze: Size, cell: number): boolean {
  const { row, col } = cellAt(maze, cell);
  return (
    (row === region.row && row > 0) ||
    (col === region.col && col > 0) ||
    row === region.row + region.rows ||
    col === region.col + region.cols
  );
}

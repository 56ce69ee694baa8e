// Paints floors and walls pixel by pixel, so a frame costs what the screen holds, however large the maze.
import { Shade } from '@mazeworks/render';
import type { Frame } from './camera.js';
import { type Palette, pixelOf } from './palette.js';
import type { Scene } from './scene.js';

const [NORTH, WEST] = [1, 8];
/** In a smaller cell a wall would leave no floor, so walls only darken it. */
const SMALLEST_WALLED_CELL = 2.5;
const OUTSIDE = -1;

/** For each pixel along one axis: its cell, and whether it is in the thin wall before that cell. */
interface Axis {
  readonly cells: Int32Array;
  readonly inWall: Uint8Array;
}

/** `frame` is in the image's pixels. */
export function paintCells(image: ImageData, scene: Scene, frame: Frame, palette: Palette): void {
  const { grid } = scene.maze;
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const isThin = grid.kind === 'walls';
  const showsWalls = isThin && frame.cellSize >= SMALLEST_WALLED_CELL;
  const thickness = showsWalls ? Math.max(1, Math.round(frame.cellSize * 0.11)) : 0;
  const across = axisOf(width, frame.left, frame.cellSize, grid.cols, thickness);
  const down = axisOf(height, frame.top, frame.cellSize, grid.rows, thickness);
  const colorAt = floorColors(scene, palette, isThin && !showsWalls);
  const isOpenBefore = passages(scene);
  const wall = pixelOf(palette.wall);

  for (let y = 0; y < height; y++) {
    const row = down.cells[y];
    if (row === OUTSIDE) continue;
    if (y > 0 && row === down.cells[y - 1] && down.inWall[y] === down.inWall[y - 1]) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0; x < width; x++) {
      const col = across.cells[x];
      if (col === OUTSIDE) continue;
      const sides = down.inWall[y] * NORTH + across.inWall[x] * WEST;
      const isWall = sides === NORTH + WEST || (sides !== 0 && !isOpenBefore(row, col, sides));
      pixels[y * width + x] = isWall
        ? wall
        : colorAt(Math.min(row, grid.rows - 1), Math.min(col, grid.cols - 1));
    }
  }
}

function axisOf(
  length: number,
  origin: number,
  cellSize: number,
  count: number,
  thickness: number,
): Axis {
  const cells = new Int32Array(length).fill(OUTSIDE);
  const inWall = new Uint8Array(length);
  const edge = (cell: number): number =>
    Math.max(0, Math.round(origin + cell * cellSize - thickness / 2));
  const wallEnd = (cell: number): number =>
    Math.max(0, Math.round(origin + cell * cellSize + thickness / 2));
  for (let cell = 0; cell <= count; cell++) {
    cells.fill(cell, edge(cell), cell < count ? edge(cell + 1) : wallEnd(cell));
    inWall.fill(1, edge(cell), wallEnd(cell));
  }
  return { cells, inWall };
}

/** Whether the north or west side of a cell is open. One row and column past the grid hold its far walls. */
function passages({ maze, exits }: Scene): (row: number, col: number, side: number) => boolean {
  const { rows, cols } = maze.grid;
  const keyOf = (row: number, col: number, side: number): number =>
    (row * (cols + 1) + col) * 16 + side;
  const gaps = new Set(
    maze.openings?.map(({ row, col, side }) =>
      keyOf(
        row + Number(side === 'south'),
        col + Number(side === 'east'),
        side === 'north' || side === 'south' ? NORTH : WEST,
      ),
    ),
  );
  return (row, col, side) => {
    const isOuter = side === NORTH ? row === 0 || row === rows : col === 0 || col === cols;
    return isOuter ? gaps.has(keyOf(row, col, side)) : (exits[row * cols + col] & side) !== 0;
  };
}

function floorColors(
  { maze: { grid }, exits, shades, heat }: Scene,
  palette: Palette,
  isDarkened: boolean,
): (row: number, col: number) => number {
  const { floor, front, visited, backtracked, filled, near, far } = palette;
  const colors: Record<Shade, string> = {
    [Shade.Plain]: floor,
    [Shade.Frontier]: front,
    [Shade.Visited]: visited,
    [Shade.Backtracked]: backtracked,
    [Shade.Marked]: visited,
    [Shade.Filled]: filled,
    [Shade.Path]: visited,
  };
  // Two colours a shade, for a closed and an open north side: a branch on that would mispredict.
  const byShade = Uint32Array.from(
    Object.values(colors).flatMap((color) => [
      pixelOf(color, palette.wall, isDarkened ? 0.22 : 0),
      pixelOf(color),
    ]),
  );
  const byHeat =
    heat &&
    Array.from({ length: 256 }, (_, level) =>
      level === 0 ? pixelOf(floor) : pixelOf(near, far, level / 255),
    );
  const wall = pixelOf(palette.wall);
  const uncarved = grid.kind === 'walls' && !shades ? pixelOf(palette.uncarved) : undefined;
  return (row, col) => {
    const index = row * grid.cols + col;
    if (exits[index] === 0) {
      if (!grid.isOpen({ row, col })) return wall;
      if (uncarved) return uncarved;
    }
    if (byHeat) return byHeat[heat[index]];
    return byShade[2 * (shades ? shades[index] : 0) + (exits[index] & NORTH)];
  };
}

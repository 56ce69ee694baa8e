// Paints floors and walls pixel by pixel, so a frame costs what the screen holds, however large the maze.
import type { Maze } from '@mazeworks/core';
import { memoizeLatest } from '../model/memoize.js';
import type { Frame } from './camera.js';
import { type Palette, pixelOf, shadeColors, tintOf, TINTS, tintShare } from './palette.js';
import type { Scene } from './scene.js';

const [NORTH, WEST] = [1, 8];
/** In a smaller cell a wall would leave no floor, so walls only darken it. */
const SMALLEST_WALLED_CELL = 2.5;
const SMALLEST_CELL_WITH_MIDDLE = 6;
const OUTSIDE = -1;

/** For each pixel along one axis: its cell, whether it is in the thin wall before that cell, and whether it is in its middle. */
interface Axis {
  readonly cells: Int32Array;
  readonly inWall: Uint8Array;
  readonly inMiddle: Uint8Array;
}

const exitsOf = memoizeLatest(({ grid }: Maze) => grid.toExits());

/** `frame` is in the image's pixels. */
export function paintCells(image: ImageData, scene: Scene, frame: Frame, palette: Palette): void {
  const { grid } = scene.maze;
  const exits = exitsOf(scene.maze);
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const isThin = grid.kind === 'walls';
  const showsWalls = isThin && frame.cellSize >= SMALLEST_WALLED_CELL;
  const thickness = showsWalls ? Math.max(1, Math.round(frame.cellSize * 0.11)) : 0;
  const across = axisOf(width, frame.left, frame.cellSize, grid.cols, thickness);
  const down = axisOf(height, frame.top, frame.cellSize, grid.rows, thickness);
  const colorAt = floorColors(scene, exits, palette, isThin && !showsWalls);
  const isOpenBefore = passages(scene.maze, exits);
  const wall = pixelOf(palette.wall);

  for (let y = 0; y < height; y++) {
    const row = down.cells[y];
    if (row === OUTSIDE) continue;
    if (
      y > 0 &&
      row === down.cells[y - 1] &&
      down.inWall[y] === down.inWall[y - 1] &&
      (!scene.heat || down.inMiddle[y] === down.inMiddle[y - 1])
    ) {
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
        : colorAt(
            Math.min(row, grid.rows - 1),
            Math.min(col, grid.cols - 1),
            down.inMiddle[y] & across.inMiddle[x],
          );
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
  // A cell of a few pixels has no middle, so there two pixels in three stand for it.
  const inMiddle = inWall.map((_, pixel) => {
    const share = ((pixel + 0.5 - origin) / cellSize) % 1;
    return Number(
      cellSize < SMALLEST_CELL_WITH_MIDDLE ? pixel % 3 > 0 : Math.abs(share - 0.5) < 0.25,
    );
  });
  const edge = (cell: number): number =>
    Math.max(0, Math.round(origin + cell * cellSize - thickness / 2));
  const wallEnd = (cell: number): number =>
    Math.max(0, Math.round(origin + cell * cellSize + thickness / 2));
  for (let cell = 0; cell <= count; cell++) {
    cells.fill(cell, edge(cell), cell < count ? edge(cell + 1) : wallEnd(cell));
    inWall.fill(1, edge(cell), wallEnd(cell));
  }
  return { cells, inWall, inMiddle };
}

/** Whether the north or west side of a cell is open. One row and column past the grid hold its far walls. */
function passages(
  maze: Maze,
  exits: Uint8Array,
): (row: number, col: number, side: number) => boolean {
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

/** Over a heat map, a search shades only the middle of a cell, so that both show. */
function floorColors(
  { maze: { grid }, isCarving, shades, showsFrontier, heat }: Scene,
  exits: Uint8Array,
  palette: Palette,
  isDarkened: boolean,
): (row: number, col: number, inMiddle: number) => number {
  const { floor, heavy, near, far } = palette;
  const colors = shadeColors(palette, showsFrontier);
  // Each colour comes for a closed and an open north side: a branch on that would mispredict.
  const byShade = Uint32Array.from(
    colors.flatMap((color = floor) => [
      pixelOf(color, palette.wall, isDarkened ? 0.22 : 0),
      pixelOf(color),
    ]),
  );
  const byTint = colors.map((color) =>
    Array.from({ length: TINTS }, (_, tint) =>
      pixelOf(color ?? floor, heavy, tintShare(tint, color)),
    ),
  );
  const byHeat = heat
    ? Array.from({ length: 256 }, (_, level) =>
        level === 0 ? pixelOf(floor) : pixelOf(near, far, level / 255),
      )
    : [];
  const wall = pixelOf(palette.wall);
  const uncarved = grid.kind === 'walls' && isCarving ? pixelOf(palette.uncarved) : undefined;
  const { cols, weighted } = grid;
  return (row, col, inMiddle) => {
    const index = row * cols + col;
    if (exits[index] === 0) {
      if (!grid.isOpen({ row, col })) return wall;
      if (uncarved) return uncarved;
    }
    const shade = shades ? shades[index] : 0;
    if (heat && !(inMiddle && colors[shade])) return byHeat[heat.levels[index]];
    if (weighted && !heat) return byTint[shade][tintOf(grid.weightAt({ row, col }))];
    return byShade[2 * shade + (exits[index] & NORTH)];
  };
}

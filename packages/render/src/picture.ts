import type { Cell, Grid, Maze } from '@mazeworks/core';
import { cellAt, isShaped, needsSquares } from '@mazeworks/core/internal';
import {
  checkedIndexOf,
  checkMaze,
  checkOptions,
  is,
  type OptionRules,
} from '@mazeworks/core/internal/checks';
import { cellRuns, outline, wallBoxes } from './boxes.js';
import { type Box, Frame, type Point } from './frame.js';
import { checkKnowledge, type Knowledge } from './knowledge.js';
import { knowledgeLayers } from './knowledge-layers.js';
import { pathLines } from './path-lines.js';
import { ruleMarks } from './rule-marks.js';
import { ShapeLayout } from './shape-layout.js';
import { blend, checkColors, type Colors, type PictureOptions } from './style.js';

/** Boxes lie on whole pixels. Walls and lines are both stroked, but walls are so many that they share a path. */
export type Layer = { readonly color: string } & (
  | { readonly kind: 'boxes'; readonly boxes: Iterable<Box> }
  | { readonly kind: 'areas'; readonly polygons: Iterable<Point[]> }
  | {
      readonly kind: 'walls' | 'lines';
      readonly width: number;
      readonly polylines: Iterable<Point[]>;
    }
  | {
      readonly kind: 'marker';
      readonly round: boolean;
      readonly centre: Point;
      readonly radius: number;
    }
);

/** A maze as shapes, from back to front. SVG, raster and PDF all draw this. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  readonly layers: readonly Layer[];
  readonly notes: Knowledge['notes'];
  /** The side of a square that fits a cell. */
  readonly cellSize: number;
  readonly centre: (cell: Cell) => Point;
}

/** A colour, and which cells have it. */
interface Tint {
  readonly color: string;
  readonly holds: (cell: number) => boolean;
}

const HEAT_BANDS = 48;

const PICTURE_RULES: OptionRules = {
  path: is.iterable,
  paths: is.array,
  points: ['an array of { x, y }', (value) => Array.isArray(value) && value.every(isPoint)],
  radius: is.cost,
  visited: is.iterable,
  heat: ['a distance field', (value) => 'at' in Object(value) && 'pathTo' in Object(value)],
  rules: is.object,
  knowledge: is.object,
  cellSize: is.anything,
  colors: is.object,
};

function isPoint(value: unknown): boolean {
  const { x, y } = Object(value) as Record<string, unknown>;
  return Number.isFinite(x) && Number.isFinite(y);
}

export function layOut(maze: Maze, options: PictureOptions, moreRules?: OptionRules): Picture {
  checkMaze(maze);
  checkOptions(
    'a picture',
    options,
    { ...PICTURE_RULES, ...moreRules },
    { colors: /^colours?$/, path: /^solution$/ },
  );
  if (options.points && isShaped(maze.grid)) throw needsSquares('a path at any angle', maze.grid);
  const colors = checkColors(options.colors);
  const paths = [options.path || [], ...(options.paths || [])];
  const knowledge = options.knowledge && checkKnowledge(maze.grid, options.knowledge);
  // Options may be getters, which a copy would lose, so they are copied only when something is added.
  const rules = options.rules || maze.rules;
  const drawn = knowledge || rules !== options.rules ? { ...options, rules, knowledge } : options;
  const draw = isShaped(maze.grid) ? shapedPicture : squarePicture;
  return {
    ...draw(maze, drawn, colors, paths),
    background: colors.background,
    notes: knowledge ? knowledge.notes : [],
  };
}

function squarePicture(
  maze: Maze,
  options: PictureOptions,
  colors: Colors,
  paths: Iterable<Cell>[],
): Omit<Picture, 'background' | 'notes'> {
  const { grid } = maze;
  const frame = new Frame(grid, options.cellSize);
  const marks = options.rules
    ? ruleMarks(grid, (cell) => frame.centre(cell), frame.inner, options.rules)
    : [];
  // A large unit is placed by its top left cell, and drawn by its middle.
  const size = (options.rules || undefined)?.unitSize || 1;
  const [down, across] = (typeof size === 'number' ? [size, size] : [size.rows, size.cols]).map(
    (side) => (side - 1) / 2,
  );
  const place = ({ row, col }: Cell): Point => frame.centre({ row: row + down, col: col + across });
  const polylines = paths.flatMap((path) => pathLines(grid, path, place, frame.size));
  const line = (options.points || []).map(({ x, y }) =>
    frame.centre({ row: y - 0.5, col: x - 0.5 }),
  );
  const swept: Layer = {
    kind: 'lines',
    color: blend(colors.background, colors.path, 0.25),
    width: 2 * (options.radius || 0) * frame.size,
    polylines: [line],
  };
  if (options.points) polylines.push(line);
  const known = options.knowledge
    ? knowledgeLayers(maze, options.knowledge, frame, colors)
    : undefined;
  return {
    width: frame.edge(grid.cols) + frame.wall + frame.margin,
    height: frame.edge(grid.rows) + frame.wall + frame.margin,
    cellSize: frame.size,
    centre: place,
    layers: [
      ...(known?.ground ?? []),
      ...tintsOf(grid, options, colors).map(({ color, holds }): Layer => ({
        kind: 'boxes',
        color,
        boxes: cellRuns(grid, frame, holds),
      })),
      ...(options.radius ? [swept] : []),
      {
        kind: 'boxes',
        color: blend(colors.background, colors.wall, 0.3),
        boxes: outline(grid, frame),
      },
      ...(known?.walls ?? [{ kind: 'boxes', color: colors.wall, boxes: wallBoxes(maze, frame) }]),
      { kind: 'lines', color: colors.path, width: Math.max(1, frame.inner * 0.3), polylines },
      {
        kind: 'lines',
        color: colors.wall,
        width: Math.max(1, frame.inner * 0.08),
        polylines: marks,
      },
      ...markers(maze, colors, place, frame.inner * 0.36 + Math.min(down, across) * frame.size),
      ...(known?.robot ?? []),
    ],
  };
}

function shapedPicture(
  maze: Maze,
  options: PictureOptions,
  colors: Colors,
  paths: Iterable<Cell>[],
): Omit<Picture, 'background' | 'notes'> {
  const { grid } = maze;
  const layout = new ShapeLayout(maze, options.cellSize);
  const { width, height, cellSize } = layout;
  function* areas({ holds }: Tint): Iterable<Point[]> {
    for (let index = 0; index < grid.rows * grid.cols; index++)
      if (holds(index)) yield layout.outline(cellAt(grid, index));
  }
  const polylines = paths.flatMap((path) => layout.pathLines(path));
  const centreOf = (cell: Cell): Point => layout.centre(cell);
  const marks = options.rules ? ruleMarks(grid, centreOf, 0.7 * cellSize, options.rules) : [];
  return {
    width,
    height,
    cellSize: 0.8 * cellSize,
    centre: centreOf,
    layers: [
      ...tintsOf(grid, options, colors).map((tint): Layer => ({
        kind: 'areas',
        color: tint.color,
        polygons: areas(tint),
      })),
      { kind: 'areas', color: colors.wall, polygons: layout.wallTiles() },
      { kind: 'lines', color: colors.path, width: Math.max(1, cellSize * 0.24), polylines },
      {
        kind: 'walls',
        color: colors.wall,
        width: Math.max(1, cellSize * 0.09),
        polylines: layout.walls(),
      },
      { kind: 'lines', color: colors.wall, width: Math.max(1, cellSize * 0.06), polylines: marks },
      ...markers(maze, colors, centreOf, cellSize * 0.26),
      { kind: 'areas', color: colors.wall, polygons: layout.stairs() },
    ],
  };
}

function markers(
  { starts, goals }: Maze,
  colors: Colors,
  place: (cell: Cell) => Point,
  radius: number,
): Layer[] {
  const marker =
    (color: string, round: boolean) =>
    (cell: Cell): Layer => ({ kind: 'marker', color, round, centre: place(cell), radius });
  return [...starts.map(marker(colors.start, true)), ...goals.map(marker(colors.goal, false))];
}

function tintsOf(grid: Grid, { heat, visited }: PictureOptions, colors: Colors): Tint[] {
  const bands = heat ? heatBands(grid, heat) : new Uint8Array(grid.rows * grid.cols);
  for (const cell of visited || []) bands[checkedIndexOf(grid, cell)] = HEAT_BANDS + 1;
  return [...new Set(bands)]
    .filter((band) => band > 0)
    .map((band) => ({
      color:
        band > HEAT_BANDS
          ? colors.visited
          : blend(colors.near, colors.far, (band - 1) / (HEAT_BANDS - 1)),
      holds: (cell) => bands[cell] === band,
    }));
}

/** Zero where a cell cannot be reached. */
function heatBands(grid: Grid, field: NonNullable<PictureOptions['heat']>): Uint8Array {
  const farthest = field.at(field.farthest) || 1;
  return Uint8Array.from({ length: grid.rows * grid.cols }, (_, index) => {
    const distance = field.at(cellAt(grid, index));
    return distance === Infinity ? 0 : 1 + Math.round((distance / farthest) * (HEAT_BANDS - 1));
  });
}

import {
  type Cell,
  type Grid,
  type GridKind,
  type Maze,
  MazeError,
  type MovementRules,
  type OneWay,
  type Opening,
  type Path,
  type StreamedMaze,
} from '@mazeworks/core';
import {
  anyStorageOf,
  Bit,
  cellAt,
  describeCell,
  Heading,
  headingBetween,
  SIDES,
  type Size,
} from '@mazeworks/core/internal';
import {
  cannotHonour,
  checkArgument,
  checkedIndexOf,
  checkEnds,
  checkEndsAndOpenings,
  checkMaze,
  checkOptions,
  checkStreamedSize,
  plainRules,
  is,
  type OptionRules,
  type Rule,
} from '@mazeworks/core/internal/checks';
import { checkOpening } from '../ends/check-opening.js';
import { groupBy } from './group-by.js';

export interface WriteOptions {
  /** A solution to draw. */
  readonly path?: Iterable<Cell>;
  /** More of them, such as the parts of one path that lie in a window. */
  readonly paths?: readonly Iterable<Cell>[];
  /** Explored cells to mark. */
  readonly visited?: Iterable<Cell>;
  /** For `matrix`: the digit to write for a wall. Defaults to 1. */
  readonly wallDigit?: 0 | 1;
  /** For `matrix`: what parts the values. Defaults to a space. */
  readonly separator?: ' ' | ',' | ';' | '\t';
  /** For JSON: more fields to store beside the maze. */
  readonly metadata?: Readonly<Record<string, unknown>>;
  /** Told of anything that the format cannot hold. */
  readonly onLoss?: (message: string) => void;
}

/** What is drawn over a cell. `Bit.East` and `Bit.South` say where the path goes on. */
export const enum Overlay {
  Visited = 16,
  Path = 32,
}

/** A maze as the writers see it. */
export interface WritableMaze extends Size {
  readonly kind: GridKind;
  /** Absent for a streamed maze. */
  readonly grid?: Grid;
  /** The bytes of the cells, a row at a time. */
  readonly cellRows: Iterable<Uint8Array>;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly openings: readonly Opening[];
  readonly rules?: MovementRules;
  /** The one-way cells that one arrow can show: each has one straight direction, and is no end. */
  readonly arrows: readonly OneWay[];
  readonly overlay?: Uint8Array;
  /** In the place of the overlay, for a format that lists the path. */
  readonly solution?: readonly Cell[];
  readonly wallDigit: 0 | 1;
  readonly separator: string;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly reportLoss: (message: string) => void;
}

const WRITE_RULES: OptionRules = {
  format: is.anything,
  path: is.iterable,
  paths: is.array,
  visited: is.iterable,
  wallDigit: /* @__PURE__ */ is.oneOf([0, 1]),
  separator: is.string,
  metadata: is.object,
  onLoss: is.callable,
};

export function toWritable(
  maze: Maze | StreamedMaze,
  options: WriteOptions,
  listsPath = false,
): WritableMaze {
  if ('exitRows' in Object(maze)) checkStreamedMaze(maze as StreamedMaze);
  else checkMaze(maze);
  checkOptions('a writer', options, WRITE_RULES);
  const { starts, goals, openings = [] } = maze;
  const { rows, cols } = 'exitRows' in maze ? maze : maze.grid;
  const settings = {
    wallDigit: options.wallDigit === 0 ? 0 : 1,
    separator: options.separator || ' ',
    metadata: { ...options.metadata },
    reportLoss: options.onLoss || (() => undefined),
  } as const;
  if ('exitRows' in maze) {
    const { exitRows } = maze;
    return {
      rows,
      cols,
      kind: 'walls',
      cellRows: { [Symbol.iterator]: () => checkedRows(exitRows, { rows, cols }) },
      ...structuredClone({ starts, goals, openings }),
      arrows: [],
      ...settings,
    };
  }
  const { grid } = maze;
  const { kind } = grid;
  const rules = plainRules(grid, maze.rules);
  const solution =
    listsPath && options.path
      ? Array.from(options.path, (cell) => cellAt(grid, checkedIndexOf(grid, cell)))
      : undefined;
  return {
    rows,
    cols,
    kind,
    grid,
    cellRows: { [Symbol.iterator]: () => rowsOf(grid) },
    starts: checkEnds(grid, starts, 'start'),
    goals: checkEnds(grid, goals, 'goal'),
    openings: kind === 'walls' ? openings.map((opening) => checkOpening(grid, opening)) : [],
    rules,
    arrows: arrowsOf(rules?.oneWay ?? [], [...starts, ...goals]),
    solution,
    overlay: listsPath ? undefined : drawOverlay(grid, options),
    ...settings,
  };
}

function arrowsOf(oneWay: readonly OneWay[], ends: readonly Cell[]): OneWay[] {
  if (oneWay.length === 0) return [];
  const taken = new Set(ends.map(describeCell));
  return [...groupBy(oneWay, ({ cell }) => describeCell(cell))].flatMap(([cell, ways]) => {
    const [{ direction }] = ways;
    const isPlain = (SIDES as string[]).includes(direction) && !taken.has(cell);
    return isPlain && ways.every((it) => it.direction === direction) ? ways : [];
  });
}

function checkStreamedMaze(maze: StreamedMaze): void {
  if ((maze as Partial<Maze>).rules) throw cannotHonour('a streamed maze', 'rules');
  checkStreamedSize(maze);
  checkEndsAndOpenings(maze, maze);
  checkArgument("the maze's exitRows", maze.exitRows, is.iterable);
}

function* checkedRows(exitRows: Iterable<Uint8Array>, { rows, cols }: Size): Iterator<Uint8Array> {
  const rule: Rule = [
    `${cols} bytes`,
    (row) => (Object(row) as Partial<Uint8Array>).length === cols,
  ];
  let count = 0;
  for (const row of exitRows) {
    checkArgument('each of exitRows', row, rule, 'invalid-size');
    if (++count > rows) break;
    yield row;
  }
  if (count !== rows) throw new MazeError('invalid-size', `exitRows must hold ${rows} rows`);
}

function* rowsOf(grid: Grid): Iterator<Uint8Array> {
  const { cells, cols } = anyStorageOf(grid);
  for (let start = 0; start < cells.length; start += cols)
    yield cells.subarray(start, start + cols);
}

function drawOverlay(grid: Grid, { path, paths, visited }: WriteOptions): Uint8Array | undefined {
  if (!path && !paths && !visited) return undefined;
  const overlay = new Uint8Array(grid.rows * grid.cols);
  for (const cell of visited || []) overlay[checkedIndexOf(grid, cell)] = Overlay.Visited;
  for (const cells of [path || [], ...(paths || [])]) drawPath(grid, cells, overlay);
  return overlay;
}

function drawPath(grid: Grid, path: Iterable<Cell>, overlay: Uint8Array): void {
  checkArgument('each path', path, is.iterable);
  const jumps = new Set((path as Partial<Path>).jumps?.map(({ index }) => index));
  let position = 0;
  let last: Cell | undefined;
  for (const cell of path) {
    const index = checkedIndexOf(grid, cell);
    overlay[index] |= Overlay.Path;
    let heading = last ? headingBetween(last, cell) : -1;
    // A portal may lead through a thin wall, which must stay in the drawing.
    if (jumps.has(position++)) heading = -1;
    if (heading === Heading.North) overlay[index] |= Bit.South;
    if (heading === Heading.East) overlay[index - 1] |= Bit.East;
    if (heading === Heading.South) overlay[index - grid.cols] |= Bit.South;
    if (heading === Heading.West) overlay[index] |= Bit.East;
    last = cell;
  }
}

export function wholeGrid({ grid }: WritableMaze): Grid {
  if (grid) return grid;
  throw new MazeError('unsupported', 'a graph cannot be written from a streamed maze');
}

import { tmpdir } from 'node:os';
import { type Cell, flowField, type Maze, MazeError, type Path } from '@mazeworks/core';
import {
  cellAt,
  drawnPosition,
  indexOf,
  isShaped,
  needsSquares,
  type Size,
} from '@mazeworks/core/internal';
import { checkArgument, checkMaze, checkOptions, is } from '@mazeworks/core/internal/checks';
import { Zip, ZipPassThrough } from 'fflate';
import { End } from '../formats/npy/archive.js';
import { npyHeader } from '../formats/npy/write.js';
import { tileSize } from '../writing/headers.js';
import { Tile, tileRows } from '../writing/tile-rows.js';
import { toWritable } from '../writing/writable-maze.js';
import { ScratchFile } from './scratch-file.js';

export interface ArrayOptions {
  /** `npy` holds the tiles alone. `npz` adds their ends, solutions, weights and distances to the goal. */
  readonly format: 'npy' | 'npz';
  /** How many mazes there are, which the file states before the first. */
  readonly count: number;
}

type SolvedMaze = Maze & { readonly path: Path };
type Values = Uint8Array | Int32Array | Float64Array;

/** What each array of a data set holds for one maze. */
interface Sample {
  readonly shape: readonly number[];
  readonly mazes: Uint8Array;
  readonly others: () => Record<string, Values>;
}

/** From the narrowest. An array gets the first that holds all its values. */
const TYPES = [
  { name: '|u1', Values: Uint8Array },
  { name: '<i4', Values: Int32Array },
  { name: '<f8', Values: Float64Array },
] as const;
/** The most that a zip file without the Zip64 extension holds, less its headers. */
const MOST_ZIP_BYTES = 2 ** 32 - 2 ** 12;

/** Solved mazes of one size as NumPy arrays, a piece at a time and in constant memory. */
export function arrayChunks(
  mazes: Iterable<SolvedMaze>,
  options: ArrayOptions,
): Iterable<Uint8Array> {
  checkArgument('mazes', mazes, is.iterable);
  checkOptions('arrayChunks', options, { format: is.anything, count: is.anything });
  const { format, count } = options;
  checkArgument('format', format, is.oneOf(['npy', 'npz']));
  checkArgument('count', count, is.whole(1));
  return (format === 'npz' ? zipped : tileArray)(samplesOf(mazes, count, format), count);
}

function* samplesOf(mazes: Iterable<SolvedMaze>, count: number, format: string): Iterable<Sample> {
  let shape: string | undefined;
  let taken = 0;
  for (const maze of mazes) {
    const sample = sampleOf(maze);
    if (maze.grid.weighted && format === 'npy')
      throw new MazeError('unsupported', 'an .npy cannot hold weights: use npz or jsonl');
    if (String(sample.shape) !== (shape ??= String(sample.shape)))
      throw new MazeError('invalid-size', 'the mazes of an array must all have one size');
    if (++taken > count) break;
    yield sample;
  }
  if (taken !== count)
    throw new MazeError('invalid-size', `there must be ${count} mazes, as count says`);
}

function sampleOf(maze: SolvedMaze): Sample {
  checkMaze(maze);
  const { grid, path } = maze;
  checkArgument("each maze's path", path, [
    'the path of a solve',
    (value) => 'end' in Object(value),
  ]);
  const writable = toWritable({ ...maze, starts: [], goals: [] }, { path });
  if (isShaped(grid)) throw needsSquares('an array', grid);
  if (writable.rules)
    throw new MazeError('unsupported', 'an array of tiles cannot hold movement rules: use jsonl');
  const size = tileSize(writable);
  const [mazes, solutions] = [0, 1].map(() => new Uint8Array(size.rows * size.cols));
  let at = 0;
  for (const tiles of tileRows(writable)) {
    for (let col = 0; col < tiles.length; col++, at++) {
      mazes[at] = Number(tiles[col] === Tile.Wall);
      solutions[at] = Number(tiles[col] === Tile.Path);
    }
  }
  const placeOf = (cell: Cell): Cell => (grid.kind === 'walls' ? drawnPosition(cell) : cell);
  const others = (): Record<string, Values> => {
    const [starts, goals] = [path.start, path.end]
      .map(placeOf)
      .map((it) => Int32Array.of(it.row, it.col));
    const ends = new Uint8Array(mazes.length);
    for (const start of maze.starts) ends[indexOf(size, placeOf(start))] |= End.Start;
    for (const goal of maze.goals) ends[indexOf(size, placeOf(goal))] |= End.Goal;
    const { weights, distances } = costsOf(maze, size, mazes);
    return {
      starts,
      goals,
      solutions,
      ends,
      weights: narrowed(weights, 0),
      distances: narrowed(distances, 1),
    };
  };
  return { shape: [size.rows, size.cols], mazes, others };
}

/** Each tile's weight, and its distance to the nearest goal or -1. */
function costsOf(
  { grid, goals }: Maze,
  size: Size,
  walls: Uint8Array,
): Record<'weights' | 'distances', Float64Array> {
  // The gaps between weighted cells are free, so that every path keeps its cost. Plain ones double it.
  const weights = new Float64Array(walls.length).fill(Number(!grid.weighted));
  const distances = new Float64Array(walls.length).fill(-1);
  const hasGaps = grid.kind === 'walls';
  const field = flowField(grid, { goal: goals });
  for (let index = 0; index < grid.rows * grid.cols; index++) {
    const cell = cellAt(grid, index);
    const tile = hasGaps ? (2 * cell.row + 1) * size.cols + 2 * cell.col + 1 : index;
    if (grid.weighted) weights[tile] = grid.weightAt(cell);
    const cost = walls[tile] ? Infinity : field.costAt(cell);
    if (cost === Infinity) continue;
    distances[tile] = hasGaps && !grid.weighted ? 2 * cost : cost;
    const through = distances[tile] + weights[tile];
    for (const gap of hasGaps ? [tile - size.cols, tile - 1, tile + 1, tile + size.cols] : [])
      if (!walls[gap] && (distances[gap] < 0 || through < distances[gap])) distances[gap] = through;
  }
  return { weights, distances };
}

/** In the narrowest of `TYPES`, from `least` on, that holds them. */
function narrowed(values: Float64Array, least: number): Values {
  let type = least;
  for (let at = 0; at < values.length && type < 2; at++) {
    const value = values[at];
    type = Math.max(type, value === (value & 255) ? 0 : value === (value | 0) ? 1 : 2);
  }
  return new TYPES[type].Values(values);
}

/** The values of one array, which wait on disk. They are written again if a later maze needs a wider type. */
class WaitingArray {
  file = new ScratchFile(tmpdir());
  type = 0;

  append(values: Values): void {
    const type = TYPES.findIndex(({ Values }) => values instanceof Values);
    if (type > this.type) {
      const [narrow, { Values }] = [this.file, TYPES[this.type]];
      [this.file, this.type] = [new ScratchFile(tmpdir()), type];
      for (const chunk of narrow.chunks()) this.append(new Values(chunk.buffer as ArrayBuffer));
      narrow.close();
    }
    const wide = type === this.type ? values : new TYPES[this.type].Values(values);
    this.file.append(new Uint8Array(wide.buffer));
  }
}

function* tileArray(
  samples: Iterable<Sample>,
  count: number,
  onSample?: (sample: Sample) => void,
): Iterable<Uint8Array> {
  let isFirst = true;
  for (const sample of samples) {
    onSample?.(sample);
    if (isFirst) yield npyHeader([count, ...sample.shape]);
    isFirst = false;
    yield sample.mazes;
  }
}

/** A zip holds its files one after another, so all but the first wait in scratch files. */
function* zipped(samples: Iterable<Sample>, count: number): Iterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  function* entry(name: string, chunks: Iterable<Uint8Array>): Iterable<Uint8Array> {
    // A fixed date, so that a seed gives the same bytes.
    const file = Object.assign(new ZipPassThrough(`${name}.npy`), { mtime: new Date(2000, 0) });
    zip.add(file);
    for (const chunk of chunks) {
      file.push(chunk);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(0), true);
  }
  const waiting = new Map<string, WaitingArray>();
  let shape: readonly number[] = [];
  const keep = (sample: Sample): void => {
    ({ shape } = sample);
    let bytes = sample.mazes.length;
    for (const [name, values] of Object.entries(sample.others())) {
      const array = waiting.get(name) ?? new WaitingArray();
      waiting.set(name, array);
      array.append(values);
      bytes += values.length * TYPES[array.type].Values.BYTES_PER_ELEMENT;
    }
    if (count * bytes > MOST_ZIP_BYTES)
      throw new MazeError(
        'too-large',
        'an .npz is limited to 4 GB: write several, with splits or other seeds',
      );
  };
  function* chunksOf(name: string, { file, type }: WaitingArray): Iterable<Uint8Array> {
    yield npyHeader([count, ...(/^(starts|goals)$/.test(name) ? [2] : shape)], TYPES[type].name);
    yield* file.chunks();
  }
  try {
    yield* entry('mazes', tileArray(samples, count, keep));
    for (const [name, array] of waiting) yield* entry(name, chunksOf(name, array));
    zip.end();
    yield* ready;
  } finally {
    for (const { file } of waiting.values()) file.close();
  }
}

import { tmpdir } from 'node:os';
import { type Maze, MazeError, type Path } from '@mazeworks/core';
import { drawnPosition, isShaped, needsSquares } from '@mazeworks/core/internal';
import { checkArgument, checkMaze, checkOptions, is } from '@mazeworks/core/internal/checks';
import { Zip, ZipPassThrough } from 'fflate';
import { npyHeader, tileShape } from '../formats/npy/write.js';
import { Tile, tileRows } from '../writing/tile-rows.js';
import { toWritable } from '../writing/writable-maze.js';
import { ScratchFile } from './scratch-file.js';

export interface ArrayOptions {
  /** `npy` holds the tiles alone. `npz` adds `starts`, `goals` and `solutions`. */
  readonly format: 'npy' | 'npz';
  /** How many mazes there are, which the file states before the first. */
  readonly count: number;
}

type SolvedMaze = Maze & { readonly path: Path };

/** What each array of a data set holds for one maze. */
interface Sample {
  readonly shape: readonly number[];
  readonly mazes: Uint8Array;
  readonly starts: Uint8Array;
  readonly goals: Uint8Array;
  readonly solutions: Uint8Array;
}

const LATER_ARRAYS = ['starts', 'goals', 'solutions'] as const;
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
  return (format === 'npz' ? zipped : tileArray)(samplesOf(mazes, count), count);
}

function* samplesOf(mazes: Iterable<SolvedMaze>, count: number): Iterable<Sample> {
  let shape: string | undefined;
  let taken = 0;
  for (const maze of mazes) {
    const sample = sampleOf(maze);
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
  if (grid.weighted)
    throw new MazeError('unsupported', 'an array of tiles cannot hold weights: use jsonl');
  const shape = tileShape(writable);
  const [mazes, solutions] = [0, 1].map(() => new Uint8Array(shape[0] * shape[1]));
  let at = 0;
  for (const tiles of tileRows(writable)) {
    for (let col = 0; col < tiles.length; col++, at++) {
      mazes[at] = Number(tiles[col] === Tile.Wall);
      solutions[at] = Number(tiles[col] === Tile.Path);
    }
  }
  const [starts, goals] = [path.start, path.end].map((end) => {
    const { row, col } = grid.kind === 'walls' ? drawnPosition(end) : end;
    return new Uint8Array(Int32Array.of(row, col).buffer);
  });
  return { shape, mazes, starts, goals, solutions };
}

function* tileArray(
  samples: Iterable<Sample>,
  count: number,
  onSample?: (sample: Sample, isFirst: boolean) => void,
): Iterable<Uint8Array> {
  let isFirst = true;
  for (const sample of samples) {
    onSample?.(sample, isFirst);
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
  const waiting = LATER_ARRAYS.map((name) => ({ name, file: new ScratchFile(tmpdir()) }));
  const keep = (sample: Sample, isFirst: boolean): void => {
    if (count * (2 * sample.mazes.length + 16) > MOST_ZIP_BYTES)
      throw new MazeError(
        'too-large',
        'an .npz is limited to 4 GB: write several, with splits or other seeds',
      );
    for (const { name, file } of waiting) {
      if (isFirst)
        file.append(
          name === 'solutions' ? npyHeader([count, ...sample.shape]) : npyHeader([count, 2], '<i4'),
        );
      file.append(sample[name]);
    }
  };
  try {
    yield* entry('mazes', tileArray(samples, count, keep));
    for (const { name, file } of waiting) yield* entry(name, file.chunks());
    zip.end();
    yield* ready;
  } finally {
    for (const { file } of waiting) file.close();
  }
}

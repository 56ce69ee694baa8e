// An `.npz`: a zip of arrays. Ours are those of `arrayChunks`.
import { type Cell, Grid } from '@mazeworks/core';
import { cellAt } from '@mazeworks/core/internal';
import { checkEnds, checkSize } from '@mazeworks/core/internal/checks';
import { unzipSync } from 'fflate';
import { checkMemory, decoding, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { roleNamed } from '../../text/statements.js';
import type { Reading } from '../codec.js';
import { type NumpyArray, parseArray } from './array.js';
import { pickFrom, readArray } from './read.js';

/** The bits of the array `ends`. */
export const enum End {
  Start = 1,
  Goal = 2,
}

export function read(source: Source): Reading {
  const { bytes, options } = source;
  const sizes = new Map<string, number>();
  const unzip = (wanted?: string): Uint8Array =>
    decoding('.npz', () => {
      const files = unzipSync(bytes, {
        filter: ({ name, originalSize }) => {
          sizes.set(name, originalSize);
          return name === wanted;
        },
      });
      return files[wanted ?? ''];
    });
  unzip();
  const names = [...sizes.keys()].flatMap((name) => /^(.*)\.npy$/.exec(name)?.[1] ?? []);
  let held = bytes.length;
  const arrayOf = (name: string): NumpyArray => {
    checkMemory((held += sizes.get(`${name}.npy`) ?? 0), options.maxMemory);
    return parseArray(unzip(`${name}.npy`));
  };
  source.omitted.push('its other arrays');
  if (['mazes', 'starts', 'goals', 'solutions'].every((name) => names.includes(name)))
    return readOwn(source, (name) => (names.includes(name) ? arrayOf(name) : undefined));

  if (names.length === 0) throw malformed('this zip file holds no NumPy array');
  const named = names.filter((name) => /maze|grid|map/i.test(name));
  const name =
    named.length === 1 ? named[0] : source.pick(names, `arrays (${names.slice(0, 6).join(', ')})`);
  if (names.length > 1) source.assumptions.push(`only the array ${JSON.stringify(name)} is read`);
  for (const other of names) {
    const role = roleNamed(other);
    if (role !== 'start' && role !== 'goal') continue;
    const { shape, at } = arrayOf(other);
    if (String(shape) === '2')
      (source.stated.ends ??= { ordered: true })[role] = [[Number(at(0)), Number(at(1))]];
  }
  source.stated.mentionsEnds = names.some((it) => /start|goal|end|target/i.test(it));
  const reading = readArray(source, arrayOf(name));
  const hasNoEnds = source.stated.mentionsEnds || undefined;
  return { ...reading, ...(hasNoEnds && { hasNoEnds, customaryEnds: undefined }), format: 'npz' };
}

function readOwn(source: Source, arrayOf: (name: string) => NumpyArray | undefined): Reading {
  const mazes = arrayOf('mazes') as NumpyArray;
  const [, rows, cols] = mazes.shape;
  const size = { rows, cols };
  checkSize(size);
  const maze = pickFrom(source, mazes);
  const planeOf = (array: NumpyArray): Float64Array => {
    if (String(array.shape) !== String(mazes.shape)) throw malformed('the arrays differ in shape');
    return new Float64Array(rows * cols).map((_, tile) =>
      Number(array.at(maze, Math.floor(tile / cols), tile % cols)),
    );
  };
  const grid = Grid.fromTiles({ ...size, open: planeOf(mazes).map((isWall) => Number(!isWall)) });
  const [weights, ends] = ['weights', 'ends'].map(arrayOf).map((it) => it && planeOf(it));
  if (weights) grid.setWeights(weights);
  const endsOf = (role: 'start' | 'goal', bit: End): Cell[] => {
    if (ends) return [...ends.keys()].filter((at) => ends[at] & bit).map((at) => cellAt(size, at));
    const pairs = arrayOf(`${role}s`) as NumpyArray;
    const [row, col] = decoding('.npz', () => [0, 1].map((axis) => Number(pairs.at(maze, axis))));
    return [{ row, col }];
  };
  return {
    grid,
    starts: checkEnds(grid, endsOf('start', End.Start), 'start'),
    goals: checkEnds(grid, endsOf('goal', End.Goal), 'goal'),
  };
}

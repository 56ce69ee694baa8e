import { MazeError } from '@mazeworks/core';
import { checkLength, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { exitsOf } from '../../thin-walls/from-records.js';
import { encode } from '../../writing/text.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import type { Codec, Reading } from '../codec.js';
import { CONTEST_HOLDS, contestColumns, contestMaze } from '../micromouse/codec.js';

const RECORD = /^\s*(\d+)\s+(\d+)\s+([01])\s+([01])\s+([01])\s+([01])$/;
const FEWEST_CELLS = 6;

/** Micromouse `.num`: a line `x y N E S W` for each cell, with 1 for a wall and y counting upwards. */
export const num: Codec = {
  summary: 'micromouse cells as lines of x y N E S W',
  bytesPerByte: 24,
  extension: 'num',
  holds: CONTEST_HOLDS,
  recognizes,
  read,
  write,
};

/** A matrix of six columns has too few different values to give each line a place of its own. */
function recognizes({ lines }: Source): boolean {
  const records = lines.sample().flatMap((line) => RECORD.exec(line)?.slice(1, 3).join() ?? []);
  const others = lines.sample().filter((line) => line !== '').length - records.length;
  const places = new Set(records);
  return (
    places.size >= FEWEST_CELLS &&
    places.size > 0.9 * records.length &&
    others <= records.length / 5
  );
}

function read(source: Source): Reading {
  checkLength(source.bytes, 'a list of cells', 100);
  const { body } = source;
  const records = body.nonEmpty().map((line) => {
    const [x, y, ...walls] = RECORD.exec(body.text(line))?.slice(1).map(Number) ?? [];
    if (walls.length === 0)
      throw malformed('expected x, y and four walls as 0 or 1', body.position(line));
    return { row: -y, col: x, exits: exitsOf(walls.map((wall) => wall === 0)) };
  });
  return contestMaze(records);
}

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  if (maze.rows * maze.cols < FEWEST_CELLS)
    throw new MazeError(
      'unsupported',
      `with under ${FEWEST_CELLS} cells, num would pass for a matrix`,
    );
  for (const [x, column] of contestColumns(maze).entries()) {
    const lineOf = (walls: number, y: number): string =>
      `${x} ${y} ${[0, 1, 2, 3].map((side) => (walls >> side) & 1).join(' ')}\n`;
    yield encode(Array.from(column, lineOf).join(''));
  }
}

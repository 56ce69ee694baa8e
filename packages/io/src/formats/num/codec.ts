import { checkLength, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { exitsOf } from '../../thin-walls/from-records.js';
import type { Codec, Reading } from '../codec.js';
import { contestMaze } from '../micromouse/codec.js';

const RECORD = /^\s*(\d+)\s+(\d+)\s+([01])\s+([01])\s+([01])\s+([01])$/;

/** Micromouse `.num`: a line `x y N E S W` for each cell, with 1 for a wall and y counting upwards. */
export const num: Codec = {
  summary: 'micromouse cells as lines of x y N E S W',
  bytesPerByte: 24,
  recognizes,
  read,
};

/** A matrix of six columns has too few different values to give each line a place of its own. */
function recognizes({ lines }: Source): boolean {
  const records = lines.sample().flatMap((line) => RECORD.exec(line)?.slice(1, 3).join() ?? []);
  const others = lines.sample().filter((line) => line !== '').length - records.length;
  const places = new Set(records);
  return places.size >= 6 && places.size > 0.9 * records.length && others <= records.length / 5;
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

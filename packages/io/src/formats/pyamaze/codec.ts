import { checkLength, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { symbolOf } from '../../symbols/table.js';
import { buildThinWalls, exitsOf, placeRecords } from '../../thin-walls/from-records.js';
import type { Codec, Reading } from '../codec.js';

const COLUMNS = ['cell', 'n', 'e', 's', 'w'];

/** The CSV of pyamaze: `cell` is `"(row, col)"` from 1, and `E`, `W`, `N` and `S` are 1 where open. */
export const pyamaze: Codec = {
  summary: "pyamaze's CSV of cells",
  bytesPerByte: 24,
  recognizes: ({ lines }) => lines.sample().some(isHeading),
  read,
};

function fieldsOf(line: string): string[] {
  const whole = line.toLowerCase().replace(/\((\d+),\s*(\d+)\)/g, '$1 $2');
  return whole.split(/[,;\t|]/).map((field) => field.replaceAll('"', '').trim());
}

function isHeading(line: string): boolean {
  return /cell/i.test(line) && COLUMNS.filter((name) => fieldsOf(line).includes(name)).length > 3;
}

function read({ bytes, lines }: Source): Reading {
  checkLength(bytes, 'a list of cells', 100);
  const heading = lines.sample().findIndex(isHeading);
  const columns = COLUMNS.map((name) => fieldsOf(lines.text(heading)).indexOf(name));
  if (columns.includes(-1)) throw malformed('expected the columns cell, E, W, N and S');
  const records = lines
    .nonEmpty()
    .filter((line) => line > heading && /[^\s,;]/.test(lines.text(line)))
    .map((line) => {
      const fields = fieldsOf(lines.text(line));
      const [cell, ...sides] = columns.map((column) => symbolOf(fields.at(column) ?? ''));
      if (!/^\d+ \d+$/.test(cell) || sides.some((side) => side !== '0' && side !== '1'))
        throw malformed('expected a cell and four sides as 0 or 1', lines.position(line));
      const [row, col] = cell.split(' ').map(Number);
      return { row, col, exits: exitsOf(sides.map((side) => side === '1')) };
    });
  const { size, exits } = placeRecords(records);
  // Its agent starts at the bottom right, and its goal is the top left.
  const customaryEnds = {
    start: { row: size.rows - 1, col: size.cols - 1 },
    goals: [{ row: 0, col: 0 }],
  };
  return { ...buildThinWalls(size, exits), starts: [], goals: [], customaryEnds };
}

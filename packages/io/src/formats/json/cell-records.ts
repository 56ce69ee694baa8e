// JSON with an object for each cell, such as {"top": true, "right": false, ...}.
import type { Cell } from '@mazeworks/core';
import { Bit, cellsAlong, indexOf, SIDES, type Size } from '@mazeworks/core/internal';
import { markedOrStated } from '../../ends/stated.js';
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { roleNamed } from '../../text/statements.js';
import {
  buildThinWalls,
  exitsOf,
  firstConflict,
  placeRecords,
} from '../../thin-walls/from-records.js';
import type { Reading } from '../codec.js';
import type { Fields } from './layout.js';

const SIDE_NAMES = [
  /^(top|north|up|n|t|u)$/,
  /^(right|east|e|r)$/,
  /^(bottom|south|down|s|b|d)$/,
  /^(left|west|w|l)$/,
];

/** Files disagree on which index is the row, and on whether rows count down or up. */
const ORIENTATIONS: ((place: Cell) => Cell)[] = [
  ({ row, col }) => ({ row, col }),
  ({ row, col }) => ({ row: col, col: row }),
  ({ row, col }) => ({ row: -row, col }),
  ({ row, col }) => ({ row: -col, col: row }),
];

export function isCellRecord(value: unknown): boolean {
  return flagsOf(value).filter((flag) => flag !== undefined).length >= 2;
}

/** The flags for north, east, south and west, where the record has them. */
function flagsOf(value: unknown): (boolean | undefined)[] {
  const record = Object(value) as Fields;
  const sides: unknown = record.walls ?? record.wall ?? record.borders ?? record;
  const flag = (it: unknown): boolean | undefined =>
    [true, false, 0, 1].includes(it as boolean) ? Boolean(it) : undefined;
  if (Array.isArray(sides)) return sides.length === 4 && sides !== value ? sides.map(flag) : [];
  const entries = Object.entries(Object(sides) as Fields).map(
    ([name, it]) => [name.toLowerCase().replace(/walls?|has|open|_/g, ''), it] as const,
  );
  // The first name that fits wins, so that "right" goes before an "r" that numbers the row.
  entries.sort(([a], [b]) => b.length - a.length);
  return SIDE_NAMES.map((names) => flag(entries.find(([name]) => names.test(name))?.[1]));
}

/** `cells` holds rows of records, or records that have a place, or `width` of them a row. */
export function readCellRecords(source: Source, cells: unknown[], width?: number): Reading {
  const listed = cells.flatMap((item, at) =>
    Array.isArray(item)
      ? item.map((value: unknown, col) => ({ fields: Object(value) as Fields, row: at, col }))
      : [{ fields: Object(item) as Fields, ...placeOf(Object(item) as Fields, at, width) }],
  );
  const flags = listed.map(({ fields }) => flagsOf(fields));
  const known = exitsOf(flags[0].map((flag) => flag !== undefined));
  const odd = flags.findIndex((it) => exitsOf(it.map((flag) => flag !== undefined)) !== known);
  if (odd >= 0 || ![Bit.North | Bit.South, Bit.East | Bit.West].every((axis) => known & axis))
    throw malformed(`cell number ${Math.max(odd, 0)} lacks true or false for one of its sides`);

  const layouts = ORIENTATIONS.map((orient) => {
    const records = listed.map((place, at) => ({
      ...orient(place),
      exits: exitsOf(flags[at].map(Boolean)),
    }));
    return { orient, ...placeRecords(records) };
  });
  const { size, exits, orient, cellOf } =
    layouts.find((it) => known !== Bit.Exits || !firstConflict(it.size, it.exits)) ?? layouts[0];
  if (orient !== ORIENTATIONS[0])
    source.assumptions.push(
      'the cells are turned, since only then do neighbours agree on their walls',
    );

  // The border is mostly wall, which shows whether true is a wall or a passage.
  const border = SIDES.flatMap((side, heading) =>
    known & (1 << heading)
      ? cellsAlong(size, side).map((cell) => exits[indexOf(size, cell)] & (1 << heading))
      : [],
  );
  const isWall =
    /wall|border/i.test(Object.keys(listed[0].fields).join()) ||
    border.filter(Boolean).length >= border.length / 2;
  if (!isWall) source.assumptions.push('true is a passage, since the border is false');
  const open = exits.map((sides) => (isWall ? ~sides & known : sides));
  if (known !== Bit.Exits) copyFromNeighbors(size, open, known);

  const walls = buildThinWalls(size, open);
  const [starts, goals] = (['start', 'goal'] as const).map((end) =>
    listed.filter(({ fields }) => isMarked(fields, end)).map((place) => cellOf(orient(place))),
  );
  const { ends } = source.stated;
  // Stated ends are numbered as the cells are.
  if (ends?.ordered) {
    const turn = Array.isArray(cells[0]) ? ORIENTATIONS[ORIENTATIONS.indexOf(orient) & 2] : orient;
    for (const end of ['start', 'goal'] as const)
      ends[end] = ends[end]
        ?.map(([row, col]) => cellOf(turn({ row, col })))
        .map(({ row, col }) => [row, col]);
  }
  return { ...walls, ...markedOrStated(source, walls.grid, { starts, goals }) };
}

function placeOf(fields: Fields, at: number, width?: number): Cell {
  const row = fields.row ?? fields.y ?? fields.i ?? fields.r;
  const col = fields.col ?? fields.column ?? fields.x ?? fields.j ?? fields.c;
  if (Number.isInteger(row) && Number.isInteger(col)) return { row, col } as Cell;
  if (width) return { row: Math.floor(at / width), col: at % width };
  throw malformed(`cell number ${at} has no row and column, and no width says where it is`);
}

function isMarked(fields: Fields, end: 'start' | 'goal'): boolean {
  for (const name in fields) {
    if (
      fields[name] === true &&
      name.length > 2 &&
      /start|end|goal|exit|finish/i.test(name) &&
      roleNamed(name.replace(/^is/, '')) === end
    )
      return true;
  }
  return typeof fields.type === 'string' && roleNamed(fields.type) === end;
}

/** Where each cell has only two of its sides, its neighbours have the others. */
function copyFromNeighbors({ cols }: Size, exits: Uint8Array, known: number): void {
  const share = (cell: number, next: number, forward: Bit, back: Bit): void => {
    if (exits[cell] & forward & known) exits[next] |= back & ~known;
    if (exits[next] & back & known) exits[cell] |= forward & ~known;
  };
  for (let cell = 0; cell < exits.length; cell++) {
    if ((cell + 1) % cols !== 0) share(cell, cell + 1, Bit.East, Bit.West);
    if (cell + cols < exits.length) share(cell, cell + cols, Bit.South, Bit.North);
  }
}

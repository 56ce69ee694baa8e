import type { Cell } from '@mazeworks/core';
import { Bit, contestEnds, describeCell } from '@mazeworks/core/internal';
import type { Codec, Reading } from '../codec.js';
import { buildThinWalls, type CellRecord, placeRecords } from '../../thin-walls/from-records.js';
import { readDrawing } from '../../thin-walls/read-drawing.js';
import { Stroke, strokeOf } from '../../thin-walls/strokes.js';
import type { Lines } from '../../text/lines.js';
import type { Source } from '../../source.js';
import { DRAWN, type Holdings } from '../../writing/losses.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { writeDrawing } from '../../thin-walls/write-drawing.js';

/** Contest mazes: `o---o` posts, one `S` and any number of `G`. */
export const micromouse: Codec = {
  summary: 'contest mazes with o---o posts',
  holds: { ...DRAWN, thinWalls: true },
  recognizes: ({ body }) =>
    (/^([o.])[-SG& ]+\1/.test(body.text(0)) && /[-|]/.test(body.sample().join())) ||
    hasDotPosts(body),
  read,
  write: (maze) => writeDrawing(maze, { post: 'o', ends: 'SG&' }),
};

/** Underscores between dots are walls between posts too, if the lines of cells lie between theirs. */
function hasDotPosts(body: Lines): boolean {
  const isInTurn = (line: string, at: number): boolean =>
    (at % 2 === 0 ? /^[._ ]+$/ : /^[^_]*$/).test(line);
  return /^\.[. ]*_/.test(body.text(0)) && body.sample().every(isInTurn);
}

function read(source: Source): Reading {
  const { body } = source;
  const top = body.text(0);
  const pitch = top.indexOf(top[0], 1);
  if (pitch < 2) throw body.unexpected(0, 1, 'a wall such as "---" and a second post');
  const reading = readDrawing(source, {
    strokeOf: (symbol) =>
      symbol === top[0] ? Stroke.Post : symbol === '_' ? Stroke.Across : strokeOf(symbol),
    pitch,
  });
  return top.includes('_') ? reading : { ...reading, customaryEnds: contestEnds(reading.grid) };
}

/** For the contest formats that list cells, and hold no ends. */
export function contestMaze(records: readonly CellRecord[]): Reading {
  const { size, exits } = placeRecords(records);
  return {
    ...buildThinWalls(size, exits),
    starts: [],
    goals: [],
    customaryEnds: contestEnds(size),
  };
}

/** Those formats have the contest's ends, whatever the maze had. */
export const CONTEST_HOLDS: Holdings = {
  thinWalls: true,
  ends(maze) {
    const { start, goals } = contestEnds(maze);
    const textOf = (cells: readonly Cell[]): string => cells.map(describeCell).sort().join(' ');
    return textOf(maze.starts) === textOf([start]) && textOf(maze.goals) === textOf(goals);
  },
};

/** The `Bit`s of the walls of each column's cells, from the bottom up. */
export function contestColumns({ rows, cols, cellRows }: WritableMaze): Uint8Array[] {
  const columns = Array.from({ length: cols }, () => new Uint8Array(rows));
  let y = rows;
  for (const cells of cellRows) {
    y--;
    cells.forEach((exits, x) => (columns[x][y] = ~exits & Bit.Exits));
  }
  return columns;
}

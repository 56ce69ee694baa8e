import { Grid, type Opening, type Side } from '@mazeworks/core';
import { Heading, sameCell, storageOf } from '@mazeworks/core/internal';
import type { Codec, Reading } from '../codec.js';
import { Stroke, strokeOf, strokesOf } from '../../thin-walls/strokes.js';
import { DrawnMarks } from '../../thin-walls/drawn-marks.js';
import { impliedPitch } from '../../thin-walls/pitch.js';
import type { Source } from '../../source.js';
import { DRAWN } from '../../writing/losses.js';
import { Char } from '../../text/characters.js';
import { checkBodySize } from '../../text/statements.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { sizeHeader } from '../../writing/headers.js';
import { encode, palette } from '../../writing/text.js';
import { isOuter, latticeRows, Tile } from '../../writing/tile-rows.js';

/** One line a row: `_` is a cell's south wall and `|` stands between cells. A first line is the top. */
export const underscore: Codec = {
  summary: 'thin walls drawn with _ and |, one line a row',
  holds: { ...DRAWN, thinWalls: true, solidCells: undefined },
  recognizes: ({ body, stated, options }) =>
    /^[ .]*_/.test(body.text(0)) &&
    // Otherwise the underscore is the floor or the wall of a maze of tiles.
    (body.sample().some((line) => line.includes('|')) ||
      (body.sample().every((line) => /^[ ._*xSE&]*$/i.test(line)) &&
        !(options.wall ?? options.open ?? stated.legend.wall) &&
        (!!stated.size?.ordered || body.sample().some((line) => line.includes(' '))))),
  read,
  write,
};

function read(source: Source): Reading {
  const { body, stated } = source;
  const strokes = strokesOf(source, (symbol) =>
    symbol === '_' ? Stroke.Across : /[-+#]/.test(symbol) ? Stroke.Filling : strokeOf(symbol),
  );
  const isMark = (code: number): boolean => (strokes[code] & Stroke.Mark) !== 0;
  // An opening on the right may have cost every line its last character.
  const width =
    body.width() + Number(body.width() === body.length(0) && body.text(0).startsWith(' '));
  const rows = body.count - 1;
  const pitch = impliedPitch(source, rows, width, (code) => code === Char.Bar);
  const cols = (width - 1) / pitch;
  checkBodySize(stated, { rows, cols });
  // An open row may be stripped short, but without a header, one so short was likelier cut off.
  for (let line = 1; line <= rows && !stated.size; line++) {
    if (body.length(line) < width / 2 - pitch)
      throw body.unexpected(line, body.length(line), 'the rest of the row');
  }

  const grid = Grid.walled({ rows, cols });
  const { cells } = storageOf(grid);
  const marks = new DrawnMarks(source);
  const openings: Opening[] = [];
  const open = (row: number, col: number, side: Side): void => {
    openings.push({ row, col, side });
  };
  for (let line = 0; line <= rows; line++) {
    // A pasted top line loses its leading space.
    const lostSpace = line === 0 && body.length(0) === width - 2 && body.text(0).startsWith('_');
    const text = lostSpace ? Uint8Array.from([Char.Space, ...body.row(0)]) : body.row(line);
    const strokeAt = (column: number): number =>
      column < text.length ? strokes[text[column]] : Stroke.Blank;
    const row = Math.max(0, line - 1);
    for (let col = 0; col <= cols; col++) {
      const post = strokeAt(col * pitch);
      const isEdge = col === 0 || col === cols;
      if (post & Stroke.Filling || (post & Stroke.Mark && !(isEdge && line > 0))) {
        throw body.unexpected(line, col * pitch, '"|", "_" or a space');
      }
      if (post & Stroke.Mark)
        marks.add(isMark, line, [col * pitch, col * pitch + 1], {
          row,
          col: Math.min(col, cols - 1),
        });
      if (line === 0 || post === Stroke.Down) continue;
      if (isEdge) open(row, Math.min(col, cols - 1), col === 0 ? 'west' : 'east');
      else join(cells, row * cols + col - 1, 1, Heading.East);
    }
    for (let col = 0; col < cols; col++) {
      let span = 0;
      for (let column = col * pitch + 1; column < (col + 1) * pitch; column++) {
        // A mark that fills a cell would hide its floor.
        const hidesFloor = pitch === 2 && line > 0 && strokeAt(column) & Stroke.Mark;
        if (strokeAt(column) & (Stroke.Filling | Stroke.Down) || hidesFloor)
          throw body.unexpected(line, column, '"_" or a space');
        span |= strokeAt(column);
      }
      if (span & Stroke.Mark)
        marks.add(
          isMark,
          line,
          [col * pitch + 1 - Number(lostSpace), (col + 1) * pitch - Number(lostSpace)],
          { row, col },
        );
      if (span & Stroke.Across) continue;
      if (line === 0 || line === rows) open(row, col, line === 0 ? 'north' : 'south');
      else join(cells, row * cols + col, cols, Heading.South);
    }
  }
  return { grid, openings, ...marks.ends(grid, openings) };
}

function join(cells: Uint8Array, cell: number, step: number, heading: number): void {
  cells[cell] |= 1 << heading;
  cells[cell + step] |= 1 << (heading ^ 2);
}

/** Cells are one character wide, or two where something must be drawn inside them. */
function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const { starts, goals } = maze;
  const openings = maze.openings.filter((gap) => isOuter(maze, gap));
  const isAtSide = [...starts, ...goals].every((end) => {
    const gaps = openings.filter((gap) => sameCell(gap, end));
    return gaps.length > 0 && gaps.every(({ side }) => side === 'west' || side === 'east');
  });
  const pitch = isAtSide && !maze.overlay && maze.arrows.length === 0 ? 2 : 3;
  const uprights = palette({ wall: '|', floor: ' ', path: ' ', ends: 'se&' });
  const contents = palette({ wall: ' ', floor: ' ', path: '*', ends: 'se&' });
  yield encode(sizeHeader(maze));

  let through = new Uint8Array(2 * maze.cols + 1).fill(Tile.Floor);
  let isBelow = true;
  let isTop = true;
  for (const tiles of latticeRows({ ...maze, openings })) {
    if (isBelow) {
      const line = new Uint8Array(maze.cols * pitch + 2);
      for (let col = 0; col < maze.cols; col++) {
        const floor = tiles[2 * col + 1];
        const mark = contents[floor >= Tile.Start ? floor : through[2 * col + 1]];
        line.fill(
          floor === Tile.Wall ? Char.Underscore : Char.Space,
          col * pitch,
          (col + 1) * pitch,
        );
        if (mark !== Char.Space) line[col * pitch + 1] = mark;
      }
      for (let col = 0; col <= maze.cols; col++) {
        const upright = uprights[through[2 * col]];
        const isInner = col > 0 && col < maze.cols;
        if (isTop) line[col * pitch] = Char.Underscore;
        else if (upright !== Char.Space || !isInner) line[col * pitch] = upright;
        else line[col * pitch] = tiles[2 * col - 1] === Tile.Wall ? line[col * pitch] : Char.Space;
      }
      // A blank last line would not be counted as a row.
      if (line.every((code) => code <= Char.Space)) line[1] = Char.Dot;
      line[line.length - 1] = Char.LineFeed;
      yield line;
      isTop = false;
    } else {
      through = tiles.slice();
    }
    isBelow = !isBelow;
  }
}

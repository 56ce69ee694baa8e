import { Grid, type Opening, type Side } from '@mazeworks/core';
import { Bit, Heading, sameCell, storageOf } from '@mazeworks/core/internal';
import type { Codec, Reading } from '../codec.js';
import { Stroke, strokeOf } from '../reading/lattice.js';
import { Marks, Meaning } from '../reading/marks.js';
import { impliedPitch } from '../reading/pitch.js';
import type { Source } from '../reading/source.js';
import { Char } from '../text/characters.js';
import { checkBodySize } from '../text/header.js';
import type { Sheet } from '../writing/sheet.js';
import { sizeHeader } from '../writing/size-header.js';
import { palette } from '../writing/text.js';
import { latticeRows, Tile } from '../writing/tile-rows.js';

/** One line a row: `_` is a cell's south wall and `|` stands between cells. A first line is the top. */
export const underscore: Codec = {
  summary: 'thin walls drawn with _ and |, one line a row',
  recognizes: ({ page }) => /^[ .]*_/.test(page.body.text(0)),
  read,
  write,
};

function read(source: Source): Reading {
  const { body, header } = source.page;
  const strokes = body.characters.table((glyph) =>
    glyph === '_' ? Stroke.Across : /[-+#]/.test(glyph) ? Stroke.Unknown : strokeOf(glyph),
  );
  // An opening on the right may have cost every line its last character.
  const width =
    body.width() + Number(body.width() === body.length(0) && body.text(0).startsWith(' '));
  const rows = body.count - 1;
  const pitch = impliedPitch(source, rows, width, (code) => code === Char.Bar);
  const cols = (width - 1) / pitch;
  checkBodySize(header, { rows, cols });
  // An open row may be stripped short, but without a header, one so short was likelier cut off.
  for (let line = 1; line <= rows && !header.size; line++) {
    if (body.length(line) < width / 2 - pitch)
      throw body.unexpected(line, body.length(line), 'the rest of the row');
  }

  const grid = Grid.walled({ rows, cols });
  const { cells } = storageOf(grid);
  const marks = new Marks();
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
      const isOuter = col === 0 || col === cols;
      if (post & Stroke.Unknown || (post & Meaning.Ends && !(isOuter && line > 0))) {
        throw body.unexpected(line, col * pitch, '"|", "_" or a space');
      }
      marks.add(post, row, Math.min(col, cols - 1));
      if (line === 0 || post === Stroke.Down) continue;
      if (isOuter) open(row, Math.min(col, cols - 1), col === 0 ? 'west' : 'east');
      else join(cells, row * cols + col - 1, 1, Heading.East);
    }
    for (let col = 0; col < cols; col++) {
      let span = 0;
      for (let column = col * pitch + 1; column < (col + 1) * pitch; column++) {
        // A mark that fills a cell would hide its floor.
        const hidesFloor = pitch === 2 && line > 0 && strokeAt(column) & Meaning.Ends;
        if (strokeAt(column) & (Stroke.Unknown | Stroke.Down) || hidesFloor)
          throw body.unexpected(line, column, '"_" or a space');
        span |= strokeAt(column);
      }
      marks.add(span, row, col);
      if (span & Stroke.Across) continue;
      if (line === 0 || line === rows) open(row, col, line === 0 ? 'north' : 'south');
      else join(cells, row * cols + col, cols, Heading.South);
    }
  }
  return { grid, openings, ...marks.orHeader(source, grid) };
}

function join(cells: Uint8Array, cell: number, step: number, heading: number): void {
  cells[cell] |= 1 << heading;
  cells[cell + step] |= 1 << (heading ^ 2);
}

/** Cells are one character wide, or two where something must be drawn inside them. */
function* write(sheet: Sheet): Iterable<Uint8Array> {
  const { starts, goals, openings, grid } = sheet;
  if (grid && storageOf(grid).cells.includes(Bit.Solid)) {
    sheet.reportLoss('underscore cannot hold solid cells, so they become walled-in floor');
  }
  const isAtSide = [...starts, ...goals].every((end) => {
    const gaps = openings.filter((gap) => sameCell(gap, end));
    return gaps.length > 0 && gaps.every(({ side }) => side === 'west' || side === 'east');
  });
  const pitch = isAtSide && !sheet.overlay ? 2 : 3;
  const uprights = palette({ wall: '|', floor: ' ', path: ' ', ends: 'se&' });
  const contents = palette({ wall: ' ', floor: ' ', path: '*', ends: 'se&' });
  yield sizeHeader(sheet);

  let through = new Uint8Array(2 * sheet.cols + 1).fill(Tile.Floor);
  let isBelow = true;
  let isTop = true;
  for (const tiles of latticeRows(sheet)) {
    if (isBelow) {
      const line = new Uint8Array(sheet.cols * pitch + 2);
      for (let col = 0; col < sheet.cols; col++) {
        const floor = tiles[2 * col + 1];
        const mark = contents[floor >= Tile.Start ? floor : through[2 * col + 1]];
        line.fill(
          floor === Tile.Wall ? Char.Underscore : Char.Space,
          col * pitch,
          (col + 1) * pitch,
        );
        if (mark !== Char.Space) line[col * pitch + 1] = mark;
      }
      for (let col = 0; col <= sheet.cols; col++) {
        const upright = uprights[through[2 * col]];
        const isInner = col > 0 && col < sheet.cols;
        if (isTop) line[col * pitch] = Char.Underscore;
        else if (upright !== Char.Space || !isInner) line[col * pitch] = upright;
        else line[col * pitch] = tiles[2 * col - 1] === Tile.Wall ? line[col * pitch] : Char.Space;
      }
      line[line.length - 1] = Char.LineFeed;
      yield line;
      isTop = false;
    } else {
      through = tiles.slice();
    }
    isBelow = !isBelow;
  }
}

import type { Cell, Opening, Side } from '@mazeworks/core';
import {
  Bit,
  cellAt,
  firstHeading,
  gridFrom,
  indexSteps,
  SIDES,
  type Size,
} from '@mazeworks/core/internal';
import type { Reading } from '../formats/codec.js';
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import type { Lines } from '../text/lines.js';
import { checkBodySize } from '../text/statements.js';
import { DrawnMarks } from './drawn-marks.js';
import { readPlainCells, readPlainPosts } from './plain-lines.js';
import { Stroke, strokesOf } from './strokes.js';

export interface DrawingStyle {
  readonly strokeOf: (symbol: string) => number;
  /** The distance between posts. */
  readonly pitch: number;
  /** For drawings in which a line may lack its last post. */
  readonly width?: number;
  /** Without posts, a line between two rows may be short or blank. */
  readonly hasPosts?: boolean;
}

/**
 * Reads a thin-wall drawing whose lines alternate between posts and cells.
 * Every character is checked, so that a line which has slipped is an error and not another maze.
 *
 *     +---+---+    a line of posts, `pitch` characters apart
 *     | s     |    a line of cells
 */
export function readDrawing(source: Source, style: DrawingStyle): Reading {
  const { body, stated } = source;
  const { pitch, width = body.length(0), hasPosts = true } = style;
  if ((width - 1) % pitch !== 0) throw body.unexpected(0, width, 'the top wall to end on a post');
  if (body.count < 3 || body.count % 2 === 0) {
    const cause = 'the drawing must end with its bottom wall: a line is missing or left over';
    throw malformed(cause, body.position(body.count - 1));
  }
  const size = { rows: (body.count - 1) / 2, cols: (width - 1) / pitch };
  for (let line = 0; line < body.count; line++) {
    const length = body.length(line);
    if (!hasPosts && line % 2 === 0) continue;
    // A row open from side to side is blank too, but keeps its spaces or has a header to vouch for it.
    const isInner = line > 1 && line < body.count - 2;
    if (length === 0 && isInner && !stated.size && body.paddedLength(line) < width) {
      throw body.blankInside(line);
    }
    if (length > width) throw body.unexpected(line, width, 'the line to end with the top wall');
    if (length < (style.width ? width - 2 * pitch : width) && line % 2 === 0)
      throw body.unexpected(line, length, 'more posts');
  }
  checkBodySize(stated, size);
  return new DrawingReader(source, strokesOf(source, style.strokeOf), pitch, size).read();
}

class DrawingReader {
  readonly #body: Lines;
  readonly #strokes: Uint8Array;
  readonly #pitch: number;
  readonly #size: Size;
  readonly #cells: Uint8Array;
  /** The strokes of the current line, filled out with blanks where it was cut short. */
  readonly #line: Uint8Array;
  readonly #marks: DrawnMarks;
  readonly #openings: Opening[] = [];
  #hasSolidCells = false;

  constructor(source: Source, strokes: Uint8Array, pitch: number, size: Size) {
    this.#body = source.body;
    this.#marks = new DrawnMarks(source);
    this.#strokes = strokes;
    this.#pitch = pitch;
    this.#size = size;
    this.#cells = new Uint8Array(size.rows * size.cols);
    this.#line = new Uint8Array(size.cols * pitch + 1);
  }

  read(): Reading {
    for (let line = 0; line < this.#body.count; line++) {
      if (this.#pitch === 4 && this.#readPlain(line)) continue;
      translate(this.#body.row(line), this.#strokes, this.#line);
      if (line % 2 === 0) this.#readPosts(line);
      else this.#readCells(line);
    }
    const grid = gridFrom({ ...this.#size, kind: 'walls', cells: this.#cells, revision: 0 });
    const inner = this.#hasSolidCells ? detachSolidCells(this.#cells, this.#size) : [];
    const openings = [...this.#openings.filter((opening) => grid.isOpen(opening)), ...inner];
    return { grid, openings, ...this.#marks.ends(grid, openings) };
  }

  #readPlain(line: number): boolean {
    const { rows, cols } = this.#size;
    const [text, strokes, first] = [this.#body.row(line), this.#strokes, (line >> 1) * cols];
    if (line % 2 === 1) {
      const isWalled = strokes[text[0]] === Stroke.Down && strokes[text[4 * cols]] === Stroke.Down;
      return isWalled && readPlainCells(text, strokes, this.#cells, first, cols);
    }
    const across = text.find((code) => strokes[code] === Stroke.Across);
    return (
      line > 0 &&
      line < 2 * rows &&
      across !== undefined &&
      readPlainPosts(text, strokes, across, this.#cells, first, cols)
    );
  }

  #readPosts(line: number): void {
    const { rows, cols } = this.#size;
    const strokes = this.#line;
    const cells = this.#cells;
    const pitch = this.#pitch;
    const row = line / 2;
    const isOuter = row === 0 || row === rows;
    for (let col = 0, post = 0, cell = row * cols; ; col++, post += pitch, cell++) {
      if (!(strokes[post] & (Stroke.Post | Stroke.Across | Stroke.Down))) {
        if (strokes[post] !== Stroke.Blank) throw this.#body.unexpected(line, post, 'a post');
      }
      if (col === cols) return;
      const span = this.#span(post);
      if (isOuter) {
        if (span !== Stroke.Across) this.#readOuterSpan(line, col, span);
        continue;
      }
      if (span & ~(Stroke.Blank | Stroke.Across) || span === (Stroke.Blank | Stroke.Across)) {
        throw this.#brokenSpan(line, post);
      }
      const open = span & Stroke.Blank;
      cells[cell] |= open * Bit.North;
      cells[cell - cols] |= open * Bit.South;
    }
  }

  #readOuterSpan(line: number, col: number, span: number): void {
    const allowed = span & Stroke.Mark ? Stroke.Across | Stroke.Mark : 0;
    if (span & ~(Stroke.Blank | allowed)) throw this.#brokenSpan(line, col * this.#pitch);
    const cell = { row: line === 0 ? 0 : this.#size.rows - 1, col };
    this.#openings.push({ ...cell, side: line === 0 ? 'north' : 'south' });
    this.#addMarks(line, col * this.#pitch + 1, this.#pitch - 1, cell);
  }

  #readCells(line: number): void {
    const { cols } = this.#size;
    const strokes = this.#line;
    const cells = this.#cells;
    const pitch = this.#pitch;
    const row = (line - 1) / 2;
    this.#readOuterWall(line, 0, 'west');
    for (let col = 0, post = 0, cell = row * cols; ; col++, post += pitch, cell++) {
      const span = this.#span(post);
      if (span !== Stroke.Blank) this.#readContents(line, col, span);
      if (col === cols - 1) break;
      const wall = strokes[post + pitch];
      if (wall & ~(Stroke.Blank | Stroke.Down)) {
        throw this.#body.unexpected(line, post + pitch, 'an upright wall or a space');
      }
      const open = wall & Stroke.Blank;
      cells[cell] |= open * Bit.East;
      cells[cell + 1] |= open * Bit.West;
    }
    this.#readOuterWall(line, cols * pitch, 'east');
  }

  #readOuterWall(line: number, column: number, side: Side): void {
    const stroke = this.#line[column];
    if (stroke === Stroke.Down) return;
    if (!(stroke & Stroke.Blank))
      throw this.#body.unexpected(line, column, 'a wall, a gap or a mark');
    const cell = { row: (line - 1) / 2, col: side === 'west' ? 0 : this.#size.cols - 1 };
    this.#openings.push({ ...cell, side });
    this.#addMarks(line, column, 1, cell);
  }

  #readContents(line: number, col: number, span: number): void {
    const row = (line - 1) / 2;
    if (span === Stroke.Filling) {
      this.#cells[row * this.#size.cols + col] |= Bit.Solid;
      this.#hasSolidCells = true;
    } else if (span & ~(Stroke.Blank | Stroke.Mark)) {
      const from = col * this.#pitch + 1;
      const offset = this.#line.subarray(from).findIndex((stroke) => !(stroke & Stroke.Blank));
      throw this.#body.unexpected(line, from + offset, 'a space or a mark inside a cell');
    }
    if (span & Stroke.Mark)
      this.#addMarks(line, col * this.#pitch + 1, this.#pitch - 1, { row, col });
  }

  #addMarks(line: number, column: number, length: number, cell: Cell): void {
    const isMark = (code: number): boolean => (this.#strokes[code] & Stroke.Mark) !== 0;
    this.#marks.add(isMark, line, [column, column + length], cell);
  }

  /** All the strokes between one post and the next. */
  #span(post: number): number {
    const strokes = this.#line;
    let span = 0;
    for (let at = post + this.#pitch - 1; at > post; at--) span |= strokes[at];
    return span;
  }

  #brokenSpan(line: number, post: number): Error {
    const span = this.#line.subarray(post + 1, post + this.#pitch);
    const isSound = span[0] === Stroke.Blank || span[0] === Stroke.Across;
    const offset = isSound ? span.findIndex((stroke) => stroke !== span[0]) : 0;
    return this.#body.unexpected(
      line,
      post + 1 + offset,
      'a whole wall or a whole gap between posts',
    );
  }
}

function translate(text: Uint8Array, strokes: Uint8Array, line: Uint8Array): void {
  for (let at = 0; at < text.length; at++) line[at] = strokes[text[at]];
  line.fill(Stroke.Blank, text.length);
}

/** A filled cell is outside the maze, so a gap between it and an open cell is an opening. */
function detachSolidCells(cells: Uint8Array, size: Size): Opening[] {
  const steps = indexSteps(size.cols);
  const openings: Opening[] = [];
  cells.forEach((cell, index) => {
    if (!(cell & Bit.Solid)) return;
    for (let exits = cell & Bit.Exits; exits !== 0; exits &= exits - 1) {
      const inward = firstHeading(exits);
      const next = index + steps[inward];
      cells[next] &= ~(1 << (inward ^ 2));
      if (!(cells[next] & Bit.Solid))
        openings.push({ ...cellAt(size, next), side: SIDES[inward ^ 2] });
    }
    cells[index] = Bit.Solid;
  });
  return openings;
}

import { doubled } from '@mazeworks/core/internal/collections';
import { searchable } from '#native';
import { checkMemory, malformed, type ParseError, type Position } from '../parse-error.js';
import { Char, type Characters } from './characters.js';

/** As much of a line as detection and headers ever look at. */
const LONGEST_EXCERPT = 400;
/** Its bounds, and the view of it that a reader may hold. */
const BYTES_A_LINE = 256;

/** A run of a file's lines, without their trailing space and a common left margin. */
export class Lines {
  readonly characters: Characters;
  readonly codes: Uint8Array;
  readonly count: number;
  /** Where each line of the file starts and ends, in turn. */
  readonly #bounds: Uint32Array;
  readonly #first: number;
  readonly #margin: number;

  constructor(
    characters: Characters,
    bounds = findLines(characters.codes),
    first = 0,
    count = bounds.length / 2,
    margin = 0,
  ) {
    this.characters = characters;
    this.codes = characters.codes;
    this.count = count;
    this.#bounds = bounds;
    this.#first = first;
    this.#margin = margin;
  }

  /** Very many short lines take more memory than their text does. */
  static of(characters: Characters, maxMemory?: number): Lines {
    return new Lines(characters, findLines(characters.codes, maxMemory));
  }

  /** Where a line begins in `codes`. */
  start(line: number): number {
    return this.#bounds[2 * (this.#first + line)] + this.#margin;
  }

  length(line: number): number {
    return Math.max(0, this.#bounds[2 * (this.#first + line) + 1] - this.start(line));
  }

  /** The length of a line of spaces alone, which may lie just outside this run; 0 for any other. */
  paddedLength(line: number): number {
    const index = 2 * (this.#first + line);
    if (index < 0 || index >= this.#bounds.length || this.#bounds[index + 1] > this.#bounds[index])
      return 0;
    let end = this.#bounds[index];
    while (this.codes[end] === Char.Space) end++;
    return end - this.start(line);
  }

  /** A line's characters, uncopied. */
  row(line: number): Uint8Array {
    const start = this.start(line);
    return this.codes.subarray(start, start + this.length(line));
  }

  /** The numbers of the lines that hold more than space. */
  nonEmpty(): number[] {
    return Array.from({ length: this.count }, (_, line) => line).filter(
      (line) => this.length(line) > 0,
    );
  }

  /** The length of the longest line. */
  width(): number {
    let width = 0;
    for (let line = 0; line < this.count; line++) width = Math.max(width, this.length(line));
    return width;
  }

  /** The beginning of a line as a string; empty for a line that is not there. */
  text(line: number): string {
    if (line < 0 || line >= this.count) return '';
    const start = this.start(line);
    return this.characters.slice(start, start + Math.min(this.length(line), LONGEST_EXCERPT));
  }

  /** The beginnings of the first lines, which is what detection judges by. */
  sample(): string[] {
    return Array.from({ length: Math.min(this.count, 64) }, (_, line) => this.text(line));
  }

  slice(from: number, to: number): Lines {
    return new Lines(this.characters, this.#bounds, this.#first + from, to - from, this.#margin);
  }

  withoutMargin(): Lines {
    let margin = Infinity;
    for (let line = 0; line < this.count && margin > 0; line++) {
      const indent = this.row(line).findIndex((code) => !isBlank(code));
      if (indent >= 0) margin = Math.min(margin, indent);
    }
    if (margin === Infinity) return this;
    return new Lines(this.characters, this.#bounds, this.#first, this.count, this.#margin + margin);
  }

  position(line: number, column = 0): Position {
    return { line: this.#first + line + 1, column: this.#margin + column + 1 };
  }

  /** The position of a place in `codes`. */
  positionAt(offset: number): Position {
    let line = 0;
    while (line + 1 < this.count && this.start(line + 1) <= offset) line++;
    return this.position(line, offset - this.start(line));
  }

  /** An error about a blank line that may part two mazes. */
  blankInside(line: number): ParseError {
    return malformed('a blank line inside the maze: keep one maze in a file', this.position(line));
  }

  /** An error about the character at one place, or about the line ending before it. */
  unexpected(line: number, column: number, expected: string): ParseError {
    const found =
      column < this.length(line)
        ? JSON.stringify(this.characters.symbol(this.codes[this.start(line) + column]))
        : 'the end of the line';
    return malformed(`found ${found}, but expected ${expected}`, this.position(line, column));
  }
}

function isBlank(code: number): boolean {
  return code === Char.Space || code === Char.Tab || code === Char.Return;
}

function findLines(codes: Uint8Array, maxMemory?: number): Uint32Array {
  const text = searchable(codes);
  const firstFeed = text.indexOf(Char.LineFeed);
  const feedsEndLines = firstFeed >= 0 && firstFeed < codes.length - 1;
  const ending = feedsEndLines || !text.includes(Char.Return) ? Char.LineFeed : Char.Return;
  let bounds = new Uint32Array(64);
  let used = 0;
  for (let start = 0; start < codes.length;) {
    const found = text.indexOf(ending, start);
    const stop = found < 0 ? codes.length : found;
    let end = stop;
    while (end > start && (isBlank(codes[end - 1]) || codes[end - 1] === Char.LineFeed)) end--;
    if (used === bounds.length) {
      checkMemory(codes.length + (used / 2) * BYTES_A_LINE, maxMemory);
      bounds = doubled(bounds);
    }
    bounds[used++] = start;
    bounds[used++] = end;
    start = stop + 1;
  }
  return bounds.subarray(0, used);
}

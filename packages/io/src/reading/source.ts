import type { Cell } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import type { ReadOptions } from '../codec.js';
import { Characters } from '../text/characters.js';
import { headerEnds } from '../text/header.js';
import { Lines } from '../text/lines.js';
import { insideFence, type Page, readPage } from '../text/page.js';

/** A file being read, with all that was assumed about it so far. */
export class Source {
  readonly bytes: Uint8Array;
  readonly options: ReadOptions;
  readonly assumptions: string[] = [];
  #lines: Lines | undefined;
  #page: Page | undefined;

  constructor(bytes: Uint8Array, options: ReadOptions) {
    this.bytes = bytes;
    this.options = options;
  }

  /** The file as text, or its fenced block if it has one. Binary formats never ask for it. */
  get lines(): Lines {
    return (this.#lines ??= insideFence(new Lines(new Characters(this.bytes))));
  }

  /** The text with the maze told apart from its headers and titles. */
  get page(): Page {
    const { wall = '', open = '' } = this.options;
    return (this.#page ??= readPage(this.lines, wall + open));
  }

  /** The titles and captions that were passed over. */
  get skippedLines(): readonly number[] {
    return this.#page?.skipped ?? [];
  }

  /** The ends that the header gives, unless the caller gave both. */
  headerEnds(
    size: Size,
    usable: (start: Cell, goal: Cell) => boolean,
  ): { start: Cell; goal: Cell } | undefined {
    if (this.options.start && this.options.goal) return undefined;
    return headerEnds(this.page.header, size, usable);
  }
}

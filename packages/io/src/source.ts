import type { Cell, OneWay } from '@mazeworks/core';
import type { StreamOptions } from './options.js';
import { ambiguous, malformed } from './parse-error.js';
import { findLiteral } from './symbols/containers/literal.js';
import type { SymbolTable } from './symbols/table.js';
import { Characters, decodeText } from './text/characters.js';
import { Lines } from './text/lines.js';
import { insideFence, type Sections, splitSections } from './text/sections.js';
import type { Statements } from './text/statements.js';

export type EndName = 'start' | 'goal';

/** A file being read, with all that was learnt and assumed about it so far. */
export class Source {
  readonly bytes: Uint8Array;
  readonly options: StreamOptions;
  readonly assumptions: string[] = [];
  /** What the file holds beside the maze that is read from it. */
  readonly omitted: string[] = [];
  /** What the file says of its maze, in a header or in fields beside it. */
  stated: Statements = { legend: {} };
  /** An option that no reader took up is refused, since it would be ignored in silence. */
  used = new Set<'index' | 'tileSize' | 'unknown' | EndName>();
  /** The arrows, once a reader that was asked for them has looked. */
  oneWay: OneWay[] | undefined;
  #literal: SymbolTable | false | undefined;
  #head: string | undefined;
  #lines: Lines | undefined;
  #sections: Sections | undefined;

  constructor(bytes: Uint8Array, options: StreamOptions) {
    this.bytes = bytes;
    this.options = options;
  }

  /** The same file, for trying a reading whose assumptions may be dropped. */
  trial(): Source {
    const { stated, used } = this;
    return Object.assign(new Source(this.bytes, this.options), { stated, used });
  }

  get hasArrows(): boolean {
    return !!this.options.arrows || !!this.stated.hasArrows;
  }

  /** The beginning of the file as text, for detection. */
  get head(): string {
    return (this.#head ??= decodeText(this.bytes.subarray(0, 4096)));
  }

  /** The file as text, or its fenced block if it has one. Binary formats never ask for it. */
  get lines(): Lines {
    return (this.#lines ??= insideFence(
      Lines.of(new Characters(this.bytes), this.options.maxMemory),
    ));
  }

  /** The array literal that holds the maze, if one does. */
  get literal(): SymbolTable | false {
    return (this.#literal ??= findLiteral(this) ?? false);
  }

  /** The lines of the maze, without its headers and titles. What those state is noted. */
  get body(): Lines {
    if (!this.#sections) {
      this.#sections = splitSections(this);
      this.stated = this.#sections.stated;
    }
    return this.#sections.body;
  }

  /** The titles and captions that were passed over. */
  get skippedLines(): readonly number[] {
    return this.#sections?.skipped ?? [];
  }

  /** Goes on with other text, which a container held, in the place of the file's own. */
  continueWith(text: string): void {
    this.#lines = new Lines(new Characters(new TextEncoder().encode(text)));
    this.#sections = { body: this.#lines.withoutMargin(), stated: this.stated, skipped: [] };
  }

  /** The cells that the caller gave for an end. */
  givenCells(end: EndName): readonly Cell[] | undefined {
    const given = this.options[end];
    return typeof given === 'string' ? undefined : (given as readonly Cell[] | undefined);
  }

  /** The symbols that the caller gave for an end. */
  givenSymbols(end: EndName): string | undefined {
    const given = this.options[end];
    if (typeof given !== 'string') return undefined;
    this.used.add(end);
    return given;
  }

  /** The one of a file's mazes that the caller means. `what` names them, as in "layers (a, b)". */
  pick<Item>(items: readonly Item[], what: string): Item {
    const { index = items.length === 1 ? 0 : undefined } = this.options;
    if (items.length > 1) this.used.add('index');
    if (items.length > 1) this.omitted.push(`its other ${what}`);
    const holds = `the file holds ${items.length} ${what}, numbered from 0`;
    if (index === undefined) {
      const choices = items.slice(0, 3).map((_, choice) => ({ index: choice }));
      throw ambiguous(holds, undefined, choices);
    }
    if (items.length === 1) return items[0];
    if (index >= items.length) throw malformed(`${holds}, so there is no number ${index}`);
    return items[index];
  }
}

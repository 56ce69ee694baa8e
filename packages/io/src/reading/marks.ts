import type { Cell, Grid } from '@mazeworks/core';
import type { Source } from './source.js';

/** What a character means. The marks for ends are floor as well. */
export const enum Meaning {
  Wall = 0,
  Floor = 1,
  Start = 2,
  Goal = 4,
  Ends = 6,
  Unknown = 8,
}

/** The `Meaning` of a mark for an end, or undefined for any other character. */
export function markMeaning(glyph: string): number | undefined {
  const letter = glyph.toUpperCase();
  if ('SA'.includes(letter)) return Meaning.Floor | Meaning.Start;
  if ('EGB'.includes(letter)) return Meaning.Floor | Meaning.Goal;
  return letter === '&' ? Meaning.Floor | Meaning.Ends : undefined;
}

/** What `wall` and `open` say of a character. Marks keep their meaning unless they are listed. */
export function declaredMeaning({ options }: Source, glyph: string): number | undefined {
  const { wall, open } = options;
  if (wall?.includes(glyph)) return Meaning.Wall;
  if (open?.includes(glyph)) return Meaning.Floor;
  if (wall === undefined && open === undefined) return undefined;
  if (wall !== undefined && open !== undefined) return markMeaning(glyph) ?? Meaning.Unknown;
  return markMeaning(glyph) ?? (wall === undefined ? Meaning.Wall : Meaning.Floor);
}

/** Collects the ends that a file marks. */
export class Marks {
  readonly starts: Cell[] = [];
  readonly goals: Cell[] = [];

  #hasBoth = false;

  add(meaning: number, row: number, col: number): void {
    this.#hasBoth ||= (meaning & Meaning.Ends) === Meaning.Ends;
    if (meaning & Meaning.Start) this.starts.push({ row, col });
    if (meaning & Meaning.Goal) this.goals.push({ row, col });
  }

  /** The marked ends, or where there are none, those of the header. */
  orHeader(source: Source, grid: Grid): { starts: Cell[]; goals: Cell[] } {
    const { starts, goals } = this;
    if (this.#hasBoth) source.assumptions.push('& marks a cell that is both a start and a goal');
    if (starts.length + goals.length > 0) return { starts, goals };
    const ends = source.headerEnds(grid, (start, goal) => grid.isOpen(start) && grid.isOpen(goal));
    return ends ? { starts: [ends.start], goals: [ends.goal] } : { starts, goals };
  }
}

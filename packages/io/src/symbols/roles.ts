import { invalidOption } from '@mazeworks/core/internal/checks';
import type { ParseOptions } from '../options.js';
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import { graphemes } from '../text/graphemes.js';
import type { RoleName } from '../text/statements.js';
import { ARROWS } from './arrows.js';
import type { Occurrence } from './census.js';
import { symbolOf } from './table.js';

/** What a symbol stands for, as bits. The ends are floor as well. */
export const enum Role {
  Wall = 0,
  Floor = 1,
  Start = 3,
  Goal = 5,
  BothEnds = 7,
}

const ROLES: Record<RoleName, Role> = {
  wall: Role.Wall,
  open: Role.Floor,
  start: Role.Start,
  goal: Role.Goal,
};

/** The roles of a maze's symbols, as far as they are decided. */
export class Roles {
  readonly census: readonly Occurrence[];
  /** The roles that the caller or the file gave to some symbol. */
  readonly declared = new Set<RoleName>();
  /** The symbols that stand for one-way cells. */
  readonly arrows: readonly string[];
  readonly #hasWalls: boolean;
  readonly #roles = new Map<string, Role>();

  /** Begins with what the caller says, and then what the file states. A drawing's census has no walls. */
  constructor(census: readonly Occurrence[], source: Source, hasWalls = true) {
    this.census = census;
    this.#hasWalls = hasWalls;
    const { open } = source.options;
    const wall = hasWalls ? source.options.wall : undefined;
    const given = {
      wall,
      open,
      start: source.givenSymbols('start'),
      goal: source.givenSymbols('goal'),
    };
    const names = Object.keys(ROLES) as RoleName[];
    for (const name of names) {
      if (given[name] !== undefined) this.#declare(name, this.#symbolsIn(given[name]));
    }
    this.arrows = source.hasArrows ? this.assign(Object.keys(ARROWS), Role.Floor) : [];
    for (const name of names) {
      const symbols = (source.stated.legend[name] ?? []).map(symbolOf);
      // A caption such as "Exit: 1" names no symbol, if 1 is all over the maze.
      const fits = (symbol: string): boolean =>
        name === 'wall' || name === 'open' || (this.count(symbol) > 0 && !this.isCommon(symbol));
      const usable = symbols.filter((symbol) => !this.#roles.has(symbol) && fits(symbol));
      if (given[name] === undefined && usable.length > 0) this.#declare(name, usable);
    }
  }

  get undecided(): Occurrence[] {
    return this.census.filter(({ symbol }) => !this.#roles.has(symbol));
  }

  get(symbol: string): Role | undefined {
    return this.#roles.get(symbol);
  }

  /** Gives a role to those of the symbols that occur and have none, and returns them. */
  assign(symbols: readonly string[], role: Role): string[] {
    const fresh = this.undecided.map(({ symbol }) => symbol).filter((it) => symbols.includes(it));
    for (const symbol of fresh) this.#roles.set(symbol, role);
    return fresh;
  }

  /** The symbols that occur and have exactly this role. */
  with(role: Role): string[] {
    return this.census.map(({ symbol }) => symbol).filter((it) => this.#roles.get(it) === role);
  }

  has(end: 'start' | 'goal'): boolean {
    return this.with(ROLES[end]).length + this.with(Role.BothEnds).length > 0;
  }

  count(symbol: string): number {
    return this.census.find((occurrence) => occurrence.symbol === symbol)?.count ?? 0;
  }

  /** One of the two that make up most of the maze, and so its wall or its floor. */
  isCommon(symbol: string): boolean {
    const total = this.census.reduce((sum, { count }) => sum + count, 0);
    const count = this.count(symbol);
    return (
      this.#hasWalls &&
      this.census.slice(0, 2).some((it) => it.symbol === symbol) &&
      count > 8 &&
      count > total / 4
    );
  }

  /** The value of an option that names these symbols. */
  spell(symbols: readonly string[]): string {
    return symbols.join(this.#hasWords ? ',' : '');
  }

  get #hasWords(): boolean {
    return this.census.some(({ symbol }) => graphemes(symbol).length > 1);
  }

  /** Each grapheme is a symbol, but values such as `-1` or `255` are named whole, parted by commas. */
  #symbolsIn(option: NonNullable<ParseOptions['wall']>): string[] {
    if (!this.#hasWords) return graphemes(option);
    return option
      .split(',')
      .flatMap((item) => (this.count(symbolOf(item)) > 0 ? [symbolOf(item)] : graphemes(item)));
  }

  #declare(name: RoleName, symbols: readonly string[]): void {
    const isEnd = name === 'start' || name === 'goal';
    if (isEnd && !symbols.some((symbol) => this.count(symbol) > 0))
      throw malformed(`the maze has no ${quoted(symbols)} to be its ${name}`);
    this.declared.add(name);
    for (const symbol of symbols) {
      const earlier = this.#roles.get(symbol) ?? ROLES[name];
      if (earlier === Role.Wall && name !== 'wall')
        throw invalidOption('a wall character', `absent from the ${name} characters`, symbol);
      this.#roles.set(symbol, earlier | ROLES[name]);
    }
  }
}

/** For a message. A long list or a long value is cut short. */
export function quoted(symbols: readonly string[]): string {
  const shown = symbols.slice(0, 6).map((symbol) => JSON.stringify(symbol.slice(0, 20)));
  return shown.join(' and ') + (symbols.length > 6 ? ` and ${symbols.length - 6} more` : '');
}

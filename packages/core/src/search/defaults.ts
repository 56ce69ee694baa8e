import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import type { Grid } from '../grid/grid.js';
import { readRules } from '../rules/table.js';
import { cellList, checkedIndexOf } from '../topology/cell.js';
import { checkQueryOptions, SOLVE, type SolveOptions } from './request.js';

/** Options that hold for each query that does not set them itself. They are copied at once. */
export class Defaults {
  readonly #entries: [name: string, value: unknown][];

  constructor(who: string, grid: Grid, defaults: Partial<SolveOptions>) {
    checkQueryOptions(who, grid, defaults, SOLVE);
    const copy = copyOptions(defaults);
    readRules(grid, copy);
    // An end may be a wall now, and open by the time of a query.
    for (const role of ['start', 'goal'] as const)
      for (const end of cellList(copy[role] ?? [])) checkedIndexOf(grid, end, role);
    this.#entries = Object.entries(copy);
  }

  under(options: Partial<SolveOptions>): SolveOptions {
    if (this.#entries.length === 0) return options as SolveOptions;
    checkArgument('options', options, is.object);
    const given = options as Record<string, unknown>;
    const all = { ...given };
    // An instance of a class may have its options as getters, which spreading leaves out.
    if (Object.getPrototypeOf(given) !== Object.prototype)
      for (const name in SOLVE) all[name] = given[name];
    for (const [name, value] of this.#entries) all[name] ??= value;
    return all as unknown as SolveOptions;
  }
}

/** The options of `solve` that are set, as plain data but for the solver and the signal. */
export function copyOptions<Options extends Partial<SolveOptions>>(options: Options): Options {
  const copy: Record<string, unknown> = {};
  for (const name in SOLVE) {
    const value = options[name as keyof SolveOptions];
    if (value !== undefined)
      copy[name] = name === 'solver' || name === 'signal' ? value : copyOf(value);
  }
  return copy as Options;
}

/** A copy of a cell, or of a list or a record of them. A cell may be the caller's own object, of which only the place is kept. */
function copyOf(value: unknown, depth = 2): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('row' in value && 'col' in value) return { row: value.row, col: value.col };
  if (depth === 0) return value;
  const copy = (part: unknown): unknown => copyOf(part, depth - 1);
  return Symbol.iterator in value
    ? Array.from(value as Iterable<unknown>, copy)
    : Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part)]));
}

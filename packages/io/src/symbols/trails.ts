// Tells the marks of an earlier search, which are floor, from obstacles drawn with the same symbols.
import { Grid, solve } from '@mazeworks/core';
import { cellAt } from '@mazeworks/core/internal';
import type { Source } from '../source.js';
import { ARROWS } from './arrows.js';
import type { Legend } from './legend.js';
import { quoted, Role } from './roles.js';
import { type Mask, reach } from './structure.js';
import { maskOf, type SymbolTable } from './table.js';
import { markedCells } from './to-maze.js';

/** Fewer tiles may lie between two ends by chance. */
const SHORTEST_PATH = 4;

/**
 * The `usual` symbols are a search if most of their tiles hang together with its ends. Any other
 * symbol is one if its tiles are exactly a path from the start to the goal. Returns those it took.
 */
export function assignTrails(
  source: Source,
  table: SymbolTable,
  { roles, bothEnds }: Pick<Legend, 'roles' | 'bothEnds'>,
  usual: readonly string[],
): string[] {
  if (roles.undecided.length === 0 || usual.length === 0) return [];
  const known = roles.undecided.filter(({ symbol }) => usual.includes(symbol));
  const trails = known.length > 0 ? known : roles.undecided.slice(0, 1);
  const symbols = trails.map(({ symbol }) => symbol);
  const tiles = trails.reduce((sum, { count }) => sum + count, 0);
  const { starts, goals } = markedCells(table, { roles, bothEnds });
  const drawn = [...symbols, ...roles.arrows, bothEnds];
  const mask = (): Mask =>
    maskOf(table, (it) => drawn.includes(it) || (roles.get(it) ?? Role.Wall) > Role.Floor);

  const ends = [...starts, ...goals];
  const seeds = tiles > 2 ? [...ends, cellAt(table, trails[0].first())] : ends;
  const isTrail =
    known.length > 0
      ? roles.declared.has('wall') ||
        (seeds.length > 0 && reach(mask(), seeds, 'squeeze') >= ends.length + tiles / 2)
      : tiles >= SHORTEST_PATH &&
        starts.length > 0 &&
        !Object.hasOwn(ARROWS, symbols[0]) &&
        solve(Grid.fromTiles(mask()), { start: starts, goal: goals }).moves === tiles + 1;
  if (!isTrail) return [];
  source.assumptions.push(`${quoted(symbols)} is an earlier search, and so floor`);
  return roles.assign(symbols, Role.Floor);
}

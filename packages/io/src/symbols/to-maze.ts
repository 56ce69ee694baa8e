import type { Cell, Grid } from '@mazeworks/core';
import { cellAt, gridFrom, joinTiles } from '@mazeworks/core/internal';
import { type Ends, markedOrStated } from '../ends/stated.js';
import type { Reading } from '../formats/codec.js';
import { searchable } from '#native';
import { malformed } from '../parse-error.js';
import type { Source } from '../source.js';
import { Char } from '../text/characters.js';
import { noteArrows } from './arrows.js';
import { TRAILS } from './conventions.js';
import type { Legend } from './legend.js';
import { Role, type Roles } from './roles.js';
import { maskOf, type SymbolTable } from './table.js';

/** The last step: a table and its legend become tiles. The table's codes are used up. */
export function toMaze(source: Source, table: SymbolTable, legend: Legend): Reading {
  const { rows, cols, codes } = table;
  const { roles, style } = legend;
  if (table.shortRow && !isSpaceFloor(source, legend)) throw table.shortRow;
  const marked = markedCells(table, legend);
  noteArrows(source, roles.arrows, (arrow) => cellsOf(table, roles, [arrow]));
  const weights = weightsOf(source, table, legend);
  const { open } = maskOf(table, (symbol) => roles.get(symbol) !== Role.Wall, codes);
  const cells = joinTiles(table, open, open);
  const grid = gridFrom({ rows, cols, kind: 'tiles', cells, revision: 0 });
  if (weights) grid.setWeights(weights);
  return {
    grid,
    ...markedOrStated(source, grid, marked),
    ...(legend.hasCornerEnds && cornerEnds(grid)),
    ...(style === 'matrix' && { wallDigit: wallDigitOf(legend) }),
    format: style,
    mayHideEnds: legend.mayHideEnds || source.stated.mentionsEnds,
  };
}

/** A table of ones alone has 0 for the wall that it lacks. */
function wallDigitOf({ roles }: Legend): 0 | 1 {
  const isAllOnes =
    roles.count('0') === 0 && roles.get('1') === Role.Floor && !roles.declared.has('wall');
  return roles.get('0') === Role.Wall || isAllOnes ? 0 : 1;
}

/** The custom of matrices: from the top left to the bottom right. */
export function cornerEnds(grid: Grid): Pick<Reading, 'customaryEnds'> {
  const start = { row: 0, col: 0 };
  const goal = { row: grid.rows - 1, col: grid.cols - 1 };
  return grid.isOpen(start) && grid.isOpen(goal) ? { customaryEnds: { start, goals: [goal] } } : {};
}

/** Editors strip trailing spaces, so a row may be short where spaces are the floor or nothing else is. */
function isSpaceFloor({ options }: Source, { roles, style }: Legend): boolean {
  if (roles.count(' ') > 0) return roles.get(' ') === Role.Floor;
  if (style === 'matrix' || roles.get(' ') === Role.Wall) return false;
  if (options.open !== undefined) return options.open.includes(' ');
  // Stars hold the place of floor at an edge with a dot.
  const standIns = [...TRAILS[style], ...roles.arrows, ...(style === 'stars' ? ['.'] : [])];
  return roles.with(Role.Floor).every((symbol) => standIns.includes(symbol));
}

function cellsOf(table: SymbolTable, roles: Roles, symbols: readonly string[]): Cell[] {
  const codes = searchable(table.codes);
  const tiles: number[] = [];
  for (const symbol of symbols) {
    const code = table.alphabet.codeOf(symbol);
    for (let left = roles.count(symbol), at = -1; left > 0; left--)
      tiles.push((at = codes.indexOf(code, at + 1)));
  }
  return tiles.sort((a, b) => a - b).map((tile) => cellAt(table, tile));
}

export function markedCells(
  table: SymbolTable,
  { roles, bothEnds }: Pick<Legend, 'roles' | 'bothEnds'>,
): Ends {
  if (bothEnds !== undefined) {
    const [start, goal] = cellsOf(table, roles, [bothEnds]);
    return { starts: [start], goals: [goal] };
  }
  const [starts, goals] = [Role.Start, Role.Goal].map((role) =>
    cellsOf(table, roles, [...roles.with(role), ...roles.with(Role.BothEnds)]),
  );
  return { starts, goals };
}

function weightsOf(
  source: Source,
  { codes, alphabet }: SymbolTable,
  { roles, costs }: Legend,
): Uint8Array | undefined {
  const { hiddenCosts } = source.stated;
  if (costs.length === 0 && !hiddenCosts) return undefined;
  source.assumptions.push('digits are entry costs');
  const costOf = alphabet.table((symbol) => (costs.includes(symbol) ? Number(symbol) : 1));
  const weights = codes.map((code) => costOf[code]);
  if (!hiddenCosts) return weights;
  const hides = alphabet.table((symbol) =>
    Number(roles.get(symbol) !== Role.Wall && /^[SE&*x^>v<]$/.test(symbol)),
  );
  let next = 0;
  codes.forEach((code, tile) => {
    if (hides[code]) weights[tile] = hiddenCosts[next++] - Char.Zero;
  });
  if (next === hiddenCosts.length && weights.every((weight) => weight >= 1 && weight <= 9))
    return weights;
  throw malformed(
    `the costs under the marks must be ${next} digits from 1 to 9, one for each mark`,
  );
}

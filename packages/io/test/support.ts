import { readFileSync } from 'node:fs';
import { solve } from '@mazeworks/core';
import { ParseError } from '@mazeworks/io';
import { parse } from '@mazeworks/io/png';
import { expect } from 'vitest';
import { walk } from '../../core/test/support/reference.js';
import {
  allCells,
  at,
  key,
  puzzles,
  seededRandom,
  worldOf,
} from '../../core/test/support/worlds.js';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const lines = (...rows) => rows.join('\n') + '\n';

/** Reads and solves, and says what came of it, such as `walls 5x5 14`. */
export function answer(input, options) {
  return answerOf(parse(input, options));
}

export function answerOf({ grid, starts, goals, inputFormat: format }) {
  const { path, moves } = solve(grid, { start: starts, goal: goals });
  if (path) walk(worldOf(grid), path, starts, goals);
  return `${format} ${grid.rows}x${grid.cols} ${moves ?? 'none'}`;
}

export function refusal(input, options) {
  try {
    parse(input, options);
  } catch (error) {
    expect(error).toBeInstanceOf(ParseError);
    return error;
  }
  throw new Error('the input was accepted');
}

/** All that there is to a maze, in a form that can be compared. */
export function contents({ grid, starts, goals, openings = [] }) {
  const keys = (cells) => [...new Set(cells.map((cell) => key(cell) + (cell.side ?? '')))].sort();
  return {
    size: [grid.rows, grid.cols],
    exits: grid.toExits(),
    cells: allCells(grid).map((cell) => [grid.isOpen(cell), grid.weightAt(cell)]),
    ends: [starts, goals, openings].map(keys),
  };
}

/** Thin-wall mazes with openings, and if asked, with solid cells and weights. */
export function richMazes({ shaped, weighted }) {
  return puzzles({ side: 7 })
    .filter(({ grid }) => grid.kind === 'walls')
    .map(({ grid, start, goal, recipe }) => {
      const random = seededRandom(recipe.seed + 2);
      const ends = [...start, ...goal].map(key);
      for (const cell of allCells(grid)) {
        if (shaped && !ends.includes(key(cell)) && random() < 0.2) grid.setOpen(cell, false);
        if (weighted) grid.setWeight(cell, recipe.seed % 2 ? random() : Math.floor(random() * 256));
      }
      const openings = allCells(grid)
        .filter((cell) => grid.isOpen(cell))
        .flatMap(({ row, col }) =>
          Object.entries({
            north: at(row - 1, col),
            east: at(row, col + 1),
            south: at(row + 1, col),
            west: at(row, col - 1),
          })
            .filter(([, beyond]) => !grid.isOpen(beyond) && random() < 0.15)
            .map(([side]) => ({ row, col, side })),
        );
      return { grid, starts: start, goals: goal, openings };
    });
}

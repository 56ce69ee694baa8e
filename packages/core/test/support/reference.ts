import { expect } from 'vitest';
import { at, key } from './worlds.js';

/** The legal moves from a cell, as [cell, cost] pairs. */
export function movesFrom(world, from) {
  const { row, col } = from;
  const straight = [at(row - 1, col), at(row, col + 1), at(row + 1, col), at(row, col - 1)];
  const corners = [
    at(row - 1, col + 1),
    at(row + 1, col + 1),
    at(row + 1, col - 1),
    at(row - 1, col - 1),
  ];
  return [
    ...straight.filter((to) => world.joined(from, to)).map((to) => [to, world.weight(to)]),
    ...corners
      .filter((to) => allowsDiagonal(world, from, to))
      .map((to) => [to, Math.SQRT2 * world.weight(to)]),
  ];
}

function allowsDiagonal(world, from, to) {
  if (!world.diagonal) return false;
  if (world.diagonal === 'squeeze' && world.grid.kind === 'tiles') return world.isOpen(to);
  const waysRound = [at(from.row, to.col), at(to.row, from.col)].filter(
    (corner) => world.joined(from, corner) && world.joined(corner, to),
  );
  return waysRound.length >= (world.diagonal === 'no-cutting' ? 2 : 1);
}

/** The cost of reaching each cell, by relaxing moves until none improves. Unweighted, it is a BFS. */
export function referenceCosts(world, starts) {
  const costs = new Map(starts.map((start) => [key(start), 0]));
  const queue = [...starts];
  for (const from of queue) {
    for (const [to, cost] of movesFrom(world, from)) {
      const total = costs.get(key(from)) + cost;
      if (total >= (costs.get(key(to)) ?? Infinity) - 1e-12) continue;
      costs.set(key(to), total);
      queue.push(to);
    }
  }
  return costs;
}

export function referenceCost(world, starts, goals) {
  const costs = referenceCosts(world, starts);
  return Math.min(...goals.map((goal) => costs.get(key(goal)) ?? Infinity));
}

/** Checks that a path is legal and joins the ends, and returns its cost. */
export function walk(world, path, starts, goals) {
  const cells = [...path];
  expect(starts.map(key)).toContain(key(cells[0]));
  expect(goals.map(key)).toContain(key(cells.at(-1)));
  expect(new Set(cells.map(key)).size, 'no cell is entered twice').toBe(cells.length);
  return cells.slice(1).reduce((total, cell, index) => {
    const move = movesFrom(world, cells[index]).find(([to]) => key(to) === key(cell));
    if (!move) throw new Error(`illegal move from ${key(cells[index])} to ${key(cell)}`);
    return total + move[1];
  }, 0);
}

export function expectError(action, code, message = '') {
  expect(action).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
}

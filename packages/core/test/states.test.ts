import { searchStates, solveStates } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectError } from './support/reference.js';

/** Floyd and Warshall's algorithm. */
function allCosts(size, edges) {
  const nodes = [...Array(size).keys()];
  const costs = nodes.map((from) => nodes.map((to) => (from === to ? 0 : Infinity)));
  for (const [from, to, cost] of edges) costs[from][to] = Math.min(costs[from][to], cost);
  for (const via of nodes)
    for (const from of nodes)
      for (const to of nodes)
        costs[from][to] = Math.min(costs[from][to], costs[from][via] + costs[via][to]);
  return costs;
}

test('any directed graph gets a cheapest path, even under an estimate that is not consistent', () => {
  const node = fc.nat(11);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(node, node, fc.constantFrom(0, 0.5, 1, 3, 8)), {
        maxLength: 50,
        size: 'max',
      }),
      fc.array(node, { minLength: 1, maxLength: 2 }),
      fc.array(node, { maxLength: 2 }),
      fc.option(fc.array(fc.constantFrom(0.01, 0.5, 1), { minLength: 12, maxLength: 12 })),
      (edges, starts, goals, shares) => {
        const costs = allCosts(12, edges);
        const toGoal = (from) => Math.min(...goals.map((goal) => costs[from][goal]));
        const next = (node) => edges.filter(([from]) => from === node).map((edge) => edge.slice(1));
        const estimate = shares && ((node) => shares[node] * toGoal(node));
        const { status, cost, states } = solveStates({
          starts,
          next,
          isGoal: (node) => goals.includes(node),
          estimate,
        });
        expect(cost ?? Infinity).toBe(Math.min(...starts.map(toGoal)));
        expect(status).toBe(states ? 'found' : 'unreachable');
        if (!states) return;
        expect([starts.includes(states[0]), goals.includes(states.at(-1))]).toEqual([true, true]);
        const priceOf = (from, to) =>
          Math.min(
            ...next(from)
              .filter(([it]) => it === to)
              .map(([, price]) => price),
          );
        expect(states.slice(1).reduce((sum, to, at) => sum + priceOf(states[at], to), 0)).toBe(
          cost,
        );
      },
    ),
    { numRuns: 2000 },
  );
});

class Hanoi {
  starts = [[0, 0, 0, 0, 0, 0]];
  target = 2;

  *next(pegs) {
    for (const [disc, from] of pegs.entries()) {
      for (const to of [0, 1, 2]) {
        const isFree = (peg) => !pegs.slice(0, disc).includes(peg);
        if (to !== from && isFree(from) && isFree(to)) yield [pegs.with(disc, to), 1];
      }
    }
  }

  isGoal(pegs) {
    return pegs.every((peg) => peg === this.target);
  }

  key(pegs) {
    return pegs.join();
  }
}

test('six discs of Hanoi take 2^6 - 1 moves, whole or step by step', async () => {
  const result = solveStates(new Hanoi());
  expect([result.cost, result.states.length]).toEqual([63, 64]);
  const run = searchStates(new Hanoi());
  expect(run.next()).toEqual({ state: [0, 0, 0, 0, 0, 0], cost: 0 });
  const costs = [1, 2, 3].map(() => run.next().cost);
  expect(costs).toEqual([1, 1, 2]);
  expect(await run.finishAsync()).toEqual(result);
});

const counting = { starts: [0], next: (n) => [[n + 1, 1]], isGoal: () => false };

test('an estimate spares states, and a long path needs no recursion', () => {
  const line = {
    starts: [0],
    next: (n) => [
      [n - 1, 1],
      [n + 1, 1],
    ],
    isGoal: (n) => n === 100_000,
  };
  expect(solveStates(line).visited).toBeGreaterThanOrEqual(200_000);
  const guided = solveStates({ ...line, estimate: (n) => Math.abs(100_000 - n) });
  expect([guided.visited, guided.states.length]).toEqual([100_001, 100_001]);
});

test('an endless space ends with too-large', () => {
  expectError(() => solveStates(counting), 'too-large', 'maxStates');
  expect(solveStates({ ...counting, isGoal: (n) => n === 9, maxStates: 10 }).cost).toBe(9);
  expectError(
    () => solveStates({ ...counting, isGoal: (n) => n === 10, maxStates: 10 }),
    'too-large',
  );
  function* endless() {
    for (let n = 0; ; n++) yield [n, 1];
  }
  expectError(() => solveStates({ ...counting, next: endless, maxStates: 99 }), 'too-large');
  const longer = (word) => [[word + 'a'.repeat(1000), 1]];
  expectError(() => solveStates({ ...counting, starts: [''], next: longer }), 'too-large', 'keys');
});

test('a search that has failed does not go on to an answer', () => {
  const run = searchStates({ ...counting, maxStates: 3 });
  for (let attempt = 0; attempt < 2; attempt++) expectError(() => run.finish(), 'too-large');
});

test.each([
  [{ starts: [] }, 'invalid-start', 'starts'],
  [{ starts: 'abc' }, 'invalid-option', 'starts'],
  [{ starts: undefined, start: 0 }, 'invalid-option', 'use starts'],
  [{ starts: [{ x: 1 }] }, 'invalid-option', 'without a key'],
  [{ key: (n) => [n] }, 'invalid-option', 'key'],
  [{ key: () => NaN }, 'invalid-option', 'key'],
  [{ next: () => undefined }, 'invalid-option', 'next'],
  [{ next: (n) => [n + 1] }, 'invalid-option', '[state, cost]'],
  [{ next: (n) => [[n + 1, -1]] }, 'invalid-weight', '-1'],
  [{ next: (n) => [[n + 1, Infinity]] }, 'invalid-weight', 'Infinity'],
  [{ next: (n) => [[n + 1, '1']] }, 'invalid-weight', '"1"'],
  [{ estimate: () => NaN }, 'invalid-option', 'estimate'],
  [{ heuristic: () => 0 }, 'invalid-option', 'use estimate'],
  [{ isGoal: async () => false }, 'invalid-option', 'isGoal'],
])('misuse %# is named', (fault, code, cause) => {
  expectError(() => solveStates({ ...counting, ...fault }), code, cause);
});

// Holds the plain algorithms to the test model, and each tuned engine to the plain algorithm.
import { astar, auto, bfs, dijkstra, jps, search, solve } from '@mazeworks/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aStar } from '../dist/algorithms/astar.js';
import { breadthFirst } from '../dist/algorithms/bfs.js';
import { dijkstra as plainDijkstra } from '../dist/algorithms/dijkstra.js';
import { SearchTree } from '../dist/algorithms/search-tree.js';
import { BulkSearch } from '../dist/engines/bitboard/bulk-search.js';
import { CompiledJumps } from '../dist/engines/jump-points/compiled-jumps.js';
import { BidirectionalAStar } from '../dist/engines/pooled/bidirectional-astar.js';
import { BucketAStar } from '../dist/engines/pooled/bucket-astar.js';
import { GridSpace } from '../dist/space/grid-space.js';
import { referenceCost, walk } from './support/reference.js';
import { allCells, puzzles, puzzlesFor, seededRandom } from './support/worlds.js';

function runPlain(algorithm, { grid, start, goal, diagonal = false }) {
  const cells = allCells(grid);
  const numbers = (ends) => ends.map(({ row, col }) => row * grid.cols + col);
  const least = Math.min(...cells.map((cell) => grid.weightAt(cell)));
  const toGoal = ({ row, col }) =>
    Math.min(...goal.map((to) => Math.hypot(to.row - row, to.col - col)));
  const tree = new SearchTree();
  const steps = algorithm(
    {
      space: new GridSpace(grid, diagonal),
      starts: numbers(start),
      isGoal: (state) => numbers(goal).includes(state),
      estimate: (state) => least * toGoal(cells[state]),
    },
    tree,
  );
  const visits = [];
  let step;
  while (!(step = steps.next()).done) visits.push(step.value);
  const isFound = step.value !== undefined;
  return {
    visits: visits.map((state) => cells[state]),
    costOf: (cell) => tree.costOf(numbers([cell])[0]),
    cost: isFound ? tree.costOf(step.value) : Infinity,
    path: isFound ? tree.pathTo(step.value).map((state) => cells[state]) : null,
  };
}

const ask = ({ start, goal, diagonal }, solver) => ({ start, goal, diagonal, solver });

test.each([
  ['breadth-first search', breadthFirst, bfs],
  ["Dijkstra's algorithm", plainDijkstra, dijkstra],
  ['A*', aStar, astar],
])('plain %s finds a cheapest path', (_, algorithm, solver) => {
  fc.assert(
    fc.property(puzzlesFor(solver), (puzzle) => {
      const { cost, path } = runPlain(algorithm, puzzle);
      expect(cost).toBeCloseTo(referenceCost(puzzle, puzzle.start, puzzle.goal), 9);
      if (path) expect(walk(puzzle, path, puzzle.start, puzzle.goal)).toBeCloseTo(cost, 9);
    }),
  );
});

test('the striped engine takes the steps of plain breadth-first search, to the same path', () => {
  fc.assert(
    fc.property(puzzles({ side: 30 }), (puzzle) => {
      const { visits, path } = runPlain(breadthFirst, puzzle);
      const run = search(puzzle.grid, ask(puzzle, bfs));
      expect(Array.from(run, ({ cell }) => cell)).toEqual(visits);
      expect(run.result.path && [...run.result.path]).toEqual(path);
    }),
  );
});

test("the best-first engine visits cells at the costs of plain Dijkstra's, in their order", () => {
  fc.assert(
    fc.property(puzzlesFor(dijkstra), (puzzle) => {
      const flood = { ...puzzle, goal: [] };
      const { visits, costOf } = runPlain(plainDijkstra, flood);
      const costs = Array.from(search(puzzle.grid, ask(flood, dijkstra)), ({ cell }) =>
        costOf(cell),
      );
      expect(costs).toEqual(visits.map((cell) => expect.closeTo(costOf(cell), 9)));
    }),
  );
});

const engine = (Engine, ...more) => ({ ...auto, begin: (query) => new Engine(query, ...more) });
const bulk = engine(BulkSearch);

/** Straight moves, with weights of a byte. */
const withByteWeights = (questions, palettes) =>
  fc.tuple(questions, fc.constantFrom(...palettes)).map(([puzzle, palette]) => {
    const random = seededRandom(puzzle.recipe.seed);
    const { grid } = puzzle;
    grid.setWeights(allCells(grid).map(() => palette[Math.floor(random() * palette.length)]));
    return { ...puzzle, weight: (cell) => grid.weightAt(cell) };
  });
/** The last would overflow the buckets in WebAssembly, which then gives up. */
const PALETTES = [[1], [1, 2, 9], [1, 1, 1, 1, 5], [0, 1], [200, 255], [3, 4], [0, 0, 0, 255]];
const positive = puzzlesFor(astar, { side: 30, noZero: true });
const diagonalPairs = puzzlesFor(jps, { side: 70, ends: 1 }).filter(({ diagonal }) => diagonal);

test.each([
  ['two-stack A*', astar, puzzles({ side: 25, ends: 1 }), aStar],
  ['best-first A*', astar, puzzlesFor(astar, { side: 20 }), aStar],
  ['best-first Dijkstra', dijkstra, puzzlesFor(dijkstra, { side: 20 }), plainDijkstra],
  ['jump point search', jps, puzzlesFor(jps, { side: 40 }), aStar],
  ['the bitboard pipeline', bulk, puzzles({ side: 40, ends: 1 }), breadthFirst],
  ['pruned breadth-first search', bulk, puzzles({ side: 40 }), breadthFirst],
  [
    'bidirectional A*',
    engine(BidirectionalAStar),
    withByteWeights(puzzles({ side: 40, ends: 1 }), PALETTES),
    plainDijkstra,
  ],
  [
    'the same with several ends',
    engine(BidirectionalAStar),
    withByteWeights(puzzles({ side: 40 }), PALETTES),
    plainDijkstra,
  ],
  [
    "Dial's search in WebAssembly",
    bulk,
    withByteWeights(puzzles({ side: 40, ends: 1 }), PALETTES.slice(0, -1)),
    plainDijkstra,
  ],
  [
    'the same between several ends',
    bulk,
    withByteWeights(puzzles({ side: 40 }), PALETTES.slice(0, -1)),
    plainDijkstra,
  ],
  ['A* on unsorted buckets', engine(BucketAStar, true), positive, plainDijkstra],
  ['the same without an estimate', engine(BucketAStar, false), positive, plainDijkstra],
  ['jump point search in WebAssembly', engine(CompiledJumps), diagonalPairs, aStar],
  ['whatever auto picks', auto, puzzlesFor(auto, { side: 20 }), plainDijkstra],
])('%s finds the cost that the plain algorithm does', (_, solver, questions, algorithm) => {
  fc.assert(
    fc.property(questions, (puzzle) => {
      const { path } = solve(puzzle.grid, ask(puzzle, solver));
      const cost = path ? walk(puzzle, path, puzzle.start, puzzle.goal) : Infinity;
      expect(cost).toBeCloseTo(runPlain(algorithm, puzzle).cost, 9);
    }),
    { numRuns: 150 },
  );
});

// Runs every row of the table on questions made from the features that it names, against the test model.
import { readFileSync } from 'node:fs';
import { auto, search, solve, solvers } from '@mazeworks/core';
import {
  Attempts,
  ENGINES,
  readProblem,
  runToEnd,
  Scratch,
  solverWith,
  takes,
} from '@mazeworks/core/internal/engines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES, optionsWith, worldWith } from './support/features.js';
import { modelOf, ruledCosts, ruledWalk } from './support/rules.js';
import { allCells, key, puzzles, puzzlesFor, seededRandom } from './support/worlds.js';

const RUNS = 130;
const engineNamed = (name) => ENGINES.find((engine) => engine.name === name);
const alone = (name) => solverWith({ ...auto, name }, { engines: [engineNamed(name)] });

/** Those that the engine takes, out of many that use a few of its features each. */
function* questionsFor(engine) {
  const named = engine.features === 'all' ? FEATURES : engine.features;
  const random = seededRandom(1);
  for (let tries = 1; ; tries++) {
    if (tries > 100 * RUNS) throw new Error('the engine settles too few questions');
    const features = named.filter(() => random() < Math.min(0.5, 3 / named.length));
    const side = () => 1 + Math.floor(random() * (features.includes('via') ? 7 : 15));
    const world = worldWith(features, { rows: side(), cols: side() }, random);
    const { grid } = world;
    const places = allCells(grid).filter(
      modelOf(
        world,
        features.includes('unitSize') && !features.includes('shape') ? { unitSize: 2 } : {},
      ).fits,
    );
    if (places.length === 0) continue;
    const options = optionsWith(
      features,
      grid,
      () => places[Math.floor(random() * places.length)],
      random,
    );
    const purpose = ['distanceField', 'flowField', 'explain'].find((it) => features.includes(it));
    const problem = readProblem(grid, options, options, { purpose, scratch: new Scratch(grid) });
    if (!takes(engine, problem)) continue;
    const model = { ...world, diagonal: options.diagonal, weight: (cell) => grid.weightAt(cell) };
    yield { model, options, problem, purpose };
  }
}

function expectCost(actual, expected, { maxCost = Infinity }) {
  if (expected > maxCost + 1e-9 || expected === Infinity) expect(actual).toBe(Infinity);
  else expect(Math.abs(actual - expected)).toBeLessThan(1e-9 * (1 + expected));
}

function expectRightField(tree, { model, options, purpose }) {
  const { grid } = model;
  const cells = allCells(grid).filter(modelOf(model, options).fits);
  const forwards = ruledCosts(model, options, options.start);
  // The starts of a flow field's search are the goals of the units.
  const backwards = (cell) => {
    const costs = ruledCosts(model, options, [cell]);
    return Math.min(...options.start.map((goal) => costs.get(key(goal)) ?? Infinity));
  };
  for (const cell of purpose === 'flowField' ? cells.filter((_, at) => at % 23 === 0) : cells) {
    const expected =
      purpose === 'flowField' ? backwards(cell) : (forwards.get(key(cell)) ?? Infinity);
    expectCost(tree.costOf(cell.row * grid.cols + cell.col), expected, options);
  }
}

function expectRightPath(state, { model, options }, isShortest) {
  const costs = ruledCosts(model, options, options.start);
  const least = Math.min(...options.goal.map((goal) => costs.get(key(goal)) ?? Infinity));
  const path = state.status === 'found' ? [...state.path()] : undefined;
  const cost = path ? ruledWalk(model, options, path) : Infinity;
  if (isShortest) expectCost(cost, least, options);
  else expect(cost < Infinity).toBe(least < Infinity);
  if (!path) return;
  expect(options.start).toContainEqual(path[0]);
  expect(options.goal).toContainEqual(path.at(-1));
  if (state.cost !== undefined) expectCost(state.cost, cost, {});
}

test.each(ENGINES.map((engine) => [engine.name, engine]))(
  '%s is right under every feature that it names',
  (name, engine) => {
    const met = new Set();
    let settled = 0;
    for (const question of questionsFor(engine)) {
      const state = runToEnd(new Attempts(question.problem, engine));
      expect(state.engine).toBe(name);
      if (state.status === 'gave-up') continue;
      if (++settled > RUNS) break;
      for (const feature of question.problem.features) met.add(feature);
      if (question.purpose?.endsWith('Field')) expectRightField(state.costTree(), question);
      else expectRightPath(state, question, !engine.solvers?.includes('greedy'));
    }
    const named = engine.features === 'all' ? FEATURES : engine.features;
    expect(named.filter((feature) => !met.has(feature))).toEqual([]);
  },
);

test('a feature that an engine does not name rules it out', () => {
  const [{ grid, start, goal }] = fc.sample(puzzles({ ends: 1 }), { numRuns: 1, seed: 1 });
  const problem = readProblem(grid, {}, { start, goal });
  problem.features.push('a rule of the future');
  const takers = ENGINES.filter((engine) => takes(engine, problem));
  expect(takers.map(({ name }) => name)).toEqual(['dijkstra', 'a-star']);
});

test.each([
  ['striped-bfs', 'breadth-first', puzzles({ side: 30 })],
  ['dense-dijkstra', 'dijkstra', puzzlesFor(solvers.dijkstra, { noZero: true })],
  ['dense-greedy', 'greedy', puzzlesFor(solvers.greedy)],
  ['dense-a-star', 'a-star', puzzlesFor(solvers.astar, { noZero: true })],
])('%s takes the steps of %s, to the same path', (tuned, plain, questions) => {
  fc.assert(
    fc.property(questions, ({ grid, start, goal, diagonal }) => {
      const [ours, theirs] = [tuned, plain].map((name) => {
        const run = search(grid, { start, goal, diagonal, solver: alone(name) });
        const steps = [...run];
        expect(run.result.engine).toBe(name);
        return [steps, run.result.path && [...run.result.path]];
      });
      expect(ours).toEqual(theirs);
    }),
  );
});

test('a result names the engine that answered, and a solver without one names itself', () => {
  const [{ grid, start, goal }] = fc.sample(puzzles({ ends: 1 }), { numRuns: 1, seed: 1 });
  const engineOf = (options) => solve(grid, { start, goal, ...options }).engine;
  expect(engineOf({ solver: solvers.bfs })).toBe('striped-bfs');
  expect(engineOf({ solver: solvers.bfs, maxCost: 5 })).toBe('breadth-first');
  expect(engineOf({ solver: solvers.dfs })).toBe('dfs');
});

test('the docs list every row, and no other', () => {
  const page = readFileSync(new URL('../../../docs/auto.md', import.meta.url), 'utf8');
  const listed = page.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  expect(listed.sort()).toEqual(ENGINES.map(({ name }) => name).sort());
});

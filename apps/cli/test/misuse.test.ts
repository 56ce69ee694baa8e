// Calls every public function of every package rightly, and then with each part replaced by junk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as agents from '@mazeworks/agents';
import * as anyAngle from '@mazeworks/any-angle';
import * as core from '@mazeworks/core';
import * as disk from '@mazeworks/disk';
import * as generators from '@mazeworks/generators';
import * as io from '@mazeworks/io';
import * as any from '@mazeworks/io/any';
import * as node from '@mazeworks/io/node';
import * as png from '@mazeworks/io/png';
import * as mouse from '@mazeworks/mouse';
import * as parallel from '@mazeworks/parallel';
import * as print from '@mazeworks/print';
import * as render from '@mazeworks/render';
import { afterAll, expect, test } from 'vitest';
import { at, tileWorld } from '../../../packages/core/test/support/worlds.js';
import { FIXTURES } from './support.js';

const STORED = `${FIXTURES}stored/walls-v2.maze`;
const file = await disk.MazeFile.open(STORED);
const parts = mkdtempSync(join(tmpdir(), 'mazeworks-'));
afterAll(() => rmSync(parts, { recursive: true }));
const [generated, shard] = [join(parts, 'generated'), { index: 1, count: 1 }];
await disk.generatePart({ rows: 2, cols: 2, seed: 1, parts: generated, shard });
/** Junk that is text is a fair name for a folder, which must not be made here. */
const inScratch = (call) => (options) =>
  call(options?.parts === 'junk' ? { ...options, parts } : options);
const { Grid, MazeError } = core;
const grid = () => tileWorld('../..').grid;
const walled = () => Grid.walled({ rows: 2, cols: 2 });
const cell = at(0, 0);
const path = [cell, at(0, 1)];
const maze = {
  grid: walled(),
  starts: [cell],
  goals: [at(1, 1)],
  openings: [{ ...cell, side: 'west' }],
};
const frame = { resolution: 1, origin: { x: 0, y: 0, yaw: 0 }, rows: 2 };
const route = { start: cell, goal: [at(0, 1)], diagonal: true };
const question = { ...route, solver: core.astar, heuristic: 'octile', nearest: true };
const rules = {
  unitSize: 1,
  wrap: true,
  blocked: [at(1, 1)],
  portals: [{ from: cell, to: at(1, 0), cost: 2 }],
  oneWay: [{ cell, direction: 'east' }],
};
const ruled = { ...route, ...rules, turnCost: 1, heading: 'east', via: path, viaOrder: 'best' };
const flow = core.flowField(grid(), route);
const states = {
  starts: [0],
  next: (n) => [[`${n}!`, 1]],
  isGoal: (n) => n === '0!',
  key: String,
  estimate: () => 0,
  maxStates: 9,
};
const recipe = {
  rows: 2,
  cols: 2,
  seed: 1,
  braid: 0.5,
  entrances: 1,
  exits: 1,
  maxWeight: 2,
  mask: grid(),
  pick: { newest: 1 },
  farthest: false,
};
const drawing = {
  path,
  paths: [path],
  visited: path,
  cellSize: 8,
  colors: { wall: '#000' },
  heat: core.distanceField(grid(), route),
};
const reading = {
  format: 'tiles',
  wall: '#',
  open: '.',
  start: cell,
  goal: path,
  index: 0,
  maxMemory: 1e6,
};
const writing = {
  format: 'json',
  path,
  visited: path,
  paths: [path],
  wallDigit: 1,
  separator: ',',
  metadata: {},
  onLoss() {},
};
const stream = { [Symbol.asyncIterator]: () => new Blob(['..']).stream()[Symbol.asyncIterator]() };
const problem = { bucket: 0, map: 'a.map', rows: 2, cols: 2, start: cell, goal: cell, cost: 0 };
const { growingTree, eller } = generators;
const method =
  (make, name) =>
  (...args) =>
    make()[name](...args);
const preparing = {
  diagonal: true,
  maxMemory: 1e6,
  signal: new AbortController().signal,
  onProgress() {},
};
const run = () => core.search(grid(), route);
const planner = () => new core.Planner(grid());
function answered() {
  const own = planner();
  const request = own.request(route);
  own.advance();
  return request;
}
class Port {
  postMessage() {}
  addEventListener() {}
}
const scene = () => new render.Scene(maze);

const hexagons = generators.generate(growingTree, { shape: 'hex', rows: 2, cols: 2, seed: 1 });
const layout = () => new render.ShapeLayout(hexagons);
const page = { paper: { width: 99, height: 99 }, margin: 5, title: 'x', colors: { wall: '#000' } };

/** Each function with arguments that it takes. */
const CALLS = {
  'Grid.fromMatrix': [Grid.fromMatrix, [[0, 1]], { wall: 1 }],
  'Grid.fromTiles': [Grid.fromTiles, { rows: 1, cols: 2, open: [1, 0] }],
  'Grid.walled': [Grid.walled, { rows: 1, cols: 2 }],
  isOpen: [method(grid, 'isOpen'), cell],
  neighbors: [method(grid, 'neighbors'), cell],
  weightAt: [method(grid, 'weightAt'), cell],
  setWeight: [method(grid, 'setWeight'), cell, 2],
  setWeights: [method(grid, 'setWeights'), [1, 2, 3, 4]],
  setOpen: [method(grid, 'setOpen'), cell, true],
  link: [method(walled, 'link'), ...path],
  unlink: [method(walled, 'unlink'), ...path],
  shareGrid: [core.shareGrid, grid()],
  gridFromShared: [core.gridFromShared, Object.create(core.shareGrid(grid()))],
  solve: [core.solve, grid(), question],
  'solve with rules': [core.solve, grid(), ruled],
  search: [core.search, grid(), question],
  Planner: [(...args) => new core.Planner(...args), grid(), question],
  'Planner.request': [method(planner, 'request'), ruled],
  'Planner.advance': [method(planner, 'advance'), { ms: 1 }],
  isGoodFrom: [method(answered, 'isGoodFrom'), cell],
  replan: [method(answered, 'replan'), question],
  WorkerPlanner: [(...args) => new core.WorkerPlanner(...args), grid(), new Port(), question],
  servePlanners: [core.servePlanners, new Port()],
  plainResult: [core.plainResult, Object.create(core.solve(grid(), route))],
  update: [method(() => core.flowField(grid(), { ...route, lazy: true }), 'update'), { ms: 1 }],
  explain: [core.explain, grid(), ruled],
  nodeAt: [method(() => core.explain(grid(), route), 'nodeAt'), cell],
  adjacent: [method(grid, 'adjacent'), cell],
  advance: [method(run, 'advance'), 1],
  finishAsync: [
    method(run, 'finishAsync'),
    { signal: new AbortController().signal, sliceMs: 1, onProgress() {} },
  ],
  Searcher: [(...args) => new core.Searcher(...args), grid()],
  'Searcher.solve': [method(() => new core.Searcher(grid()), 'solve'), question],
  solveStates: [core.solveStates, { ...states, starts: new Set(states.starts) }],
  searchStates: [core.searchStates, { ...states, starts: new Set(states.starts) }],
  prepare: [core.prepare, grid(), preparing],
  prepareAsync: [core.prepareAsync, grid(), preparing],
  loadIndex: [core.loadIndex, grid(), core.prepare(grid()).toBytes().buffer],
  'PathIndex.distance': [method(() => core.prepare(grid()), 'distance'), ...path],
  'PathIndex.path': [method(() => core.prepare(grid()), 'path'), ...path],
  adjacencyList: [core.adjacencyList, grid(), { diagonal: true }],
  analyze: [core.analyze, maze, { diagonal: true }],
  borderGoals: [core.borderGoals, { grid: maze.grid, starts: path, openings: maze.openings }],
  checkPath: [core.checkPath, grid(), new Set(path), route],
  countShortestPaths: [core.countShortestPaths, grid(), route],
  shortestPaths: [core.shortestPaths, grid(), route],
  simplePaths: [core.simplePaths, grid(), route],
  distanceField: [core.distanceField, grid(), { start: cell, diagonal: true }],
  'a range': [core.distanceField, grid(), { start: cell, maxCost: 2, ...rules }],
  flowField: [core.flowField, grid(), { goal: path, diagonal: true, ...rules }],
  'FlowField.costAt': [flow.costAt, cell],
  'FlowField.next': [flow.next, cell],
  smooth: [core.smooth, grid(), new Set(path)],
  lineOfSight: [core.lineOfSight, grid(), ...path],
  'checkPath with rules': [core.checkPath, grid(), new Set(path), ruled],
  'DistanceField.at': [drawing.heat.at, cell],
  'DistanceField.pathTo': [drawing.heat.pathTo, cell],
  exitDistances: [core.exitDistances, { grid: maze.grid, starts: path }, { diagonal: true }],
  farthestCells: [core.farthestCells, grid(), { start: cell, approximate: true }],
  generate: [generators.generate, growingTree, recipe],
  carve: [generators.carve, growingTree, recipe],
  estimateMemory: [
    generators.estimateMemory,
    generators.obstacles,
    { rows: 2, cols: 2, density: 0.5 },
  ],
  generateBatch: [
    generators.generateBatch,
    growingTree,
    {
      ...recipe,
      count: 1,
      minMoves: 0,
      maxMoves: 9,
      minDifficulty: 0,
      maxDifficulty: 9,
      byDifficulty: true,
      lastRows: 2,
    },
  ],
  'a split of shapes': [
    generators.generateBatch,
    growingTree,
    { shape: 'hex', levels: 2, rows: 3, cols: 3, count: 1, split: 'test' },
  ],
  generateRows: [generators.generateRows, eller, { rows: 2, cols: 2, seed: 1 }],
  canStream: [generators.canStream, eller, Object.create({})],
  parse: [io.parse, '..', reading],
  parseStream: [io.parseStream, Object.create(stream), { ...reading, byteLength: 2, onSize() {} }],
  parseAny: [any.parseAny, '..', reading],
  scaleMap: [io.scaleMap, grid(), { rows: 3, cols: 3 }],
  parseMask: [png.parseMask, '..'],
  parsePairs: [io.parsePairs, '0,0 1,1'],
  tileAt: [(point) => io.tileAt(frame, point), { x: 1, y: 1 }],
  pointOf: [(tile) => io.pointOf(frame, tile), cell],
  checkFit: [print.checkFit, { rows: 2, cols: 2, shape: 'hex', levels: 2 }, { perPage: 2 }],
  parseScenario: [io.parseScenario, 'version 1'],
  formatScenario: [io.formatScenario, [problem]],
  format: [io.format, maze, writing],
  formatChunks: [
    io.formatChunks,
    { rows: 1, cols: 1, starts: [cell], goals: [], exitRows: new Set([new Uint8Array(1)]) },
    { format: 'walls' },
  ],
  encodePng: [png.encodePng, render.raster(maze), maze],
  saveFile: [
    (path, chunks) => node.saveFile(path === 'junk' ? '/dev/null' : path, chunks),
    '/dev/null',
    new Set(['text']),
  ],
  arrayChunks: [
    (...args) => [...node.arrayChunks(...args)],
    new Set([{ ...maze, path: run().finish().path }]),
    { format: 'npz', count: 1 },
  ],
  pdf: [print.pdf, maze, { ...page, caption: 'x', path }],
  pdfBook: [
    print.pdfBook,
    new Set([hexagons]),
    { ...page, perPage: 2, keysPerPage: 2, solutions: true, caption: String, keyCaption: String },
  ],
  ShapeLayout: [(...args) => new render.ShapeLayout(...args), Object.create(hexagons), 9],
  'ShapeLayout.centre': [method(layout, 'centre'), cell],
  'ShapeLayout.outline': [method(layout, 'outline'), cell],
  'ShapeLayout.pathLines': [method(layout, 'pathLines'), path],
  Plane: [(...args) => new anyAngle.Plane(...args), grid(), { radius: 0.25 }],
  'Plane.solve': [
    method(() => new anyAngle.Plane(grid()), 'solve'),
    { start: { x: 0, y: 0 }, goal: { x: 2, y: 1.5 }, nearest: true },
  ],
  'Plane.nearest': [method(() => new anyAngle.Plane(grid()), 'nearest'), { x: 0, y: 0 }],
  'svg with points': [render.svg, maze, { points: [{ x: 0, y: 0 }], radius: 0.25 }],
  planAgents: [
    agents.planAgents,
    grid(),
    {
      agents: [{ start: cell, goal: at(1, 1) }],
      seed: 1,
      improveMs: 0,
      timeLimitMs: 99,
      maxMemory: 1e6,
    },
  ],
  searchAgents: [agents.searchAgents, grid(), { agents: [], signal: new AbortController().signal }],
  checkPlan: [agents.checkPlan, grid(), [path]],
  Crowd: [(...args) => new agents.Crowd(...args), grid(), { seed: 1 }],
  'Crowd.add': [method(() => new agents.Crowd(grid()), 'add'), { start: cell, goal: at(1, 1) }],
  'Crowd.unitAt': [method(() => new agents.Crowd(grid()), 'unitAt'), cell],
  'svg with a plan': [render.svg, maze, { plan: [path] }],
  'terminalFrame with agents': [render.terminalFrame, scene(), { agents: path }],
  explore: [mouse.explore, grid(), { start: cell, goal: [at(1, 1)] }],
  mouseCommands: [(ends) => void mouse.mouseCommands(ends), {}],
  Simulator: [(...args) => new mouse.Simulator(...args), grid(), { start: cell, goal: cell }],
  'Simulator.execute': [method(() => new mouse.Simulator(grid()), 'execute'), 'wallFront'],
  'svg with knowledge': [
    render.svg,
    maze,
    {
      knowledge: {
        grid: walled(),
        notes: [{ cell, color: '#123', text: 'x' }],
        robot: { cell, heading: 'east' },
      },
    },
  ],
  isSameFile: [node.isSameFile, 'a', 'b'],
  svg: [render.svg, maze, { ...drawing, title: 'x' }],
  'svg with rules': [render.svg, { ...maze, grid: grid(), openings: [] }, { path, rules }],
  svgChunks: [render.svgChunks, maze, drawing],
  raster: [render.raster, maze, drawing],
  Scene: [(...args) => new render.Scene(...args), maze],
  'Scene.apply': [method(scene, 'apply'), { action: 'visit', cell, moves: [] }],
  'Scene.finish': [method(scene, 'finish'), path],
  terminalFrame: [render.terminalFrame, scene(), { color: true }],
  terminalFrameSize: [render.terminalFrameSize, grid()],
  terminalLegend: [render.terminalLegend, { color: true }],
  'MazeFile.open': [
    async (path, options) =>
      (await disk.MazeFile.open(path === 'junk' ? STORED : path, options)).close(),
    STORED,
    { maxMemory: 1e8, scratch: tmpdir(), signal: new AbortController().signal, onProgress() {} },
  ],
  'MazeFile.sizeOf': [(path) => disk.MazeFile.sizeOf(path === 'junk' ? STORED : path), STORED],
  'MazeFile.solve': [
    method(() => file, 'solve'),
    { start: cell, goal: [cell], threads: 1, onProgress() {} },
  ],
  'MazeFile.reduce': [inScratch((options) => file.reduce(options)), { parts, shard, threads: 1 }],
  generatePart: [inScratch(disk.generatePart), { rows: 2, cols: 2, seed: 1, parts, shard }],
  joinParts: [inScratch(disk.joinParts), { rows: 2, cols: 2, seed: 1, parts: generated }],
  'MazeFile.checkPath': [
    method(() => file, 'checkPath'),
    new Set(path),
    { start: cell, goal: [cell] },
  ],
  'MazeFile.window': [method(() => file, 'window'), { row: 0, col: 0, rows: 1, cols: 2 }],
  generateTiledRows: [parallel.generateTiledRows, { rows: 2, cols: 2, seed: 1, threads: 1 }],
  ParallelSolver: [(...args) => new parallel.ParallelSolver(...args), { threads: 1, eager: false }],
  'ParallelSolver.solve': [
    method(() => new parallel.ParallelSolver(), 'solve'),
    grid(),
    { ...route, onProgress() {} },
  ],
};

/** No argument takes these. */
const NEVER_RIGHT = [NaN, Symbol('junk')];
/** Some arguments take these, and the others must not let them through to a TypeError. */
const SOMETIMES_RIGHT = [
  undefined,
  null,
  false,
  -1,
  0.5,
  'junk',
  {},
  [],
  [null],
  { x: 1, y: 1 },
  () => {},
  1n,
];

/** Every copy of a value with one part replaced, down through arrays and plain objects. */
function* spoiled(value, junk, place) {
  yield [place, junk];
  const isPlain =
    Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || 'summary' in value || 'pathTo' in value) return;
  for (const [key, part] of Object.entries(value)) {
    for (const [where, copy] of spoiled(part, junk, `${place}.${key}`))
      yield [where, Array.isArray(value) ? value.with(key, copy) : { ...value, [key]: copy }];
  }
}

async function outcomeOf(call, args) {
  try {
    const result = await call(...args);
    if (typeof result?.next === 'function') Array.from(result);
    return 'accepted';
  } catch (error) {
    return error instanceof MazeError ? 'refused' : String(error);
  }
}

test.each(Object.entries(CALLS))('%s meets junk with a MazeError', async (_, [call, ...args]) => {
  expect(await outcomeOf(call, args)).toBe('accepted');
  const faults = [];
  for (const junk of [...NEVER_RIGHT, ...SOMETIMES_RIGHT]) {
    for (const [place, copy] of [...spoiled(args, junk, 'arguments')].slice(1)) {
      const outcome = await outcomeOf(call, copy);
      const isFine =
        outcome === 'refused' || (outcome === 'accepted' && !NEVER_RIGHT.includes(junk));
      if (!isFine) faults.push(`${place} = ${String(junk)}: ${outcome}`);
    }
  }
  expect(faults).toEqual([]);
});

test('every exported function is among those called', () => {
  const exported = [
    agents,
    anyAngle,
    core,
    disk,
    generators,
    io,
    any,
    mouse,
    node,
    png,
    parallel,
    print,
    render,
  ].flatMap(Object.entries);
  const missing = exported.filter(
    ([name, value]) => typeof value === 'function' && !(name in CALLS),
  );
  expect(missing.map(([name]) => name).sort()).toEqual([
    'Grid',
    'MazeError',
    'MazeFile',
    'ParseError',
    'PartError',
    'Run',
    'Subprocess',
  ]);
});

test.each([
  [
    () => grid().isOpen({ x: 1, y: 1 }),
    'a cell must be { row, col } with whole numbers, not { x: 1, y: 1 }',
  ],
  [() => grid().setOpen(cell), 'open must be true or false, not undefined'],
  [() => grid().setWeights(), 'weights must be'],
  [() => Grid.fromTiles({ rows: 1, cols: 2, open: ['1', '0'] }), 'open at 0,0 must be a number'],
  [() => Grid.fromTiles({ rows: 1, cols: 2, open: '10' }), 'open must be an array'],
  [() => core.checkPath(grid(), null), 'path must be'],
  [() => core.checkPath(grid(), path, { diagonals: true }), 'use diagonal'],
  [() => core.analyze(maze, { allowDiagonal: true }), 'use diagonal'],
  [() => core.analyze(grid()), 'maze must be { grid, starts, goals }'],
  [() => generators.generate(eller), 'options must be'],
  [() => generators.generate(eller, { rows: 2, cols: 2, Seed: 1 }), 'use seed'],
  [() => generators.generate(eller, { width: 2, height: 2 }), 'use cols'],
  [() => io.parse('..', { walls: '#' }), 'use wall'],
  [() => io.format(maze), 'options must be'],
  [() => render.svg(maze, { cellsize: 9 }), 'use cellSize'],
  [() => render.svg(maze, { path: [at(9, 9)] }), 'off the grid'],
])('the error names the argument: %#', (misuse, message) => {
  expect(misuse).toThrow(MazeError);
  expect(misuse).toThrow(message);
});

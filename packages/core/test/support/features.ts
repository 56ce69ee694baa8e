// Questions that use chosen features, so that a test can follow the table of engines.
import { Grid } from '@mazeworks/core';
import { allCells, randomTileWorld, randomWallWorld, worldOf } from './worlds.js';

const pickWith = (random) => (items) => items[Math.floor(random() * items.length)];

export const FEATURES = `shape thinWalls weights wideWeights freeGround diagonal cut-corners squeeze
  wrap blocked costs unitSize oneWay portals portalCosts turnCost via severalEnds noGoal barredGoals maxCost
  heuristic explain distanceField flowField`.split(/\s+/);

/** Hexagons, triangles or two floors, as tiles or with thin walls. */
export function shapedGrid(size, blocked, isThin, random) {
  const layout = pickWith(random)([{ shape: 'hex' }, { shape: 'triangle' }, { levels: 2 }]);
  const rows = layout.levels ? 2 * Math.ceil(size.rows / 2) : size.rows;
  const plan = { rows, cols: Math.max(2, size.cols), ...layout };
  if (!isThin)
    return Grid.fromTiles({ ...plan, open: allCells(plan).map(() => +(random() >= blocked)) });
  const grid = Grid.walled(plan);
  for (const cell of allCells(grid))
    for (const other of grid.adjacent(cell))
      if (random() >= Math.sqrt(blocked)) grid.link(cell, other);
  return grid;
}

export function worldWith(features, size, random) {
  const blocked = pickWith(random)([0, 0.1, 0.25, 0.4]);
  const isThin = features.includes('thinWalls');
  if (features.includes('shape')) return worldOf(shapedGrid(size, blocked, isThin, random));
  return (isThin ? randomWallWorld : randomTileWorld)(size, blocked, random);
}

/** Each draws one weight. The nearly even ones crowd a bucket queue. */
const WEIGHTS = {
  weights: [
    [1, 2, 9],
    [1, 1, 1, 1, 5],
    [200, 255],
    [3, 4],
  ].map((all) => (random) => pickWith(random)(all)),
  wideWeights: [
    (random) => 0.1 + 3 * random(),
    (random) => 1 + random() / 1000,
    (random) => 1000 + Math.floor(11 * random()),
    (random) => 10 ** Math.floor(6 * random()),
  ],
  freeGround: [[0], [0, 1], [0, 0, 0, 255], [0, 0.5, 2]].map(
    (all) => (random) => pickWith(random)(all),
  ),
};

/** Sets the grid's weights, and returns options for `solve`. Chance may drop a feature, or add one. */
export function optionsWith(features, grid, anyCell, random) {
  const pick = pickWith(random);
  const has = (feature) => features.includes(feature);
  const some = (make) => Array.from({ length: pick([1, 2, 3]) }, make);
  const weight = pick(WEIGHTS[['freeGround', 'wideWeights', 'weights'].find(has)] ?? []);
  grid.setWeights(
    weight ? new Float64Array(grid.rows * grid.cols).map(() => weight(random)) : null,
  );
  const ends = () => (has('severalEnds') ? some(anyCell) : [anyCell()]);
  const [start, goal] = [ends(), ['noGoal', 'distanceField', 'flowField'].some(has) ? [] : ends()];
  const portal = () => ({
    from: anyCell(),
    to: anyCell(),
    cost: has('portalCosts') ? pick([0, 2.5]) : 1,
  });
  const anywhere = {
    blocked: has('barredGoals') ? goal : has('blocked') && some(anyCell),
    costs:
      has('costs') &&
      Object.fromEntries(
        some(() => [grid.weightAt(anyCell()), pick([0.5, 1, 7, Infinity, Infinity])]),
      ),
    portals: (has('portals') || has('portalCosts')) && some(portal),
    via: has('via') && goal.length > 0 && some(anyCell),
    maxCost: has('maxCost') && pick([0, 3, 8.5, 40]),
  };
  const onSquares = {
    diagonal: ['squeeze', 'cut-corners'].find(has) ?? (has('diagonal') && 'no-cutting'),
    wrap: has('wrap') && grid.kind === 'tiles' && pick([true, 'horizontal', 'vertical']),
    unitSize: has('unitSize') && pick([2, 2, { rows: 1, cols: 2 }, { rows: 2, cols: 1 }]),
    oneWay: has('oneWay') && some(() => ({ cell: anyCell(), direction: pick(['north', 'east']) })),
    turnCost: has('turnCost') && !has('flowField') && pick([0.5, 1, 3, 1000]),
    heuristic: has('heuristic') && 'euclidean',
  };
  const rules = Object.entries({ ...anywhere, ...(!has('shape') && onSquares) });
  return { start, goal, ...Object.fromEntries(rules.filter(([, value]) => value !== false)) };
}

// What the page shows is true, and all of it can be reached.
import { carve, generate, generators } from '@mazeworks/generators';
import { parse } from '@mazeworks/io';
import { ShapeLayout } from '@mazeworks/render';
import { expect, test } from 'vitest';
import { at } from '../../../packages/core/test/support/worlds.js';
import {
  colorNameAt,
  goToStep,
  linkOf,
  locator,
  paste,
  PHONE,
  press,
  save,
  setField,
  startEmpty,
  story,
  textOf,
  useBrowser,
  useTool,
} from './support.js';

const visit = useBrowser('chromium');

/** Where the middle of a line of a layout is on the page. */
async function shapeLocator(page, maze) {
  const layout = new ShapeLayout(maze, 32);
  const place = await locator(page, layout.height / 32, layout.width / 32);
  return { layout, toPage: ([x, y]) => place(y / 32 - 0.5, x / 32 - 0.5) };
}

async function watchCarving(link, step) {
  const page = await visit(`${link}&braid=0`);
  await page.getByLabel('Speed').fill('0');
  await press(page, 'Watch it carve');
  await goToStep(page, step);
  return page;
}

test('a wrapped move is drawn at both edges, pointed to, and counted once', async () => {
  const page = await visit();
  await paste(page, '.......\nS.....E\n.......');
  await page.getByText('Rules for games').click();
  for (const label of ['Wrap edges', 'Flow field']) await page.getByLabel(label).check();
  await story(page).toContain('path of 1 move');
  const place = await locator(page, 3, 7);
  const colorAt = (row, col) => expect.poll(() => colorNameAt(page, place(row, col)));
  await colorAt(1, -0.45).toBe('path');
  await colorAt(1, 6.45).toBe('path');
  await paste(page, '#######\n.S...#E\n#######');
  await story(page).toBe('There is no path.');
  await textOf(page, '#notice').toContain('does not use “Wrap edges”');
  await page.getByLabel('Wrap edges').check();
  await story(page).toContain('path of 2 moves');
  // The barbs of an arrow lie behind its tip, which is to the west here.
  await page.locator('#restart').press('Enter');
  await colorAt(1.11, -0.085).toBe('muted');
  await colorAt(1.11, 0.085).toBe('floor');
  await paste(page, 'S...\n..E.\n....');
  await textOf(page, '#notice').toContain('3 by 4');
  await page.getByLabel('Wrap edges').check();
  await goToStep(page, 1);
  await story(page).toBe(
    'Step 1: visited row 0, column 0, which leads north, east, south or west.',
  );
});

test('under every rule, a finished search lists the cells that still wait', async () => {
  const page = await visit();
  const rules = [
    'wrap',
    'blocked=0.1',
    'portals=0.0:3.3',
    'oneWay=0.0:south',
    'turnCost=1',
    'via=2.2',
  ];
  for (const [at, rule] of rules.entries()) {
    await page.evaluate(
      (hash) => (location.hash = hash),
      `generator=terrain&seed=2&rows=12&cols=${12 + at}&solvers=astar&${rule}`,
    );
    await textOf(page, '#command').toContain(`--cols ${12 + at}`);
    await story(page).toContain('Found');
    await textOf(page, 'caption').toMatch(/next/);
  }
});

test.each([
  [
    'right-hand',
    'S..\n#.#\n#.E',
    3,
    'Went to row 1, column 1, because the way to its right was open.',
  ],
  [
    'left-hand',
    'S..\n#.#\n#.E',
    4,
    'Back at row 0, column 1, because it was in a dead end, so it turned round.',
  ],
  [
    'left-hand',
    'S...\n#.##\n#.E#',
    6,
    'Back at row 0, column 1, because it had a wall on its left, and the way ahead was open.',
  ],
  [
    'tremaux',
    'S.#E\n..#.',
    6,
    'Back at row 1, column 0, because a new passage had led to a cell that it knew.',
  ],
])('%s gives its own reason in %j', async (solver, maze, step, reason) => {
  const page = await visit(`solvers=${solver}`);
  await paste(page, maze);
  await textOf(page, '#notice').toContain('Read');
  await goToStep(page, step);
  await textOf(page, '#why').toBe(reason);
});

test("Wilson's first cell is marked, hunt-and-kill's scan is shown, and a tile is dug", async () => {
  const wilson = await watchCarving('generator=wilson&rows=5&cols=5', 0);
  const middle = (await locator(wilson, 5, 5))(2, 2);
  await expect.poll(() => colorNameAt(wilson, middle)).toBe('start');
  await textOf(wilson, '#legend').toContain('The first cell');

  const steps = (name) => [...carve(generators[name], { rows: 5, cols: 5, seed: 1 })];
  const scan = steps('hunt-and-kill').findIndex(({ scannedFrom }) => scannedFrom);
  const hunt = await watchCarving('generator=hunt-and-kill&rows=5&cols=5', scan + 1);
  await story(hunt).toContain('was stuck, scanned from row 0, column 0, and opened a way');
  const corner = (await locator(hunt, 5, 5))(0.3, 0.3);
  expect(await colorNameAt(hunt, corner)).toMatch(/^#f/);

  const { row, col } = steps('tiled-backtracker')[2].cell;
  expect([row, col]).not.toEqual([0, 2]);
  const tiled = await watchCarving('generator=tiled-backtracker&rows=5&cols=5', 3);
  await story(tiled).toBe(`Step 3: opened a way at row ${row}, column ${col}.`);
});

test('rule tools mark S and G, and the page says why no path can exist', async () => {
  const page = await visit();
  await startEmpty(page, 4, 5, 'Tiles');
  await page.getByText('Rules for games').click();
  await setField(page, 'Unit size', 2);
  await story(page).toBe('There is no path, because the unit does not fit at the goal.');
  await setField(page, 'Unit size', 1);
  await useTool(page, 'Portal');
  const place = await locator(page, 4, 5);
  for (const cell of [place(0, 0), place(3, 4)]) await page.mouse.click(...cell);
  await story(page).toContain('path of 1 move,');
  await useTool(page, 'Block');
  await page.mouse.click(...place(3, 4));
  await story(page).toBe('There is no path, because the goal is blocked.');
});

test('levels have their own size, stairs that can be edited, and tools that work or say why not', async () => {
  const maze = generate(generators.prim, { rows: 2, cols: 3, levels: 2, seed: 1 });
  const page = await visit('generator=prim&rows=2&cols=3&levels=2&seed=1&braid=0&via=1.1');
  await textOf(page, '#legend').toContain('Stairs');
  expect(await page.getByRole('radio', { name: 'One-way' }).isDisabled()).toBe(true);
  expect(await page.getByLabel('Diagonals').isDisabled()).toBe(true);
  await textOf(page, '#shape-hint').toContain('need square cells on one level');
  await useTool(page, 'Stairs');
  const { layout, toPage } = await shapeLocator(page, maze);
  const cells = [at(0, 0), at(0, 1)];
  for (const cell of cells) await page.mouse.click(...toPage(layout.centre(cell)));
  const stairsIn = ({ grid }) => cells.map((it) => grid.neighbors(it).some(({ row }) => row === 2));
  expect(stairsIn(parse((await save(page, 'Text')).bytes))).toEqual(
    stairsIn(maze).map((it) => !it),
  );
  await textOf(page, '#maze-summary').toContain('2 levels, each 2 by 3 cells');
  await useTool(page, 'Block');
  const [x, y] = toPage(layout.centre(at(1, 0)));
  await page.mouse.click(x, y);
  await expect.poll(() => linkOf(page)).toContain('blocked=1.0');
  expect(await colorNameAt(page, [x + 20, y + 12])).toBe('muted');
});

test('the innermost spokes of a circle can be clicked along their length', async () => {
  const maze = generate(generators.backtracker, { shape: 'circle', rows: 4, seed: 1 });
  const page = await visit('shape=circle&rows=4&seed=1&braid=0');
  await story(page).toContain('Found');
  const { layout, toPage } = await shapeLocator(page, maze);
  const spokes = [0, 1, 2, 3].map((col) => [at(1, col), at(1, (col + 1) % 4)]);
  const isOpen = (grid) =>
    spokes.map(([a, b]) => grid.neighbors(a).some((it) => it.row === 1 && it.col === b.col));
  for (const [tool, expected] of [
    ['Draw', false],
    ['Erase', true],
  ]) {
    await useTool(page, tool);
    for (const [index, spoke] of spokes.entries()) {
      const [a, b] = layout.sideBetween(...spoke);
      const share = 0.2 + 0.2 * index;
      await page.mouse.click(...toPage(a.map((it, axis) => it + share * (b[axis] - it))));
    }
    expect(isOpen(parse((await save(page, 'Text')).bytes).grid)).toEqual(Array(4).fill(expected));
  }
  await textOf(page, '#maze-summary').toContain('A circle of 4 rings');
});

test('a link with rules opens their panel, and the racers that are added can run', async () => {
  const page = await visit('rows=6&cols=6&maxWeight=5&solvers=dijkstra&blocked=2.2&turnCost=1');
  await page.getByLabel('Turn cost').waitFor();
  for (let times = 0; times < 3; times++) await press(page, 'Add a solver to race');
  await textOf(page, '#notice').toContain('No other solver can run');
  const counts = await page.locator('.counts').allTextContents();
  expect(counts.map((text) => /engine \S+$/.test(text))).toEqual([true, true, true]);
});

test('a flow field that is refused leaves the heat map, and a racer says why on a phone', async () => {
  const page = await visit('rows=6&cols=6&heat&flow&via=3.3&solvers=bfs,dfs', PHONE);
  await textOf(page, '#notice').toContain('There is no flow field');
  await textOf(page, '#legend').toContain('Distance from the start');
  expect(await page.getByText('dfs cannot honour “Via”').first().isVisible()).toBe(true);
});

test('no notice, legend or story resizes the canvas', async () => {
  const page = await visit('rows=9&cols=9&step=3');
  await story(page).toMatch(/^Step 3/);
  const box = await page.locator('canvas').boundingBox();
  await page.evaluate(
    (hash) => (location.hash = hash),
    `heat&${'unknown-field-name=1&'.repeat(30)}`,
  );
  await textOf(page, '#legend').toContain('Distance');
  await textOf(page, '#notice').toContain('Ignored');
  expect(await page.locator('canvas').boundingBox()).toEqual(box);
});

test('on a phone the maze, the transport, the notice and the reason stay in view together', async () => {
  const page = await visit('solvers=astar&via=3.3&nonsense&step=9', PHONE);
  const expectInView = async () => {
    for (const selector of ['.transport', 'canvas', '#why', '#notice']) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect([selector, y >= 0 && x + width <= 390 && y + height <= 660]).toEqual([selector, true]);
    }
  };
  await textOf(page, '#why').toContain('because');
  await expectInView();
  await page.getByLabel('Speed').fill('0');
  await press(page, 'Watch it carve');
  await textOf(page, '.counts').toContain('Carving');
  await expectInView();
  await startEmpty(page, 5, 5, 'Tiles');
  await expectInView();
  await paste(page, 'S..E');
  await story(page).toContain('path of 3 moves');
  await expectInView();
});

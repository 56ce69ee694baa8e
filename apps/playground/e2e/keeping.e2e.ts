// Nothing is lost: in a saved file, between tabs, or by Cancel and Back.
import { generate, generators } from '@mazeworks/generators';
import { format } from '@mazeworks/io';
import { expect, test } from 'vitest';
import {
  colorNameAt,
  drop,
  goToStep,
  linkOf,
  locator,
  openTab,
  paste,
  press,
  reload,
  save,
  setField,
  story,
  textOf,
  useBrowser,
  useTool,
} from './support.js';

const visit = useBrowser('chromium');
const outcomeOf = async (page) => {
  await story(page).toContain('Found');
  return (await page.locator('.step').textContent()).split(', after')[0];
};
const rulesIn = async (page) => {
  await press(page, 'Copy link');
  await textOf(page, '#notice').toMatch(/Link copied|Copy the link/);
  return (await linkOf(page)).replace(/.*solvers=\w+|&maze=.*/g, '');
};
/** A worker that never answers stands for a long wait. */
const stallWorkers = (page) => page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
const valueOf = (page, label) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).inputValue());

test.each([
  [
    'generator=terrain&rows=12&cols=12&seed=2&solvers=astar&diagonal&wrap&turnCost=2&heading=south&portals=0.0:6.6&oneWay=11.11:west',
    ['Text', 'SVG', 'PNG', '.maze'],
  ],
  ['generator=terrain&rows=6&cols=6&seed=1&unitSize=2&wrap&via=0.2', ['json']],
  ['shape=hex&rows=5&cols=5&maxWeight=9&portals=0.0:3.3&blocked=0.4', ['SVG']],
])('the maze of %s reopens with its rules and its cost', async (link, labels) => {
  const [page, other] = [await visit(link), await visit('solvers=astar&via=1.1')];
  const [outcome, rules] = [await outcomeOf(page), await rulesIn(page)];
  for (const label of labels) {
    await paste(other, 'SE');
    await story(other).toContain('path of 1 move,');
    const { name, bytes } = await save(page, label);
    await textOf(page, '#notice').toBe(`Saved ${name}.`);
    await drop(other, bytes);
    await textOf(other, '#notice').not.toContain('1 by 2');
    expect([await outcomeOf(other), await rulesIn(other)]).toEqual([outcome, rules]);
  }
});

test('Save says beforehand what a format loses, offers none that refuses, and finds the path itself', async () => {
  const page = await visit('rows=6&cols=6&seed=2&turnCost=3&step=2');
  await story(page).toMatch(/^Step 2/);
  await press(page, 'Save…');
  await textOf(page, '#save-losses').toContain('keeps the whole maze');
  await page.getByLabel('Save as').selectOption('matrix');
  await textOf(page, '#save-losses').toMatch(/13 by 13 tiles.*lacks “Turn cost”/);
  expect(await page.locator('#save-format option').allTextContents()).not.toContain('maz');
  await page.getByLabel('Save as').selectOption('json');
  await textOf(page, '#save-losses').toContain('no place for a path');
  await press(page, 'Close');
  const early = await save(page, 'walls');
  await press(page, 'Jump to the end');
  await story(page).toContain('Found');
  expect(await save(page, 'walls')).toEqual(early);
  expect(String(early.bytes)).toContain('*');

  await page.getByLabel('Shape').selectOption('hex');
  await textOf(page, '#notice').toContain('“Turn cost” is ignored');
  await press(page, 'Save…');
  const offered = () => page.locator('optgroup option').allTextContents();
  await expect.poll(offered).toContain('json');
  expect(await offered()).not.toContain('walls');
});

test("a setting in an older tab does not replace another's drawing", async () => {
  const older = await visit();
  await paste(older, 'S.E');
  await story(older).toContain('path of 2 moves');
  const newer = await openTab(older);
  await paste(newer, 'S....E');
  await story(newer).toContain('path of 5 moves');
  await reload(newer);
  await older.getByLabel('Heat map').check();
  await expect.poll(() => linkOf(older)).toContain('heat=on');
  await story(await openTab(older)).toContain('path of 5 moves');
});

test('a stored copy that one tab names outlasts the edits of another', async () => {
  const page = await visit('rows=170&cols=170');
  const edit = async () => {
    const before = await linkOf(page);
    for (const key of ['ArrowRight', 'g']) await page.keyboard.press(key);
    await expect.poll(() => linkOf(page), { interval: 5 }).not.toBe(before);
  };
  await story(page).toContain('Found');
  await page.locator('canvas').focus();
  await edit();
  expect(await linkOf(page)).toContain('stored=');
  const outcome = await outcomeOf(page);
  const other = await openTab(page, await linkOf(page));
  await story(other).toContain(outcome);
  // More than the store keeps.
  for (let times = 0; times < 32; times++) await edit();
  await other.reload();
  await story(other).toContain(outcome);
});

test('Ctrl+Z in a number field undoes the typing, and not the last wall', async () => {
  const page = await visit();
  await paste(page, 'S.E');
  await useTool(page, 'Draw');
  await page.mouse.click(...(await locator(page, 1, 3))(0, 1));
  await story(page).toBe('There is no path.');
  await useTool(page, 'Weight');
  await page.getByLabel('Cost to enter').pressSequentially('7');
  await page.keyboard.press('Control+z');
  await valueOf(page, 'Cost to enter').toBe('5');
  await story(page).toBe('There is no path.');
});

test.each([
  ['carving', 'generator=aldous-broder', /^Carving/],
  ['overlay', 'generator=sidewinder', /moves/],
  ['search', 'generator=sidewinder&solvers=iddfs', /[1-9].* visited$/],
])(
  'Cancel in the %s of 2048 by 2048 brings back the small maze at its step',
  async (_, link, phase) => {
    const page = await visit(`${link}&braid=0&heat&step=7`);
    await textOf(page, '#legend').toContain('Distance from the start');
    const parts = () => page.locator('.step, #why, #legend').allTextContents();
    const [shown, address] = [await parts(), await linkOf(page)];
    await stallWorkers(page);
    await setField(page, 'Rows', 2048);
    if (phase.source !== '^Carving') await textOf(page, '#command').toContain('--rows 2048');
    await page.keyboard.type('2048');
    await page.keyboard.press('Tab');
    await expect.poll(() => linkOf(page)).toContain('cols=2048');
    await textOf(page, '.counts').toMatch(phase);
    expect(await page.locator('#legend').textContent()).not.toContain('Distance');
    expect(await page.locator('#why').textContent()).not.toBe(shown[1]);
    await press(page, 'Cancel');
    await expect.poll(parts).toEqual(shown);
    await expect.poll(() => linkOf(page)).toBe(address);
    await valueOf(page, 'Rows').toBe('20');
    expect(await page.locator('#undo').getAttribute('aria-disabled')).toBe('true');
  },
);

test('two changes to one size are undone one by one, and marks alone count as a drawing', async () => {
  const page = await visit('rows=8&cols=8&via=0.1');
  await story(page).toContain('Found');
  await useTool(page, 'Block');
  await page.mouse.click(...(await locator(page, 8, 8))(3, 3));
  await expect.poll(() => linkOf(page)).toContain('blocked=3.3');
  for (const rows of ['10', '12']) {
    await page.getByLabel('Rows', { exact: true }).fill(rows);
    await page.keyboard.press('Enter');
    await expect.poll(() => linkOf(page)).toContain(`rows=${rows}`);
    await story(page).toContain('Found');
  }
  await press(page, 'Undo');
  await valueOf(page, 'Rows').toBe('10');
  const fresh = await openTab(page);
  await expect.poll(() => linkOf(fresh)).toContain('blocked=3.3');
});

test('Back during carving goes back one state, and so does Back after Cancel', async () => {
  const page = await visit('seed=1');
  await page.getByLabel('Speed').fill('0');
  await setField(page, 'Seed', 2);
  await expect.poll(() => linkOf(page)).toContain('seed=2');
  const outcome = await outcomeOf(page);
  const carve = async () => {
    await press(page, 'Watch it carve');
    await textOf(page, '.counts').toContain('Carving');
  };
  await carve();
  await page.evaluate(() => history.back());
  await story(page).toContain(outcome);
  await valueOf(page, 'Seed').toBe('2');
  await carve();
  await press(page, 'Cancel');
  await reload(page);
  await page.evaluate(() => history.back());
  await valueOf(page, 'Seed').toBe('1');
});

test('a link that is cancelled stays in the address, and then in the history', async () => {
  const link = 'generator=aldous-broder&rows=4000&cols=4000&step=3';
  const page = await visit(link);
  await press(page, 'Cancel');
  await textOf(page, '#notice').toContain('still holds the link');
  expect(await linkOf(page)).toBe(link);
  await page.getByLabel('Heat map').check();
  await expect.poll(() => linkOf(page)).toContain('rows=20');
  await page.evaluate(() => history.back());
  await textOf(page, '.counts').toContain('Carving with aldous-broder');
});

test('a half-made portal is drawn, and ends with its maze', async () => {
  const page = await visit('rows=4&cols=4&via=0.1');
  await useTool(page, 'Portal');
  const place = await locator(page, 4, 4);
  const mark = () => expect.poll(() => colorNameAt(page, place(2.2, 1.2)));
  await page.mouse.click(...place(2, 1));
  await mark().toBe('current');
  await setField(page, 'Seed', 5);
  await mark().not.toBe('current');
  await page.mouse.click(...place(3, 1));
  await textOf(page, '#notice').toContain('Now pick');
  expect(await rulesIn(page)).toBe('');
});

test("the Open dialog uses the page's labels, and forgets its last file and error", async () => {
  const page = await visit();
  await press(page, 'Open…');
  await page.getByLabel('Pixels a tile').fill('0');
  await drop(page, format(generate(generators.prim, { rows: 3, cols: 3 }), { format: 'binary' }));
  await textOf(page, '#open-error').toMatch(/^“Pixels a tile” must be/);
  await page.getByLabel('Pixels a tile').fill('');
  await page.getByLabel('Which maze').fill('0.5');
  await press(page, 'Open');
  await textOf(page, '#open-error').toMatch(/^“Which maze” must be/);
  await press(page, 'Close');
  await press(page, 'Open…');
  await textOf(page, '#open-error').toBe('');
  await press(page, 'Open');
  await textOf(page, '#open-error').toMatch(/empty|no maze/);
});

test('an edited hex maze keeps its shape for New maze, even after a reload', async () => {
  const page = await visit('shape=hex&rows=5&cols=6');
  await story(page).toContain('Found');
  await page.locator('canvas').press('g');
  await reload(page);
  await textOf(page, '#maze-summary').toContain('drawn or opened');
  await press(page, 'New maze');
  await textOf(page, '#command').toContain('--shape hex --rows 5 --cols 6');
});

test('a racer keeps its step through a solver that ends sooner, and the address keeps it too', async () => {
  const page = await visit();
  await paste(page, 'S...E\n.....\n.....');
  await story(page).toContain('path of 4 moves');
  await goToStep(page, 8);
  await page.getByLabel('Solver', { exact: true }).selectOption('greedy');
  await story(page).toContain('after 5 steps');
  await page.getByLabel('Solver', { exact: true }).selectOption('bfs');
  await story(page).toMatch(/^Step 8:/);
  await reload(page);
  await story(page).toMatch(/^Step 8:/);
});

test('every part of a link that is ignored is named', async () => {
  const page = await visit('rows=9&rows=3&cols=3&wrap&via=9.9&blocked=1.1&step=500');
  await textOf(page, '#notice').toMatch(
    /step=500.*rows=9.*“Via” is ignored.*“Wrap edges” is ignored/,
  );
  expect(await rulesIn(page)).toBe('&blocked=1.1');
});

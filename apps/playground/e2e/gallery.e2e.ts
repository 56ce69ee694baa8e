// The examples, in both browsers and by touch.
import { Plane } from '@mazeworks/any-angle';
import { solve } from '@mazeworks/core';
import { generate, generators } from '@mazeworks/generators';
import { format, parse } from '@mazeworks/io';
import { explore } from '@mazeworks/mouse';
import { describe, expect, test } from 'vitest';
import {
  colorNameAt,
  drag,
  locator,
  paste,
  PHONE,
  press,
  reload,
  save,
  setField,
  story,
  textOf,
  useBrowser,
} from './support.js';

const shown = (value) => value.toLocaleString('en', { maximumFractionDigits: 2 });

async function openExample(page, name) {
  await press(page, 'Examples');
  await page.getByRole('link', { name }).click();
}

async function costIn(page) {
  const { grid, starts, goals } = parse((await save(page, '.maze')).bytes);
  return solve(grid, { start: starts, goal: goals, diagonal: true }).cost;
}

describe.each(['chromium', 'firefox'])('in %s', (browser) => {
  const visit = useBrowser(browser);

  test('the flow field is loaded when it is chosen, and repairs itself under a stroke', async () => {
    const page = await visit();
    const demosLoaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .flatMap(
            ({ name }) => /\/(flow|any-angle|crowd|mouse)-[\w-]{8}\.js/.exec(name)?.[1] ?? [],
          ),
      );
    await textOf(page, '.counts').toMatch(/engine \S+$/);
    expect(await demosLoaded()).toEqual([]);
    await openExample(page, 'A live flow field');
    await story(page).toContain('Draw a wall');
    expect(await demosLoaded()).toEqual(['flow']);
    const before = await page.locator('.counts').textContent();
    const place = await locator(page, 24, 32);
    await drag(page, place(23, 27), place(17, 27));
    await story(page).toMatch(/changed the cost of \d+ of 768 cells/);
    await textOf(page, '.counts').not.toBe(before);
    await textOf(page, '.counts').toContain(`cost ${shown(await costIn(page))} from S`);
    await press(page, 'Undo');
    await textOf(page, '.counts').toContain(before.split('engine')[0]);
    await save(page, 'SVG');
    await textOf(page, '#notice').toBe('Saved terrain-3.svg.');
    await press(page, 'Close the example');
    await story(page).toContain(`cost ${shown(await costIn(page))}`);
  });

  test('the path at any angle follows the radius, beside that on the grid', async () => {
    const page = await visit();
    await openExample(page, 'A path at any angle');
    const { grid, starts, goals } = generate(generators.rooms, { rows: 25, cols: 33, seed: 3 });
    const [start, goal] = [...starts, ...goals].map(({ row, col }) => ({
      x: col + 0.5,
      y: row + 0.5,
    }));
    const { length } = new Plane(grid, { radius: 0.4 }).solve({ start, goal });
    const { cost } = solve(grid, { start: starts, goal: goals, diagonal: true });
    await story(page).toBe(
      `At any angle the path is ${shown(length)} long. The grid's path is ${shown(cost)} long.`,
    );
    await setField(page, 'Radius', 0.9);
    await story(page).toContain('radius 0.9 cannot reach the goal');
    await setField(page, 'Radius', 0);
    await paste(page, 'S....\n.....\n.....\n....E');
    await story(page).toContain('At any angle the path is 5 long');
    await paste(page, format({ ...parse('S.#.E'), rules: { wrap: true } }, { format: 'json' }));
    await story(page).toContain('path of 1 move');
  });

  test('the crowd changes places, and a link holds it', async () => {
    const page = await visit();
    await openExample(page, 'A crowd');
    await story(page).toMatch(/^All have arrived/);
    await setField(page, 'Seed', 1);
    await reload(page);
    await textOf(page, '.counts').toContain('40 agents · 0 on their way');
    await paste(page, ['S.........', ...Array(8).fill('.'.repeat(10)), '.........E'].join('\n'));
    await textOf(page, '#notice').toContain('10 by 10');
    await story(page).toMatch(/^All have arrived/);
    const nearStart = (await locator(page, 10, 10))(1, 1);
    expect(await colorNameAt(page, nearStart)).toBe('goal');
    await press(page, 'Back to the start');
    await expect.poll(() => colorNameAt(page, nearStart)).toBe('start');
    await paste(page, 'S.E');
    await story(page).toContain('no room for 40 agents');
  });

  test('the mouse clears the fog as it explores', async () => {
    const page = await visit();
    await openExample(page, 'A mouse under fog');
    const { grid, starts, goals } = generate(generators.micromouse, {
      rows: 16,
      cols: 16,
      seed: 1,
    });
    const { score } = explore(grid, { start: starts[0], goal: goals }).finish();
    await story(page).toContain(`its score is ${shown(score)}`);
    const aboveStart = (await locator(page, 16, 16))(13.7, 0.3);
    expect(await colorNameAt(page, aboveStart)).toBe('floor');
    await press(page, 'Back to the start');
    await textOf(page, '.counts').toContain('1 of 256 cells sensed');
    expect(await colorNameAt(page, aboveStart)).not.toBe('floor');
  });
});

describe('by touch', () => {
  const visit = useBrowser('chromium');

  test('an example is chosen and drawn on with a finger', async () => {
    const page = await visit('', PHONE);
    await page.getByRole('button', { name: 'Examples' }).tap();
    await page.getByRole('link', { name: 'A live flow field' }).tap();
    await story(page).toContain('Draw a wall');
    const place = await locator(page, 24, 32);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...places) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y]) => ({ x, y })),
      });
    await touch('touchStart', place(23, 27));
    await touch('touchMove', place(17, 27));
    await story(page).toContain('The repair changed');
    await touch('touchEnd');
    await expect.poll(() => colorNameAt(page, place(20, 27))).toBe('wall');
  });
});

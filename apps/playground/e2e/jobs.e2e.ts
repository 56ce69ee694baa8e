// Whole jobs of a map maker and of a teacher, in both browsers.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { solve } from '@mazeworks/core';
import { parse } from '@mazeworks/io';
import { describe, expect, test } from 'vitest';
import { at, allCells } from '../../../packages/core/test/support/worlds.js';
import {
  drag,
  drop,
  linkOf,
  locator,
  paste,
  press,
  reload,
  save,
  setField,
  startEmpty,
  story,
  textOf,
  useBrowser,
  useTool,
} from './support.js';

const MAZE = fileURLToPath(new URL('../../cli/bin/maze.js', import.meta.url));

describe.each(['chromium', 'firefox'])('in %s', (browser) => {
  const visit = useBrowser(browser);

  test('a map is drawn, undone, reloaded, shared, saved and opened again', async () => {
    const page = await visit();
    await startEmpty(page, 5, 7, 'Tiles');
    const place = await locator(page, 5, 7);
    await drag(page, place(4, 3), place(1, 3));
    await drag(page, place(0, 5), place(3, 5));
    await story(page).toContain('path of 10 moves');
    await useTool(page, 'Weight');
    await page.mouse.click(...(await locator(page, 5, 7))(0, 3));
    const solved = 'path of 10 moves, cost 14';
    await story(page).toContain(solved);
    await press(page, 'Undo');
    await story(page).toContain('path of 10 moves, after');
    await page.keyboard.press('Control+y');
    await story(page).toContain(solved);

    await page.getByLabel('Generator').selectOption('prim');
    await textOf(page, '#notice').toContain('Undo brings back');
    await expect.poll(() => linkOf(page)).toContain('generator=prim');
    await page.evaluate(() => history.back());
    await story(page).toContain(solved);
    await paste(page, 'S.E');
    await story(page).toContain('path of 2 moves');
    await press(page, 'Undo');
    await story(page).toContain(solved);
    await textOf(page, '#maze-summary').toContain('5 by 7 tiles');

    await press(page, 'Dark');
    await reload(page);
    await story(page).toContain(solved);
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await story(await visit(await linkOf(page))).toContain(solved);

    const { bytes } = await save(page, 'Text');
    const { grid } = parse(bytes);
    expect(allCells(grid).filter((cell) => grid.isOpen(cell) && grid.weightAt(cell) === 5)).toEqual(
      [at(0, 3)],
    );
    await drop(page, bytes);
    await textOf(page, '#notice').toContain('as tiles');
    await story(page).toContain(solved);
  });

  test('a maze too large for a link survives a reload, and is offered as a file', async () => {
    const page = await visit('rows=300&cols=300');
    await story(page).toContain('Found');
    for (const key of ['ArrowRight', 'ArrowLeft', 'g']) await page.locator('canvas').press(key);
    await story(page).toContain('path of 0 moves');
    await press(page, 'Copy link');
    await textOf(page, '#save-hint').toContain('too large for a link');
    await page.reload();
    await story(page).toContain('path of 0 moves');
    await textOf(await visit(await linkOf(page)), '#notice').toContain(
      'this browser does not hold it',
    );
  });

  test('A* is explained step by step, forwards and back', async () => {
    const page = await visit('solvers=astar');
    await paste(page, '...#.\nS..#E\n.....');
    await story(page).toContain('path of 6 moves');
    const rows = () =>
      expect.poll(() =>
        page
          .locator('#frontier tbody tr')
          .evaluateAll((all) =>
            all.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')),
          ),
      );
    const line = () => textOf(page, '#code [aria-current]');
    await line().toContain('if it is a goal');
    await press(page, 'Back to the start');
    await rows().toEqual(['1,0 none 0 4 4']);
    for (const name of ['Step forward', 'Step forward']) await press(page, name);
    await textOf(page, '#why').toBe(
      'Took row 1, column 1 (g = 1, h = 3, f = 4), because no waiting cell had a lower f.',
    );
    await press(page, 'Step back');
    await rows().toEqual(['1,1 1,0 1 3 4', '2,0 1,0 1 5 6', '0,0 1,0 1 5 6']);
    await line().toContain('queue it');
    await page.mouse.move(...(await locator(page, 3, 5))(2, 0));
    await textOf(page, '#cell').toBe(
      'Row 2, column 0: reached, g = 1, h = 5, f = 6, and its parent is row 1, column 0.',
    );
  });

  test('the command that the page shows makes its maze, in any shape', async () => {
    const page = await visit('rows=6&cols=7&seed=4');
    for (const shape of ['square', 'circle', 'hex']) {
      await page.getByLabel('Shape').selectOption(shape);
      await textOf(page, '#command').toContain(shape === 'square' ? '--rows 6' : shape);
      const words = (await page.locator('#command').textContent()).split(' ').slice(1);
      const made = parse(execFileSync(process.execPath, [MAZE, ...words, '--format', 'json']));
      await story(page).toContain(
        `path of ${solve(made.grid, { start: made.starts, goal: made.goals }).moves} moves`,
      );
      const { grid } = parse((await save(page, 'Text')).bytes);
      const passages = (it) => allCells(it).map((cell) => it.neighbors(cell));
      expect(passages(grid)).toEqual(passages(made.grid));
    }
    await page.locator('canvas').press('1');
    await textOf(page, '#maze-summary').toContain('hex cells, drawn or opened');
  });

  test('movement rules are placed by keyboard, and travel in the link', async () => {
    const page = await visit();
    await startEmpty(page, 4, 6, 'Thin walls');
    await page.getByText('Rules for games').click();
    await useTool(page, 'Portal');
    for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
      await page.locator('canvas').press(key);
    await story(page).toContain('path of 5 moves');
    await page.getByLabel('Flow field').check();
    await setField(page, 'Range', 3);
    await textOf(page, '#legend').toMatch(/0 to 3.*Arrows lead/);
    expect(String((await save(page, 'SVG')).bytes)).toContain('<svg');
    expect(parse((await save(page, 'Text')).bytes).grid).toMatchObject({
      kind: 'walls',
      rows: 4,
      cols: 6,
    });
    await page.getByLabel('Flow field').uncheck();
    await setField(page, 'Turn cost', 10);
    await page.getByLabel('First heading').selectOption('south');
    await story(page).toContain('path of 5 moves, cost 15');
    await expect.poll(() => linkOf(page)).toContain('heading=south');
    await story(await visit(await linkOf(page))).toContain('cost 15');
  });
});

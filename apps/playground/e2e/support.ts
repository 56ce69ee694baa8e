import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

const which = (...names) => spawnSync('which', names, { encoding: 'utf8' }).stdout.split('\n')[0];

// With reduced motion the page goes straight to the solution.
export const LAUNCHERS = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? which('chromium'),
      args: ['--disable-background-networking'],
    }),
  // This channel drives an ordinary Firefox, over WebDriver BiDi. From 1.65 Playwright needs a command that Firefox ESR 153 lacks.
  firefox: () =>
    firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX ?? which('firefox-esr', 'firefox'),
      firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
    }),
};

/** Returns a function that opens the built page in a fresh profile. Any error in the page fails the test. */
export function useBrowser(name) {
  let server;
  let browser;
  beforeAll(async () => {
    const root = fileURLToPath(new URL('..', import.meta.url));
    server = await preview({ root, preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
    browser = await LAUNCHERS[name]();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (settings = '', { before, ...options } = {}) => {
    const profile = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...(name === 'chromium' && { reducedMotion: 'reduce' }),
      ...options,
    });
    const page = await profile.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await profile.close();
      expect(errors).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    await page.goto(`${server.resolvedUrls.local[0]}#${settings}`);
    await page.locator('canvas').first().waitFor();
    return page;
  };
}

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true };

/** Another tab of the same profile. */
export async function openTab(page, settings) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split('#')[0] + (settings ? `#${settings}` : ''));
  return tab;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent());
export const story = (page) => textOf(page, '.step');

export const useTool = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const linkOf = (page) => page.evaluate(() => location.hash.slice(1));

/** Copying a link waits until the address is up to date. */
export async function reload(page) {
  await press(page, 'Copy link');
  await textOf(page, '#notice').toMatch(/Link copied|Copy the link/);
  await page.reload();
}

export async function setField(page, label, value) {
  await page.getByLabel(label, { exact: true }).press('Control+a');
  await page.keyboard.type(String(value));
  await page.keyboard.press('Tab');
}

/** The file is caught on its way to the browser's downloads. */
export async function save(page, label) {
  await page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = await (await fetch(this.href)).bytes();
        resolve({ name: this.download, bytes: [...bytes] });
      };
    });
  });
  await press(page, 'Save…');
  await page.getByLabel('Save as').selectOption({ label });
  await press(page, 'Save');
  const { name, bytes } = await page.evaluate(() => window.saved);
  return { name, bytes: Buffer.from(bytes) };
}

export async function drop(page, content) {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'maze'));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [...Buffer.from(content)],
  );
}

export async function startEmpty(page, rows, cols, kind) {
  await press(page, 'Empty grid…');
  await setField(page, 'Height', rows);
  await setField(page, 'Width', cols);
  await page.getByLabel(kind).check();
  await press(page, 'Create');
  await story(page).toContain(`path of ${(rows + cols - 2).toLocaleString('en')} moves`);
}

export async function paste(page, text) {
  await press(page, 'Open…');
  await page.getByLabel('Maze text').fill(text);
  await press(page, 'Open');
}

/** Where a place on a fitted maze is on the page, worked out from the canvas alone. */
export async function locator(page, rows, cols) {
  const { x, y, width, height } = await page.locator('canvas').first().boundingBox();
  const size = Math.min(160, (width - 18) / cols, (height - 18) / rows);
  return (row, col) => [
    x + width / 2 + (col + 0.5 - cols / 2) * size,
    y + height / 2 + (row + 0.5 - rows / 2) * size,
  ];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

/** Shows the run at a step, by the keyboard, which is quicker than clicks. */
export async function goToStep(page, step) {
  await page.locator('#restart').press('Enter');
  await page.locator('#forward').focus();
  for (let taken = 0; taken < step; taken++) await page.keyboard.press('Enter');
}

/** The colour that the canvas has at a point of the page, beside the theme's own colours. */
export function colorNameAt(page, [x, y]) {
  return page.evaluate(
    ([x, y]) => {
      const canvas = document.querySelector('canvas');
      const box = canvas.getBoundingClientRect();
      const [r, g, b] = canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1).data;
      const hex = `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
      const names = 'floor wall visited frontier current path near start goal accent muted'.split(
        ' ',
      );
      return (
        names.find(
          (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`).trim() === hex,
        ) ?? hex
      );
    },
    [x, y],
  );
}
